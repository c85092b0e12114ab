<script lang="ts">
  import Menu from '../../ui/Menu.svelte';
  import { newcomers } from '../menus';
  import { useUiState } from '../ui-state.svelte';
  import Sheet from './Sheet.svelte';

  const ui = useUiState();
</script>

<div class="stack centred">
  {#if ui.chosen}
    <nav class="row" aria-label="Sheets">
      {#each ui.game.characters as { id, name } (id)}
        <button
          class="button small"
          dir="auto"
          aria-pressed={id === ui.chosen.id}
          onclick={() => ui.choose(id)}
        >
          {name}
        </button>
      {/each}
      <Menu label="New sheet" worded small items={newcomers(ui)} />
    </nav>
    {#key ui.chosen.id}<Sheet character={ui.chosen} />{/key}
  {:else}
    <h2 class="title large">Nobody yet</h2>
    <p class="hint">People, places, things and forces all have a sheet here. Begin with someone to play.</p>
    <div class="row">
      {#each newcomers(ui) as { label, run }, index (label)}
        <button class={['button', { primary: index === 0 }]} onclick={run}>{label}</button>
      {/each}
    </div>
  {/if}
</div>

<style>
  nav {
    gap: 0.35rem;
  }
</style>

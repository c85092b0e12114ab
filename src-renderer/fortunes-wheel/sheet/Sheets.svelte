<script lang="ts">
  import Menu from '../../ui/Menu.svelte';
  import { newcomers } from '../menus';
  import { useScreen } from '../screen.svelte';
  import Sheet from './Sheet.svelte';

  const screen = useScreen();
</script>

<div class="stack">
  {#if screen.chosen}
    <nav class="row" aria-label="Sheets">
      {#each screen.game.characters as { id, name } (id)}
        <button
          class="button small"
          dir="auto"
          aria-pressed={id === screen.chosen.id}
          onclick={() => screen.choose(id)}
        >
          {name}
        </button>
      {/each}
      <Menu label="New sheet" worded small items={newcomers(screen)} />
    </nav>
    {#key screen.chosen.id}<Sheet character={screen.chosen} />{/key}
  {:else}
    <h2 class="title large">Nobody yet</h2>
    <p class="hint">People, places, things and forces all have a sheet here. Begin with someone to play.</p>
    <div class="row">
      {#each newcomers(screen) as { label, run }, index (label)}
        <button class={['button', { primary: index === 0 }]} onclick={run}>{label}</button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .stack {
    max-width: 60rem;
    margin: 0 auto;
  }
  nav {
    gap: 0.35rem;
  }
</style>

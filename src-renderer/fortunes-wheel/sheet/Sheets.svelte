<script lang="ts">
  import Menu from '../../ui/Menu.svelte';
  import { newcomers } from '../menus';
  import { useUiState } from '../ui-state.svelte';
  import Sheet from './Sheet.svelte';

  const ui = useUiState();
  const character = $derived(ui.character(ui.table.sheetShown));
</script>

{#if ui.game.characters.length > 0}
  <div data-sheet-makers><Menu label="New sheet" worded small items={newcomers(ui)} /></div>
  {#if character}{#key character.id}<Sheet {character} />{/key}{/if}
{:else}
  <div class="stack">
    <h2 class="title large">Nobody yet</h2>
    <p class="hint">People, places, things and forces all have a sheet here. Begin with someone to play.</p>
    <div class="row">
      {#each newcomers(ui) as { label, run }, index (label)}
        <button class={['button', { primary: index === 0 }]} onclick={run}>{label}</button>
      {/each}
    </div>
  </div>
{/if}

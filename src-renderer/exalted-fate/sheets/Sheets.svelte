<script lang="ts">
  import { useUiState } from '../ui-state.svelte';
  import FullSheet from './FullSheet.svelte';

  const ui = useUiState();
  const character = $derived(ui.character(ui.table.sheetShown));
  const empty = $derived(ui.game.characters.length === 0);
</script>

<div class="row" data-sheet-makers>
  <button class="button small" onclick={() => (ui.form = { kind: 'opponent' })}>Quick opponent</button>
  <button class={['button small', { primary: empty }]} onclick={() => ui.editor.open(null)}>
    Create a character
  </button>
</div>
{#if character}
  {#key character.id}<FullSheet {character} />{/key}
{:else if empty}
  <p class="prose hint">
    Nobody has a sheet yet. Create one of the Dragon-Blooded: a name is enough to start, and the rest can wait
    until you need it.
  </p>
{/if}

<script lang="ts">
  import { useUiState } from '../ui-state.svelte';
  import FullSheet from './FullSheet.svelte';

  const ui = useUiState();
</script>

<div class="stack centred">
  <div class="row">
    <h2 class="title large grow">The cast</h2>
    <button class="button" onclick={() => (ui.form = { kind: 'opponent' })}>Add an opponent</button>
    <button class="button primary" onclick={() => ui.editor.open(null)}>Make a character</button>
  </div>
  {#each ui.game.characters as character (character.id)}
    <FullSheet {character} />
  {:else}
    <p class="prose hint">
      Nobody has a sheet yet. Make one of the Dragon-Blooded: a name is enough to start, and the rest can wait
      until you need it.
    </p>
  {/each}
</div>

<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { useDesk } from '../desk.svelte';
  import CastTile from './CastTile.svelte';
  import SceneAspects from './SceneAspects.svelte';

  const desk = useDesk();
</script>

<div class="column">
  <h2 class="heading">Cast</h2>
  {#each desk.game.characters as character (character.id)}
    <CastTile {character} open={character.id === desk.selected?.id} />
  {:else}
    <p class="hint">
      Nobody is here yet. Make one of the Dragon-Blooded, or a quick opponent with just a name.
    </p>
  {/each}
  <div class="row adders">
    <button
      class="button small"
      aria-label="New character"
      title="New character (C)"
      onclick={() => desk.editor.open(null)}
    >
      <Icon name="plus" />Character
    </button>
    <button
      class="button small"
      aria-label="Quick opponent"
      title="Quick opponent (Q)"
      onclick={() => (desk.form = { kind: 'opponent' })}
    >
      <Icon name="plus" />Opponent
    </button>
  </div>
  <SceneAspects />
</div>

<style>
  .column {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    height: 100%;
  }
  h2 {
    margin: 0;
  }
  .adders {
    gap: 0.3rem;
  }
  .adders .button {
    flex: 1;
    gap: 0.2rem;
    padding-inline: 0.3rem;
    color: var(--quiet);
  }
</style>

<script lang="ts">
  import RuleLink from '../../rules/RuleLink.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { useDesk } from '../desk.svelte';
  import CastTile from './CastTile.svelte';
  import SceneAspects from './SceneAspects.svelte';

  const desk = useDesk();
  const inSight = $derived(desk.inSight);
  const unseen = $derived(desk.game.characters.length - inSight.length);
</script>

<div class="column">
  <div class="row adders">
    <h2 class="heading">Cast</h2>
    <button
      class="button plain small"
      aria-label="New character"
      title="New character (C)"
      onclick={() => desk.editor.open(null)}
    >
      <Icon name="plus" />Character
    </button>
    <button
      class="button plain small"
      aria-label="Quick opponent"
      title="Quick opponent (Q)"
      onclick={() => (desk.form = { kind: 'opponent' })}
    >
      <Icon name="plus" />Opponent
    </button>
  </div>
  {#each inSight as character (character.id)}
    <CastTile {character} open={character.id === desk.selected?.id} />
  {:else}
    <p class="hint">
      Nobody is here yet. Make one of the Dragon-Blooded, or a quick opponent with just a name.
    </p>
  {/each}
  {#if unseen > 0 || desk.wholeCast}
    <button class="button plain small" onclick={() => (desk.wholeCast = !desk.wholeCast)}>
      {desk.wholeCast ? 'Show fewer' : `Show ${unseen} more`}
    </button>
  {/if}
  {#if desk.game.round}
    <div class="row adders">
      <h2 class="heading"><RuleLink rule="Rounds">Round {desk.game.round}</RuleLink></h2>
      <button class="button plain small" onclick={() => desk.table.play({ type: 'end-rounds' })}>
        Stop counting
      </button>
    </div>
  {/if}
  <SceneAspects />
</div>

<style>
  /* One flex column with the threads below, so that a long sheet takes only the room that is left. */
  :global(div):has(> .column) {
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
  }
  .column {
    display: contents;
  }
  .column + :global(section) {
    margin-top: 0;
  }
  h2 {
    flex: 1 0 auto;
    margin: 0;
  }
  .adders {
    gap: 0;
  }
  .adders .button {
    gap: 0.1rem;
    padding-inline: 0.2rem;
    font-size: 0.74rem;
  }
</style>

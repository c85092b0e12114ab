<script lang="ts">
  import RuleLink from '../../rules/RuleLink.svelte';
  import Elsewhere from '../../story/Elsewhere.svelte';
  import Threads from '../../story/Threads.svelte';
  import Icon from '../../ui/Icon.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import { useUiState } from '../ui-state.svelte';
  import CastTile from './CastTile.svelte';
  import Order from './Order.svelte';
  import SceneAspects from './SceneAspects.svelte';

  const ui = useUiState();
  /** Those in a conflict are listed in its order instead. */
  const inSight = $derived(ui.inSight.filter(({ id }) => id === ui.selected?.id || !ui.fighter(id)));
  const unseen = $derived(new Set([...ui.here, ...ui.inSight]).size - ui.inSight.length);
  /** Where the cast that follows the open sheet begins. */
  const rest = $derived(inSight.findIndex(({ id }) => id === ui.selected?.id) + 1 || inSight.length);
  let restHeight = $state(0);

  /** However far the last sheet was scrolled, each turn, result and sheet starts with the order in sight. */
  const moment = $derived(`${ui.game.round} ${ui.game.conflict?.turn} ${ui.selected?.id} ${!ui.game.choice}`);
  const showOrder = (_moment: string) => (heading: HTMLElement) => heading.scrollIntoView({ block: 'end' });
</script>

<div class="column">
  {#if ui.game.conflict}
    <div class="row adders" {@attach showOrder(moment)}>
      <h2 class="heading"><RuleLink rule="Rounds">Round {ui.game.round}</RuleLink></h2>
      <button class="button plain small" onclick={() => (ui.form = { kind: 'sides' })}>Sides</button>
      <button
        class="button plain small"
        aria-label="End the conflict"
        onclick={() => ui.table.play({ type: 'end-rounds' })}
      >
        End
      </button>
    </div>
    <Order conflict={ui.game.conflict} />
  {/if}
  <div class="row adders">
    <h2 class="heading">Cast</h2>
    <button
      class="button plain small"
      aria-label="New character"
      title="New character (C)"
      onclick={() => ui.editor.open(null)}
    >
      <Icon name="plus" />Character
    </button>
    <button
      class="button plain small"
      aria-label="Quick opponent"
      title="Quick opponent (Q)"
      onclick={() => (ui.form = { kind: 'opponent' })}
    >
      <Icon name="plus" />Opponent
    </button>
  </div>
  {#each inSight.slice(0, rest) as character (character.id)}
    <CastTile {character} open={character.id === ui.selected?.id} />
  {:else}
    <p class="hint">
      Nobody is here yet. Create one of the Dragon-Blooded, or a quick opponent with just a name.
    </p>
  {/each}
  <div class="rest" bind:offsetHeight={restHeight} style:--height="{restHeight}px">
    {#each inSight.slice(rest) as character (character.id)}<CastTile {character} open={false} />{/each}
    <ShowMore more={unseen} bind:all={ui.wholeCast} />
    <Elsewhere />
    <SceneAspects />
    <Threads />
  </div>
</div>

<style>
  .column,
  .rest {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0.35rem;
  }
  .rest > :global(section:last-child) {
    margin-top: 0;
  }
  /* However long the open sheet is, the top of what follows it stays in sight. */
  @container window (width > 66rem) {
    .rest {
      position: sticky;
      bottom: calc(min(0px, 32vh - var(--height)) - 0.875rem);
      z-index: 2;
      margin: 0 -0.875rem -0.875rem;
      padding: 0.35rem 0.875rem 0.875rem;
      border-top: 1px solid var(--rule);
      background: var(--ground);
    }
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

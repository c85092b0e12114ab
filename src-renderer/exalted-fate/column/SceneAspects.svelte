<script lang="ts">
  import type { SceneAspectView } from '@shared/exalted-fate/views';
  import RuleLink from '../../rules/RuleLink.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { counted } from '@shared/words';
  import type { MenuItem } from '../../ui/menu-item';
  import Menu from '../../ui/Menu.svelte';
  import { useUiState } from '../ui-state.svelte';
  import OfferLine from './OfferLine.svelte';
  import SheetLine from './SheetLine.svelte';

  const ui = useUiState();
  const { aspects, conjured } = $derived(ui.game);
  const { selected, roll } = $derived(ui);
  /** Whoever is in the roll gets the Aspect, even while a bystander's sheet is open. */
  const invoker = $derived(
    selected &&
      (roll.sideOf(selected.id) ? selected : (ui.character(roll.request?.actor.character) ?? selected)),
  );

  const noteOn = ({ note, freeTags }: SceneAspectView): string =>
    [note, freeTags > 0 && counted(freeTags, 'free tag')].filter(Boolean).join(' · ');
  const upkeep = (aspect: SceneAspectView): MenuItem[] => [
    { label: 'Change it', run: () => (ui.form = { kind: 'scene-aspect', aspect }) },
    ...(aspect.secret
      ? [{ label: 'Tell everyone', run: () => ui.table.play({ type: 'tell-secret', id: aspect.id }) }]
      : []),
    { label: 'Remove it', run: () => ui.table.play({ type: 'remove-aspect', id: aspect.id }) },
  ];
</script>

<section aria-label="Scene Aspects">
  <div class="head">
    <h2 class="heading"><RuleLink rule="Scene Aspects">Scene Aspects</RuleLink></h2>
    <button
      class="button plain icon small"
      aria-label="Add a scene Aspect"
      title="Add a scene Aspect (S)"
      onclick={() => (ui.form = { kind: 'scene-aspect', aspect: null })}
    >
      <Icon name="plus" />
    </button>
  </div>
  {#each aspects as aspect (aspect.id)}
    {const offer = $derived(
      invoker?.offers.find(
        ({ source }) => source.kind === 'aspect' && !source.owner && source.id === aspect.id,
      ),
    )}
    <div class="tile">
      {#if invoker && offer}
        <OfferLine character={invoker} {offer} bare note={noteOn(aspect)} more={upkeep(aspect)} />
      {:else}
        <SheetLine
          name={aspect.name}
          adds={noteOn(aspect)}
          onclick={() => (ui.form = { kind: 'scene-aspect', aspect })}
        >
          <Menu label="More for {aspect.name}" small items={upkeep(aspect)} />
        </SheetLine>
      {/if}
    </div>
  {:else}
    <p class="hint">What is true here? “Paper walls”, say.</p>
  {/each}
</section>

{#if conjured.length > 0}
  <section aria-label="Conjured">
    <h2 class="heading"><RuleLink rule="Conjuring and binding">Conjured</RuleLink></h2>
    {#each conjured as { id, name, caster, resistance, bindings } (id)}
      <div class="tile">
        <SheetLine
          name={bindings > 0 ? `Bind ${name}` : name}
          adds={bindings > 0 ? `resists with ${resistance}d · ${bindings} to win` : 'bound'}
          why={bindings > 0 ? null : `${name} is already bound.`}
          onclick={() => roll.special(caster, 'mind', { against: { kind: 'conjured', id } })}
        >
          <Menu
            label="More for {name}"
            small
            items={[{ label: 'Dismiss it', run: () => ui.table.play({ type: 'dismiss', conjured: id }) }]}
          />
        </SheetLine>
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    margin: 0;
    line-height: 1.5rem;
  }
  .tile {
    padding: 0.15rem 0.3rem;
  }
  .hint {
    font-size: 0.76rem;
  }
</style>

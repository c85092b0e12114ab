<script lang="ts">
  import Stepper from '../../ui/Stepper.svelte';
  import Pick from '../../ui/Pick.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { fixedElements, leftToDefender } from '../attempt';
  import { oppose, type Plan } from '../plan';
  import { useUiState } from '../ui-state.svelte';
  import { named } from '../words';
  import StanceFields from './StanceFields.svelte';

  let { plan = $bindable() }: { plan: Plan } = $props();
  const ui = useUiState();
  const { game } = $derived(ui);

  const rivals = $derived(
    game.conflict?.fighters.find(({ character }) => character === plan.actor.character)?.rivals ?? [],
  );
  const others = $derived(ui.cast.filter(({ id }) => id !== plan.actor.character));
  const choices = $derived([
    ...named(others.filter(({ id }) => rivals.includes(id))),
    { value: 'difficulty', label: 'A difficulty' },
    { value: 'drawn', label: 'A drawn difficulty' },
    { value: 'stranger', label: 'Someone new' },
    ...named(others.filter(({ id }) => !rivals.includes(id))),
    { value: plan.actor.character, label: 'Their own nature' },
    ...game.edges.map(({ id, name }) => ({ value: id, label: `${name} (an edge)` })),
  ]);
</script>

<Pick
  label="Opposition"
  bare
  {choices}
  bind:value={() => plan.against, (against) => oppose(game, plan, against)}
/>
{#if plan.against === 'difficulty'}
  <Stepper label="Difficulty" bind:value={plan.difficulty} />
{:else if plan.against === 'stranger'}
  <input
    class="field"
    dir="auto"
    aria-label="Their name"
    placeholder="Their name"
    bind:value={plan.stranger}
  />
{/if}
{#if plan.against === 'stranger' || plan.foe.character}
  <StanceFields
    bind:stance={plan.foe}
    fixed={fixedElements(game, plan).foe}
    theirs={leftToDefender(game, plan)}
  />
{:else}
  {#if plan.against === 'difficulty' || plan.against === 'drawn'}
    <input
      class="field"
      dir="auto"
      aria-label="What resists"
      placeholder="What is it? (optional)"
      bind:value={plan.obstacle}
    />
  {/if}
  <Tick label="It resists with a card" bind:checked={plan.foe.card} />
{/if}

<style>
  input {
    flex: 1;
    width: 6rem;
    min-width: 6rem;
  }
</style>

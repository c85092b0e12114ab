<script lang="ts">
  import { untrack } from 'svelte';
  import type { AttemptInput } from '@shared/fortunes-wheel/attempts';
  import type { Forecast } from '@shared/fortunes-wheel/views';
  import Waiting from '../../seats/Waiting.svelte';
  import { useUiState } from '../ui-state.svelte';
  import AttemptForm from './AttemptForm.svelte';
  import Choosing from './Choosing.svelte';
  import Creating from './Creating.svelte';
  import EnchantCard from './EnchantCard.svelte';
  import Settling from './Settling.svelte';
  import Turn from './Turn.svelte';
  import Working from './Working.svelte';

  const { attempt, forecast }: { attempt: AttemptInput | null; forecast: Forecast | null } = $props();
  const ui = useUiState();
  const { creation, action, conflict, enchantable, drawing } = $derived(ui.game);
  const drawsHere = $derived(ui.game.characters.some(({ name, held }) => held && drawing.includes(name)));
  const newcomer = $derived(ui.character(creation?.character));
  const task = $derived(ui.game.tasks.find(({ id }) => action?.stage === 'settled' && id === action.task));

  // Play can move on under an open form, by a key or an undo.
  $effect(() => {
    if (enchantable.length === 0) ui.enchanting = false;
    const overtaken = creation || (action && action.stage !== 'settled');
    if (ui.plan && (overtaken || !ui.character(ui.plan.actor.character))) ui.shelve();
  });

  // As it is typed, so that quitting with the form open loses nothing.
  $effect(() => ui.keepPlan());

  // A form from before would hide the first turn of a conflict, or carry an old purpose into a new scene.
  const scene = $derived(`${ui.table.view.session}.${ui.table.view.scene}`);
  const fighting = $derived(Boolean(conflict));
  const shelve = (): void => untrack(() => ui.shelve());
  $effect(() => {
    if (scene) shelve();
  });
  $effect(() => {
    if (fighting) shelve();
  });
</script>

{#if drawing.length > 0 && !ui.plan}
  <p class={['draw', { 'laptop-only': !drawsHere }]} role="status" dir="auto">
    <b>{drawing.join(' and ')}: {drawing.length > 1 ? 'each ' : ''}draw one card.</b>
    <span class="hint">It goes on the right of the hand.</span>
  </p>
{/if}
{#if ui.enchanting && enchantable.length > 0}
  <EnchantCard />
{:else if creation && newcomer}
  <Creating character={newcomer} ceiling={creation.ceiling} />
{:else if action?.stage === 'choosing'}
  <Choosing {action} />
{:else if ui.blow?.elsewhere}
  <Waiting />
{:else if action?.stage === 'settling'}
  <Settling {action} />
{:else if ui.plan && attempt}
  {#key ui.plan}<AttemptForm bind:plan={ui.plan} {attempt} {forecast} />{/key}
{:else if conflict}
  <Turn {conflict} />
{:else if task}
  <Working {task} />
{/if}

<style>
  .draw b {
    color: var(--accent);
  }
  .draw:not(:last-child) {
    margin-bottom: 0.4rem;
  }
</style>

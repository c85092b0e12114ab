<script lang="ts">
  import { ELEMENT_NAMES } from '@shared/cards';
  import type { AttemptInput } from '@shared/fortunes-wheel/attempts';
  import { propertyNames } from '@shared/fortunes-wheel/sheets';
  import type { Forecast } from '@shared/fortunes-wheel/views';
  import { counted, percent } from '@shared/words';
  import { live } from '../../campaign/live.svelte';
  import RuleLink from '../../rules/RuleLink.svelte';
  import { takeFocus } from '../../ui/focus';
  import Pick from '../../ui/Pick.svelte';
  import { fixedElements } from '../attempt';
  import type { Plan } from '../plan';
  import { useUiState } from '../ui-state.svelte';
  import { ELEMENT_CHOICES, harmChoices, named } from '../words';
  import OppositionFields from './OppositionFields.svelte';
  import PanelForm from './PanelForm.svelte';
  import StanceFields from './StanceFields.svelte';

  let {
    plan = $bindable(),
    attempt,
    forecast,
  }: { plan: Plan; attempt: AttemptInput; forecast: Forecast | null } = $props();
  const ui = useUiState();

  const WORDS = {
    act: { verb: 'Act', rule: 'The two totals' },
    cast: { verb: 'Cast', rule: 'Casting' },
    work: { verb: 'Work', rule: 'Making something' },
    heal: { verb: 'Heal', rule: 'Healing' },
  };

  const { game } = $derived(ui);
  const { verb, rule } = $derived(WORDS[attempt.type]);
  const spell = $derived(game.spells.find(({ id }) => attempt.type === 'cast' && id === attempt.spell));
  const task = $derived(game.tasks.find(({ id }) => attempt.type === 'work' && id === attempt.task));
  const actors = $derived(ui.cast.filter(({ id }) => ui.speaksFor(id) && (!spell || id === spell.owner)));
  const preview = live(() => ui.table.preview(attempt));
  const refusal = $derived(preview.current?.ok === false ? preview.current.refusal : null);

  async function submit(): Promise<void> {
    if (await ui.play(attempt)) ui.shelve();
  }
</script>

<PanelForm label="Action" onsubmit={submit} onclose={() => ui.shelve()}>
  <div class="row">
    {#if actors.length > 1}
      <Pick
        label="Who acts"
        bare
        choices={named(actors)}
        bind:value={() => plan.actor.character, (id) => ui.prepare(plan.venture, id)}
      />
    {:else}
      <b>{actors[0]?.name}</b>
    {/if}
    {#if plan.venture.type === 'act'}
      tries to
      <input
        class="field purpose"
        dir="auto"
        aria-label="Tries to"
        placeholder="force the door, find a way in, keep calm…"
        bind:value={plan.purpose}
        {@attach takeFocus}
      />
    {:else if plan.venture.type === 'heal'}
      tries to heal {ui.character(plan.venture.patient)?.name}’s
      <Pick label="Element to heal" bare choices={ELEMENT_CHOICES} bind:value={plan.venture.element} />
    {:else if spell}
      <span>
        casts <b>{spell.name}</b> for {spell.drain}
        {ELEMENT_NAMES[spell.master]}{spell.price > 0 ? ` and ${spell.price} Fortune` : ''}, in {counted(
          spell.actions,
          'action',
        )}.
        {#if spell.exhausts}<b class="problem">The drain will incapacitate them.</b>{/if}
      </span>
    {:else if task?.building}
      <span>works on the {propertyNames(task.product)[task.building]} of <b>{task.name}</b></span>
    {/if}
    <RuleLink {rule} />
  </div>
  <div class="row" role="group" aria-label="Using">
    <span class="lead hint">using</span>
    <StanceFields bind:stance={plan.actor} acting fixed={fixedElements(game, plan).actor} />
  </div>
  {#if 'opposition' in attempt}
    <div class="row" role="group" aria-label="Against">
      <span class="lead hint">against</span>
      <OppositionFields bind:plan />
    </div>
  {/if}
  <div class="row end form-foot">
    <p class="forecast" aria-live="polite">
      {#if refusal}
        <span class={refusal.code === 'invalid' ? 'hint' : 'problem'}>{refusal.message}</span>
      {:else if forecast?.odds}
        <b>{percent(forecast.odds.blind.win)} to win{forecast.odds.cards.length > 0 ? ' blind' : ''}.</b>
        <span class="hint">{forecast.sums[0]} against {forecast.sums[1]}</span>
      {:else if forecast}
        <span class="hint">Their statistics are private, so the odds are unknown.</span>
      {/if}
    </p>
    {#if attempt.type === 'act'}<Pick
        label="Damage"
        bare
        choices={harmChoices()}
        bind:value={plan.harm}
      />{/if}
    <button type="button" class="button plain" onclick={() => ui.shelve()}>Cancel</button>
    <button class="button primary" {@attach plan.venture.type !== 'act' && takeFocus}>
      {verb}<kbd aria-hidden="true">Enter</kbd>
    </button>
  </div>
</PanelForm>

<style>
  .purpose {
    flex: 1 1 7rem;
  }
  .lead {
    min-width: 2.9rem;
  }
  .forecast {
    flex: 1 1 12rem;
    font-size: 0.78rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>

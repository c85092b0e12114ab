<script lang="ts">
  import type { ActionView } from '@shared/fortunes-wheel/views';
  import { live } from '../../campaign/live.svelte';
  import RuleLink from '../../rules/RuleLink.svelte';
  import { takeFocus } from '../../ui/focus';
  import Stepper from '../../ui/Stepper.svelte';
  import CommandPreview from '../../forms/CommandPreview.svelte';
  import Pick from '../../ui/Pick.svelte';
  import type { NamedFigure } from '../figures';
  import CorrectForm from '../forms/CorrectForm.svelte';
  import FortuneForm from '../forms/FortuneForm.svelte';
  import { useUiState } from '../ui-state.svelte';
  import { harmChoices } from '../words';

  const { action }: { action: ActionView & { stage: 'settling' } } = $props();
  const ui = useUiState();
  const { blow, totals, bystander } = $derived(action);
  const loser = $derived(ui.character(blow?.character));
  const { rescue } = $derived(ui.game);

  const hurts = $derived(ui.harm !== 'none');
  const toStand = $derived(
    !blow || ui.harm === 'none' ? 0 : blow.toStand[ui.harm === 'used' ? blow.used : ui.harm],
  );
  const preview = live(() => ui.table.preview(ui.settling()));
  // What is added to this action has no title of its own. Anything else belongs to the conflict.
  const consequences = $derived(
    preview.current?.ok
      ? {
          ...preview.current,
          value: {
            ...preview.current.value,
            results: preview.current.value.results.filter(({ title }) => title.length === 0),
          },
        }
      : preview.current,
  );

  const figures: NamedFigure[] = $derived([
    ['The total of the one who acts', { of: 'total', side: 'actor' }, totals[0]],
    ['The opposition’s total', { of: 'total', side: 'opposition' }, totals[1]],
  ]);
</script>

<section aria-label="Result">
  <div class="row">
    <div class="consequences"><CommandPreview preview={consequences} inline /></div>
    {#if rescue}
      <button class="button small" onclick={() => (ui.enchanting = true)}>
        Turn it to a win for {rescue.price} Fortune<kbd aria-hidden="true">E</kbd>
      </button>
    {/if}
    <button
      class={['button plain small', { 'laptop-only': bystander }]}
      onclick={() => ui.openDuringAction(CorrectForm, { figures })}
    >
      Correct
    </button>
    <RuleLink rule={blow ? 'Damage and shrugging' : 'The two totals'} />
  </div>
  {#if blow && hurts && toStand > 0 && blow.mostShrugged > 0}
    <p class="hint">
      {toStand > blow.mostShrugged
        ? `Staying up would take ${toStand} Fortune, and they have ${blow.mostShrugged}.`
        : `Shrugging off at least ${toStand} keeps them up.`}
    </p>
  {/if}
  <!-- A phone must not settle another's blow while they are still thinking about it. -->
  <div class={['row end form-foot', { 'laptop-only': bystander }]}>
    {#if hurts && loser?.held && !loser.fortune && !loser.incapacitated}
      <button
        class="button plain small"
        onclick={() => ui.openDuringAction(FortuneForm, { character: loser })}
      >
        Give them Fortune
      </button>
    {/if}
    {#if blow}<Pick label="Damage" bare choices={harmChoices(blow.used)} bind:value={ui.harm} />{/if}
    {#if blow && hurts && blow.mostShrugged > 0}
      <Stepper label="Points to shrug off" least={1} most={blow.mostShrugged} bind:value={ui.shrug} />
      <button class="button" onclick={() => ui.play(ui.settling(ui.shrug))}>
        Shrug off for {ui.shrug} Fortune<kbd aria-hidden="true">S</kbd>
      </button>
    {/if}
    <button class="button primary" onclick={() => ui.play(ui.settling())} {@attach takeFocus}>
      {blow && hurts ? `${loser?.player ? 'Take' : 'Deal'} ${blow.damage} damage` : 'Accept'}
      <kbd aria-hidden="true">Enter</kbd>
    </button>
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 0.35rem;
  }
  p {
    font-size: 0.78rem;
  }
  .consequences {
    flex: 1 1 8rem;
  }
  /* With large text, a foot of three rows would hide all that scrolls under it. */
  @container pages (height < 24rem) and (width < 32rem) {
    .form-foot {
      gap: 0.3rem;
    }
    .form-foot .button {
      min-height: 1.6rem;
      padding-block: 0;
    }
    kbd {
      display: none;
    }
  }
</style>

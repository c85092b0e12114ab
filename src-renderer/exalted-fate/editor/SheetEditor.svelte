<script lang="ts">
  import type { Notice } from '@shared/exalted-fate/views';
  import { live } from '../../campaign/live.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { useUiState } from '../ui-state.svelte';
  import AdvantagesStep from './AdvantagesStep.svelte';
  import CharmsStep from './CharmsStep.svelte';
  import DiceStep from './DiceStep.svelte';
  import type { Editing, StepId } from './sheet-draft';
  import SpellsStep from './SpellsStep.svelte';
  import WhoStep from './WhoStep.svelte';

  const { editing }: { editing: Editing } = $props();
  const { table, editor } = useUiState();
  const { sheet, step, character } = $derived(editing);
  const asked = live(() =>
    table.query({ type: 'sheet', character, sheet: { ...sheet, name: sheet.name.trim() || 'Someone' } }),
  );
  const review = $derived(asked.current?.ok ? asked.current.value : null);

  const STEPS: { value: StepId; label: string; about: Notice['about'][] }[] = [
    { value: 'who', label: 'Who', about: ['element', 'school'] },
    { value: 'dice', label: 'Dice', about: ['traits', 'pools', 'experts', 'styles'] },
    { value: 'advantages', label: 'Specialties and Aspects', about: ['specialties', 'aspects'] },
    { value: 'charms', label: 'Charms', about: ['charms'] },
    { value: 'spells', label: 'Spells', about: [] },
  ];
  const steps = $derived(
    STEPS.filter(
      ({ value }) =>
        value !== 'spells' || step === value || sheet.school === 'heptagram' || sheet.spells.length > 0,
    ),
  );
  const at = $derived(steps.findIndex(({ value }) => value === step));
  const next = $derived(steps[at + 1]);
  /** What the budgets already show is not said again. */
  const notices = $derived(
    review?.notices.filter(
      ({ about, text }) =>
        steps[at]?.about.includes(about) && !review.budgets.some(({ name }) => text.startsWith(`${name}:`)),
    ) ?? [],
  );
  /** A ready-made sheet has spent every budget, so there is no need to page through it. */
  const spent = $derived(!!review?.budgets.length && review.budgets.every((each) => each.spent === each.of));
  const finished = $derived(!next || !!character || spent);
  const toTop = (start: HTMLElement): void => start.closest('section')?.scrollIntoView({ block: 'start' });
</script>

<section class="centred" data-fills-page aria-label="Character sheet">
  <div class="stack top">
    <div class="row">
      <h2 class="title large" dir="auto">{sheet.name.trim() || 'A new character'}</h2>
      <Segmented
        label="Part of the sheet"
        choices={steps}
        bind:value={() => step, (to) => editor.turnTo(to)}
      />
    </div>
    {#if review && review.budgets.length > 0}
      <ul aria-label="Budgets">
        {#each review.budgets as { id, name, spent, of } (id)}
          <li class={{ met: spent === of, over: spent > of }}>{name} <b>{spent} of {of}</b></li>
        {/each}
      </ul>
    {/if}
  </div>

  {#key step}<div class="stack step" {@attach toTop}>
      {#if step === 'who'}
        <WhoStep {sheet} />
      {:else if step === 'dice'}
        <DiceStep {sheet} {review} />
      {:else if step === 'advantages'}
        <AdvantagesStep {sheet} />
      {:else if step === 'charms'}
        <CharmsStep {sheet} priced={review?.charms ?? []} />
      {:else}
        <SpellsStep {sheet} />
      {/if}
    </div>{/key}

  <div class="row foot">
    <p class="hint small" role="status">
      {#if asked.current?.ok === false}<span class="problem">{asked.current.refusal.message}</span>{/if}
      {notices.map(({ text }) => text).join(' ')}
    </p>
    <div class="row end buttons">
      <button class="button plain" onclick={() => editor.discard()}>Discard</button>
      <button
        class={['button', { primary: finished }]}
        title="An unfinished sheet can be saved and played"
        onclick={() => editor.save()}
      >
        Save
      </button>
      {#if next}<button class={['button', { primary: !finished }]} onclick={() => editor.turnTo(next.value)}>
          Next
        </button>{/if}
    </div>
  </div>
</section>

<style>
  section {
    --to-edge: calc(-1 * var(--page-padding, 1.25rem));
    display: flex;
    flex-direction: column;
    min-height: 100%;
    scroll-margin-top: 2rem;
  }
  .top,
  .foot {
    z-index: 1;
    background: var(--ground);
  }
  .top {
    gap: 0.5rem;
    margin-top: var(--to-edge);
    padding: 1rem 0 0.6rem;
    border-bottom: 1px solid var(--rule);
  }
  .foot {
    margin-bottom: var(--to-edge);
    padding: 0.6rem 0;
    border-top: 1px solid var(--rule);
  }
  @container pages (height > 32rem) {
    .top {
      position: sticky;
      top: var(--to-edge);
    }
    .foot {
      position: sticky;
      bottom: var(--to-edge);
    }
  }
  /* With large text there is room to keep only the buttons in view. */
  @container pages (height <= 32rem) {
    .foot {
      display: contents;
    }
    .buttons {
      position: sticky;
      bottom: var(--to-edge);
      z-index: 1;
      margin-bottom: var(--to-edge);
      padding: 0.3rem 0;
      border-top: 1px solid var(--rule);
      background: var(--ground);
    }
    section .foot p {
      flex: none;
      margin-bottom: 0.5rem;
    }
    .step :global(:is(input, select, textarea, button)) {
      scroll-margin-bottom: 3rem;
    }
  }
  h2,
  .foot p {
    flex: 1 1 10rem;
    min-width: 0;
  }
  .step {
    flex: 1;
    align-content: start;
    gap: 1.1rem;
    padding: 1rem 0;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.65rem;
    color: var(--quiet);
    font-size: 0.72rem;
  }
  b {
    color: var(--text);
  }
  .met b {
    color: var(--good);
  }
  .over b {
    color: var(--bad);
  }
</style>

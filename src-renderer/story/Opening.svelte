<script lang="ts">
  import { onMount } from 'svelte';
  import { GUIDED_START } from '@shared/guided-start';
  import { useCampaign } from '../campaign/context';
  import { takeFocus } from '../ui/focus';
  import { drawForStep, endOpening, openingOf } from './opening';

  const { ondone }: { ondone: () => void } = $props();
  const campaign = useCampaign();
  const { step, entry: drawn } = $derived(openingOf(campaign) ?? { step: 0, entry: undefined });
  /** An undo takes the card back, and the step asks for it again. */
  const entry = $derived(campaign.journal.entries.find(({ id, kind }) => id === drawn && kind === 'result'));
  const current = $derived(GUIDED_START[step]);
  const last = $derived(step === GUIDED_START.length - 1);

  onMount(() => {
    if (!drawn) void drawForStep(campaign, step);
  });

  let answer: HTMLElement | undefined = $state();

  export function focus(): void {
    answer?.focus();
  }

  function stop(): void {
    endOpening(campaign);
    ondone();
  }

  function next(event: Event): void {
    event.preventDefault();
    if (!entry) void drawForStep(campaign, step);
    else if (last) stop();
    else void drawForStep(campaign, step + 1);
  }
</script>

<form class="tile stack" aria-label="Guided start" onsubmit={next}>
  <div>
    <p class="heading">Starting the story · {step + 1} of {GUIDED_START.length}</p>
    <p class="title">{current?.question}</p>
    <p class="hint">
      {entry ? current?.prompt : 'Draw a card, look at it, and write the first thing it brings to mind.'}
    </p>
  </div>
  {#key entry?.id}
    {#if entry}
      {const id = $derived(entry.id)}
      <textarea
        bind:this={answer}
        class="field prose"
        dir="auto"
        aria-label="Your answer"
        value={campaign.writer.textOf(id) ?? entry.text}
        oninput={(event) => campaign.writer.change(id, event.currentTarget.value)}
        onkeydown={(event) => event.key === 'Enter' && !event.shiftKey && next(event)}
        {@attach takeFocus}></textarea>
    {/if}
  {/key}
  <div class="row end">
    <button class="button plain small" type="button" onclick={stop}>Leave the guide</button>
    <button class="button primary small" {@attach !entry && takeFocus}>
      {entry ? (last ? 'Begin play' : 'Next question') : 'Draw a card'}<kbd aria-hidden="true">Enter</kbd>
    </button>
  </div>
</form>

<style>
  form {
    gap: 0.5rem;
    overflow-y: auto;
    margin: 0.5rem 1.1rem 0.85rem;
    border-color: var(--edge);
  }
  .heading {
    margin-bottom: 0.15rem;
  }
  textarea {
    max-height: 25vh;
  }
  /* With large text, the whole form has to fit in a narrow journal. */
  @container window (width < 48rem) {
    form {
      gap: 0.3rem;
      margin: 0.3rem;
      padding: 0.4rem 0.5rem;
    }
    .row {
      gap: 0.1rem;
    }
    kbd {
      display: none;
    }
  }
</style>

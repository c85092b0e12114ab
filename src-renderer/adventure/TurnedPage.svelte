<script lang="ts">
  import { untrack } from 'svelte';
  import { isStep } from '@shared/adventure/model';
  import { useCampaign } from '../campaign/context';
  import Cover from './Cover.svelte';
  import PartPicture from './PartPicture.svelte';
  import { useReading } from './reading.svelte';
  import Words from './Words.svelte';

  /** The page that has just been turned, laid on the table in large type until play goes on. */
  const { inset }: { inset: number } = $props();
  const campaign = useCampaign();
  const reading = useReading();
  const adventure = $derived(campaign.view.adventure);
  const known = $derived(reading.known);
  const ready = $derived(adventure?.stage === 'ready');
  const step = $derived(known && adventure && (ready ? `cover ${adventure.title}` : known.step));
  const version = $derived(adventure?.version);
  const revision = $derived(campaign.view.revision);
  let laid = $state(false);
  let before: { step?: string; version?: string } = {};

  $effect(() => {
    if (!step) return;
    // A page that was turned before the campaign was opened is in the journal.
    if (untrack(() => ready) || before.step !== undefined) laid = true;
    before = { ...before, step };
  });

  // Any play that is not the adventure's own needs the table.
  $effect(() => {
    if (revision >= 0 && version === before.version) laid = false;
    before = { ...before, version };
  });

  // So does a form that opens under the table, or is taken up again.
  let height = 0;
  $effect(() => {
    if (height > 0 && inset > height) laid = false;
    height = inset;
  });

  function onpointerdown({ target }: PointerEvent): void {
    if (target instanceof Element && target.closest('.dock')) laid = false;
  }

  const parts = $derived(
    known?.latest.filter(({ kind, text, picture }) => (text || picture) && kind !== 'clock') ?? [],
  );
  const toTop = (element: HTMLElement): void => void (step && element.scrollTo(0, 0));
</script>

<svelte:window
  {onpointerdown}
  onkeydown={({ key }) => key === 'Escape' && campaign.atTable && (laid = false)}
/>

{#if laid && adventure && known && (ready || parts.length > 0)}
  <div class="frame" style:bottom="{inset}px">
    <section class="on-paper" aria-label="Read aloud">
      <button
        class="button plain icon aside"
        aria-label="Put the page away"
        title="Put the page away (Esc)"
        onclick={() => (laid = false)}
      >
        ✕
      </button>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="stack" tabindex="0" {@attach toTop}>
        {#if ready}
          <h2 class="title large" dir="auto">{adventure.title}</h2>
          <Cover {adventure} {known} />
        {:else}
          {#each parts as { kind, name, role, text, picture }, index (index)}
            <div class={['prose', { minor: kind !== 'backstory' && !isStep({ kind }) }]}>
              <h2 class="title" dir="auto">
                {name}{#if role}<span class="hint">, {role}</span>{/if}
              </h2>
              <PartPicture part={{ name, picture }} />
              <Words {text} />
            </div>
          {/each}
          {#if parts[0]?.kind === 'backstory' && adventure.choices.length > 0}
            <p class="onward">What to do next is always under the journal, on the right.</p>
          {/if}
        {/if}
      </div>
    </section>
  </div>
{/if}

<style>
  .frame {
    position: absolute;
    inset: 0;
    z-index: 999;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 46rem);
    justify-content: center;
    padding: 0.75rem 0.875rem 0.6rem;
    background: color-mix(in srgb, var(--felt) 72%, #000a);
  }
  section {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-self: center;
    max-height: 100%;
    border-radius: 0.4rem;
    box-shadow: var(--shadow);
  }
  .stack {
    padding: 1.1rem 1.5rem 1.3rem;
    overflow: hidden auto;
    outline-offset: -4px;
  }
  .aside {
    position: absolute;
    top: 0.5rem;
    right: 0.9rem;
    background: var(--ground);
  }
  h2 {
    padding-right: 1.5rem;
  }
  .prose {
    font-size: 1.2rem;
    line-height: 1.38;
  }
  .prose h2 {
    margin-bottom: 0.3rem;
    color: var(--accent);
    font-size: 1.2rem;
  }
  .onward {
    color: var(--accent);
    font-weight: 600;
    text-align: end;
  }
  .minor {
    --picture-height: 8rem;
    padding-left: 0.8rem;
    border-left: 2px solid var(--edge);
    font-size: 1.05rem;
  }
  .minor h2 {
    margin: 0;
    color: var(--text);
    font-size: 0.95rem;
  }
  .hint {
    font: italic 1rem var(--prose-font);
  }
</style>

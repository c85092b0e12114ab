<script lang="ts">
  import type { Snippet } from 'svelte';
  import { behindScreen } from '@shared/seats';
  import { isTangible, SUBJECT_KIND_NAMES } from '@shared/subjects';
  import CharacterFiles from '../adventure/CharacterFiles.svelte';
  import { useCampaign } from '../campaign/context';
  import { navigation } from '../campaign/navigation.svelte';
  import Likeness from './Likeness.svelte';

  const { sheets }: { sheets: Snippet } = $props();
  const campaign = useCampaign();
  const subject = $derived(campaign.chosen);
  const { seat, readOnly } = $derived(campaign.view);
</script>

<div class="sheets centred">
  <div class="files"><CharacterFiles /></div>
  {@render sheets()}
</div>
{#if subject && campaign.sheetShown === undefined}
  <section class="stack" aria-label="No sheet">
    <div class="likeness"><Likeness {subject} /></div>
    <h2 class="title large" dir="auto">{subject.name}</h2>
    {#if !subject.sheet}
      <p class="hint">
        {isTangible(subject.kind)
          ? 'It needs a sheet only if the rules are to measure it.'
          : `A ${SUBJECT_KIND_NAMES[subject.kind].toLowerCase()} has no sheet. Its progress and notes are on its page.`}
      </p>
      {#if isTangible(subject.kind) && !readOnly}
        <button
          class="button"
          onclick={() => campaign.changeWorld({ type: 'give-sheet', subject: subject.id })}
        >
          Give it a sheet
        </button>
      {/if}
    {:else if !subject.secret}
      <p class="hint">The GM keeps these statistics private.</p>
    {:else if campaign.view.seating.hidden.some(({ id }) => id === subject.id)}
      <p class="hint">This sheet is behind your screen.</p>
      <button class="button" onclick={() => navigation.sit(behindScreen(seat))}>Go behind the screen</button>
    {:else}
      <p class="hint">This sheet is behind another seat’s screen.</p>
    {/if}
  </section>
{/if}

<style>
  section {
    justify-items: center;
    margin-top: 2rem;
    text-align: center;
  }
  /* The game's ways of making a sheet share a line with the files, and all the rest has the full width. */
  .sheets {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.6rem;
    margin-top: -0.5rem;
  }
  .sheets > :global(:not(.files, [data-sheet-makers])) {
    flex: 0 0 100%;
    min-width: 0;
  }
  .sheets:has(:global([data-fills-page])) {
    display: contents;
  }
  .sheets:has(:global([data-fills-page])) .files,
  .sheets:has(:global([data-fills-page])) ~ section {
    display: none;
  }
  .likeness {
    width: min(13rem, 28cqh);
    border-radius: 0.6rem;
    box-shadow: var(--shadow);
  }
</style>

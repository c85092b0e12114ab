<script lang="ts">
  import { isBookkeeping } from '@shared/journal';
  import { tick } from 'svelte';
  import Guide from '../adventure/Guide.svelte';
  import type { Action } from '../ui/actions';
  import { useCampaign } from '../campaign/context';
  import Offer from '../story/Offer.svelte';
  import { beginOpening, openingOf } from '../story/opening';
  import Opening from '../story/Opening.svelte';
  import Previously from '../story/Previously.svelte';
  import Composer from './Composer.svelte';
  import JournalEntry from './JournalEntry.svelte';

  const { actions }: { actions: Action[] } = $props();
  const campaign = useCampaign();
  const { journal } = campaign;
  let composer: Composer | undefined = $state();
  let opening: Opening | undefined = $state();
  let scroller: HTMLElement | undefined = $state();
  /** While the player is at the end, the page stays there as entries, pictures and the composer grow. */
  let pinned = true;

  /** Making characters and tables is preparation, so the guide stays on offer after it. */
  const unbegun = $derived(
    !journal.more &&
      !campaign.view.readOnly &&
      journal.entries.slice(1).every((entry) => entry.kind === 'result' && isBookkeeping(entry.result)),
  );

  /** Puts the caret where writing goes on, and types `text` there. */
  export function focus(text = ''): void {
    (composer ?? opening)?.focus();
    if (text) document.execCommand('insertText', false, text);
  }

  /** A picture that misses an open editor goes to the box. */
  function ondrop(event: DragEvent): void {
    event.stopPropagation();
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    composer?.addPictures([...event.dataTransfer.files]);
  }

  function ondragover(event: DragEvent): void {
    if (composer && event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  const toEnd = (): void => scroller?.scrollTo({ top: scroller.scrollHeight });

  $effect(() => {
    pinned = journal.followed > 0 && !journal.sought;
    if (pinned) toEnd();
  });

  let lastTop = 0;
  function onscroll({
    currentTarget: { scrollTop, scrollHeight, clientHeight },
  }: {
    currentTarget: HTMLElement;
  }): void {
    if (scrollHeight - scrollTop - clientHeight < 8) pinned = !journal.later;
    else if (scrollTop < lastTop) pinned = false;
    lastTop = scrollTop;
  }

  function staysPinned(element: HTMLElement): () => void {
    const observer = new ResizeObserver(() => pinned && journal.editing === null && toEnd());
    observer.observe(element);
    return () => observer.disconnect();
  }

  function whenNear(load: () => unknown): (element: HTMLElement) => () => void {
    return (element) => {
      const observer = new IntersectionObserver(([seen]) => seen?.isIntersecting && load(), {
        root: scroller,
        rootMargin: '500px',
      });
      observer.observe(element);
      return () => observer.disconnect();
    };
  }

  /** The browser keeps its place when entries come in above, except at the very top. */
  function loadEarlier(): void {
    if (scroller?.scrollTop === 0) scroller.scrollTop = 1;
    void journal.loadEarlier();
  }
</script>

<div class="pane" role="presentation" {ondrop} {ondragover}>
  <h2 class="unseen">Journal</h2>
  <div class="scroller" bind:this={scroller} {onscroll} {@attach staysPinned}>
    <div class="entries" data-entries {@attach staysPinned}>
      {#if journal.more}
        {#key journal.entries[0]?.id}
          <button class="button plain edge" onclick={loadEarlier} {@attach whenNear(loadEarlier)}>
            Earlier entries
          </button>
        {/key}
      {/if}
      {#each journal.entries as entry (entry.id)}<JournalEntry {entry} ondone={focus} />{/each}
      {#if journal.later}
        {#key journal.entries.at(-1)?.id}
          <button
            class="button plain edge"
            onclick={() => journal.loadLater()}
            {@attach whenNear(() => journal.loadLater())}
          >
            Later entries
          </button>
        {/key}
      {:else if campaign.returning}
        <section class="tile recap" aria-label="Previously">
          <Previously>
            <button class="button small primary" onclick={() => (campaign.returning = false)}>
              Carry on
            </button>
          </Previously>
        </section>
      {:else if unbegun && !campaign.view.adventure && !openingOf(campaign)}
        {#if journal.entries.length === 1}
          <p class="prose hint blank">
            This is your journal. Write what happens below, or type a question and the cards will answer it.
            Every draw and roll is noted here, and every word is saved as you go.
          </p>
        {/if}
        <button class="button begin" onclick={() => beginOpening(campaign)}>
          Let the cards start the story
        </button>
      {/if}
    </div>
  </div>
  {#if journal.later}
    <button class="button small latest" onclick={() => journal.loadLatest()}>Back to the latest</button>
  {/if}
  {#if campaign.view.adventure}<Guide adventure={campaign.view.adventure} />{/if}
  {#if campaign.view.notebook.offer}<Offer offer={campaign.view.notebook.offer} />{/if}
  {#if openingOf(campaign)}
    <Opening bind:this={opening} ondone={() => tick().then(() => focus())} />
  {:else if !campaign.view.readOnly}
    <Composer bind:this={composer} {actions} />
  {/if}
</div>

<style>
  .pane {
    display: flex;
    flex-direction: column;
    height: 100%;
    container: journal / inline-size;
  }
  .scroller {
    flex: 1;
    overflow: hidden auto;
    scrollbar-gutter: stable;
  }
  .entries {
    padding: 0.5rem 1.1rem 0.8rem 1.6rem;
  }
  .edge {
    overflow-anchor: none;
  }
  .blank {
    margin-top: 0.8rem;
    font-style: italic;
  }
  .recap {
    margin-top: 1rem;
  }
  .latest {
    align-self: center;
    margin-top: 0.4rem;
  }
  .begin {
    margin-top: 0.8rem;
  }
  @container journal (width < 18rem) {
    .entries {
      padding-inline: 0.9rem;
    }
  }
</style>

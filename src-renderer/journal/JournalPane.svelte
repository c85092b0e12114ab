<script lang="ts">
  import { useCampaign } from '../play/context';
  import Composer from './Composer.svelte';
  import JournalEntry from './JournalEntry.svelte';

  const { journal } = useCampaign();
  let composer: Composer | undefined = $state();
  let scroller: HTMLElement | undefined = $state();

  export function focus(): void {
    composer?.focus();
  }

  // The scroller is reversed, so zero is its end: it stays there as entries, fonts and the composer grow.
  $effect(() => {
    if (journal.followed > 0) scroller?.scrollTo({ top: 0 });
  });

  function loadWhenSeen(element: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      ([seen]) => seen?.isIntersecting && void journal.loadEarlier(),
      {
        root: scroller,
        rootMargin: '400px',
      },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<div class="pane">
  <div class="scroller" bind:this={scroller}>
    <div class="entries">
      {#if journal.more}
        {#key journal.entries[0]?.id}
          <button class="button plain" onclick={() => journal.loadEarlier()} {@attach loadWhenSeen}>
            Earlier entries
          </button>
        {/key}
      {/if}
      {#each journal.entries as entry (entry.id)}<JournalEntry {entry} />{/each}
      {#if !journal.more && journal.entries.length === 1}
        <p class="prose hint blank">
          This is your journal. Write what happens below, or type a question and the cards will answer it.
          Every draw and roll is noted here, and every word is saved as you go.
        </p>
      {/if}
    </div>
  </div>
  <Composer bind:this={composer} />
</div>

<style>
  .pane {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .scroller {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    overflow: hidden auto;
  }
  .entries {
    flex: 1 0 auto;
    padding: 0.5rem 1.6rem 0.8rem;
  }
  .blank {
    margin-top: 0.8rem;
    font-style: italic;
  }
</style>

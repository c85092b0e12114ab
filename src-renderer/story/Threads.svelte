<script lang="ts">
  import { canBeSettled } from '@shared/notebook';
  import { useCampaign } from '../campaign/context';
  import IconButton from '../ui/IconButton.svelte';
  import ShowMore from '../ui/ShowMore.svelte';
  import TopicTile from './TopicTile.svelte';

  /** What is still open, under the cast. */
  const NEWEST = 10;
  let all = $state(false);
  const campaign = useCampaign();
  const open = $derived(
    campaign.subjects.filter((topic) => canBeSettled(topic.kind) && topic.status === 'open'),
  );
</script>

<section aria-label="Threads">
  <div class="top split">
    <h2 class="heading flush">Threads</h2>
    <IconButton
      icon="plus"
      small
      label="New thread"
      title="New thread, goal or clock"
      onclick={() => (campaign.adding = 'thread')}
    />
  </div>
  {#if open.length > 0}
    <ul class="stack">
      {#each all ? open : open.slice(-NEWEST) as topic (topic.id)}<TopicTile {topic} />{/each}
    </ul>
    <ShowMore more={Math.max(0, open.length - NEWEST)} bind:all />
  {:else}
    <p class="hint small">Questions, goals and clocks.</p>
  {/if}
</section>

<style>
  /* However long the cast grows, the threads stay in sight and it scrolls behind them. They take any room that it leaves. */
  section {
    position: sticky;
    bottom: calc(-1 * var(--inset));
    flex: 1 0 auto;
    height: calc-size(auto, min(size, var(--threads)));
    margin: 0.5rem calc(-1 * var(--inset)) calc(-1 * var(--inset));
    padding: 0.25rem var(--inset) 0.6rem;
    overflow: hidden auto;
    border-top: 1px solid var(--rule);
    background: var(--ground);
  }
  .top {
    margin-bottom: 0.2rem;
  }
  ul {
    gap: 0.4rem;
  }
</style>

<script lang="ts">
  import { canBeSettled } from '@shared/notebook';
  import { useCampaign } from '../campaign/context';
  import Icon from '../ui/Icon.svelte';
  import TopicTile from './TopicTile.svelte';

  /** What is still open, under the cast. */
  const campaign = useCampaign();
  const open = $derived(
    campaign.view.notebook.topics.filter((topic) => canBeSettled(topic.kind) && topic.status === 'open'),
  );
</script>

<section aria-label="Threads">
  <div class="top">
    <h2 class="heading">Threads</h2>
    <button
      class="button plain icon small"
      aria-label="New thread"
      title="New thread, goal or clock"
      onclick={() => (campaign.adding = 'thread')}
    >
      <Icon name="plus" />
    </button>
  </div>
  {#if open.length > 0}
    <ul>
      {#each open as topic (topic.id)}<TopicTile {topic} />{/each}
    </ul>
  {:else}
    <p class="hint">Questions, goals and clocks.</p>
  {/if}
</section>

<style>
  /* However long the cast grows, the threads stay in sight and it scrolls behind them. */
  section {
    position: sticky;
    bottom: calc(-1 * var(--inset));
    flex: none;
    max-height: var(--threads);
    margin: 0.5rem calc(-1 * var(--inset)) calc(-1 * var(--inset));
    padding: 0.25rem var(--inset) 0.6rem;
    overflow: hidden auto;
    border-top: 1px solid var(--rule);
    background: var(--ground);
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 0.2rem;
  }
  .heading {
    margin: 0;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0;
  }
  .hint {
    font-size: 0.78rem;
  }
</style>

<script lang="ts">
  import { canBeSettled } from '@shared/notebook';
  import { useCampaign } from '../play/context';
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
  section {
    margin-top: 0.9rem;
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

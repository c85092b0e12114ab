<script lang="ts">
  import { KIND_NAMES, type Topic } from '@shared/notebook';
  import { useCampaign } from '../campaign/context';
  import Clock from './Clock.svelte';

  const { topic }: { topic: Topic } = $props();
  const campaign = useCampaign();
  const standing = $derived.by(() => {
    if (topic.status !== 'open') return topic.status === 'failed' ? 'Failed' : 'Finished';
    if (topic.returns > 0) return `Brought back ${topic.returns === 1 ? 'once' : `${topic.returns} times`}`;
    return topic.kind === 'goal' ? KIND_NAMES.goal : '';
  });
</script>

<li class={['tile row', { hint: topic.status !== 'open' }]}>
  <button class="name" dir="auto" onclick={() => (campaign.opened = topic.id)}>
    {topic.name}
    {#if standing}<span class="hint">· {standing}</span>{/if}
  </button>
  {#if topic.segments > 0 && topic.status === 'open'}<Clock {topic} />{/if}
  {#if topic.kind === 'feature'}
    <button
      class="button small"
      aria-label="Bring back {topic.name}"
      onclick={() => campaign.notebook({ type: 'reintegrate', topic: topic.id })}
    >
      Bring back
    </button>
  {/if}
</li>

<style>
  li {
    gap: 0.1rem 0.5rem;
    padding-block: 0.35rem;
  }
  .name {
    flex: 1 1 auto;
    min-width: 0;
    text-align: start;
  }
  .name:hover {
    color: var(--accent);
  }
</style>

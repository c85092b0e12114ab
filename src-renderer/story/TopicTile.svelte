<script lang="ts">
  import type { Subject } from '@shared/subjects';
  import { useCampaign } from '../campaign/context';
  import Icon from '../ui/Icon.svelte';
  import Clock from './Clock.svelte';

  const { topic }: { topic: Subject } = $props();
  const campaign = useCampaign();
</script>

<li class="tile row">
  <button class="name" dir="auto" onclick={() => (campaign.opened = topic.id)}>
    {topic.name}
    {#if topic.kind === 'goal'}<span class="hint">· Goal</span>{/if}
    {#if topic.secret}<span class="secret-mark">
        <Icon name="lock" /><span class="unseen">secret</span>
      </span>{/if}
  </button>
  {#if topic.segments > 0}<Clock {topic} />{/if}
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

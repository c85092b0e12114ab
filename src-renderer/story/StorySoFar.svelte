<script lang="ts">
  import { canBeSettled } from '@shared/notebook';
  import { request } from '../campaign/ipc';
  import { useCampaign } from '../campaign/context';
  import { live } from '../campaign/live.svelte';
  import Mention from '../campaign/Mention.svelte';

  const campaign = useCampaign();
  const { cast, topics } = $derived(campaign.view.notebook);
  const open = $derived(topics.filter((topic) => canBeSettled(topic.kind) && topic.status === 'open'));
  const hurt = $derived(cast.filter((member) => member.hurt));
  const latest = live(() =>
    campaign.journal.version >= 0 ? request('journal:latest', { campaign: campaign.id }) : null,
  );
</script>

<div class="stack">
  <h2 class="title">The story so far</h2>
  <div>
    <h3 class="heading">Last scene</h3>
    {#if latest.current}
      {const { session, scene, title, words } = $derived(latest.current)}
      <p><b>Session {session}, scene {scene}{title && `: ${title}`}</b></p>
      <p class="prose" dir="auto">{words || 'Nothing has been written yet.'}</p>
    {/if}
  </div>
  <div>
    <h3 class="heading">Open threads</h3>
    {#each open as { id, name, filled, segments } (id)}
      <p>
        <Mention {id} label={name} />
        {#if segments}<span class="hint">{filled} of {segments}</span>{/if}
      </p>
    {:else}
      <p class="hint">Nothing is left hanging.</p>
    {/each}
  </div>
  <div>
    <h3 class="heading">Who is hurt</h3>
    {#each hurt as { id, name, hurt: how } (id)}
      <p><Mention {id} label={name} /> <span class="hint">{how}</span></p>
    {:else}
      <p class="hint">Nobody.</p>
    {/each}
  </div>
</div>

<style>
  .stack {
    gap: 0.6rem;
    font-size: 0.84rem;
  }
  .heading {
    margin-bottom: 0.1rem;
  }
  .prose {
    font-size: 1.03rem;
    line-height: 1.35;
  }
</style>

<script lang="ts">
  import { canBeSettled, MOST_SEGMENTS, type Topic } from '@shared/notebook';
  import type { Subject } from '@shared/subjects';
  import { useCampaign } from '../../campaign/context';
  import Clock from '../../story/Clock.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { standingOf } from '../words';

  /** How a thread, a goal, a clock or a story feature stands. */
  const { subject, onsettled }: { subject: Subject; onsettled?: () => void } = $props();
  const campaign = useCampaign();
  const { id: topic, kind, status, segments, filled } = $derived(subject);

  async function settle(to: Topic['status'] | 'back'): Promise<void> {
    const done = onsettled;
    const command =
      to === 'back'
        ? ({ type: 'reintegrate', topic } as const)
        : ({ type: 'settle-topic', topic, status: to } as const);
    if (await campaign.notebook(command)) done?.();
  }
</script>

<section class="stack" aria-label="Progress">
  {#if canBeSettled(kind)}
    <div class="row">
      {#if segments > 0}<Clock topic={subject} /><span class="hint grow">{filled} of {segments}</span>
      {:else}<span class="hint grow">No clock</span>{/if}
      <Stepper
        label="Clock segments"
        least={kind === 'clock' ? 1 : 0}
        most={MOST_SEGMENTS}
        bind:value={
          () => segments,
          (to) => campaign.notebook({ type: 'size-clock', topic, segments: to }, { repeatable: true })
        }
      />
    </div>
  {/if}
  <div class="row">
    {#if kind === 'feature'}
      <button class="button small primary" onclick={() => settle('back')}>Bring it back</button>
    {:else if status !== 'open'}
      <button class="button small" onclick={() => settle('open')}>Reopen</button>
    {:else}
      <button class="button small primary" onclick={() => settle('achieved')}>Finish it</button>
      {#if kind !== 'clock'}<button class="button small" onclick={() => settle('failed')}>
          It failed
        </button>{/if}
    {/if}
    <span class="hint">{standingOf(subject)}</span>
  </div>
</section>

<style>
  section {
    gap: 0.4rem;
  }
</style>

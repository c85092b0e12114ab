<script lang="ts">
  import type { CampaignSummary } from '@shared/views';
  import Dialog from '../ui/Dialog.svelte';
  import { takeFocus } from '../ui/focus';
  import { when } from '../ui/when';

  interface Props {
    campaigns: CampaignSummary[];
    onrestore: (id: string) => void;
    ondestroy: (id: string) => void;
    onclose: () => void;
  }

  const { campaigns, onrestore, ondestroy, onclose }: Props = $props();
  /** The one thing in Wheelhouse that cannot be undone, so the one thing that asks. */
  let doomed: string | null = $state(null);
</script>

<Dialog title="Trash" width={36} {onclose}>
  {#if campaigns.length === 0}
    <p class="hint">The trash is empty. A campaign that you delete waits here until you restore it.</p>
  {:else}
    <ul class="stack">
      {#each campaigns as { id, name, playedAt, readable } (id)}
        <li class="tile row" aria-label={name}>
          <div class="name">
            <p class="title" dir="auto">{name}</p>
            {#if doomed === id}
              <p class="problem" role="alert">Its journal will be gone for good.</p>
            {:else if readable}
              <p class="hint">Last played {when(playedAt)}</p>
            {/if}
          </div>
          {#if doomed === id}
            <button class="button danger" onclick={(event) => event.detail < 2 && ondestroy(id)}>
              Yes, delete it
            </button>
            <button class="button" onclick={() => (doomed = null)} {@attach takeFocus}>Keep it</button>
          {:else}
            <button class="button plain" onclick={() => (doomed = id)}>Delete for ever</button>
            <button class="button" onclick={() => onrestore(id)}>Restore</button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</Dialog>

<style>
  ul {
    gap: 0.5rem;
  }
  .name {
    flex: 1 1 10rem;
    min-width: 0;
  }
</style>

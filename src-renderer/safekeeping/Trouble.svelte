<script lang="ts">
  import { navigation } from '../campaign/navigation.svelte';
  import { useCampaign } from '../campaign/context';
  import { safekeeping } from './safekeeping.svelte';
  import { saving, type Cause } from '../campaign/saving.svelte';

  const ADVICE: Record<Cause, string> = {
    disk: 'The disk would not take the last change. Everything before it is safe. Make room or put the disk right and play on, or save an archive somewhere else.',
    'folder-gone':
      'The campaign’s folder is not where it was, but all that you have played is still here. Put the folder back and play on, or carry on in a copy.',
    'changed-on-disk':
      'Another program, such as a sync tool, changed this campaign’s file. Open it again to take that version, and yours goes into the backups. Or carry on with yours in a copy.',
  };

  const campaign = useCampaign();
  const view = $derived(campaign.view);
</script>

{#if view.readOnly || saving.failure}
  <section aria-label="Trouble saving">
    <p role="alert">
      {#if view.readOnly}
        <b>Read only.</b>
        {view.readOnly}
        {#if view.inUse}If no other is running, open it anyway.{/if}
      {:else if saving.failure}
        <b>Not saving.</b> {ADVICE[saving.failure]}
      {/if}
    </p>
    <div class="row">
      {#if view.readOnly}
        <button class="button small" onclick={() => safekeeping.showBackups(view)}>Backups</button>
      {:else if saving.failure === 'changed-on-disk'}
        <button class="button small" onclick={() => navigation.open(view.id)}>Open it again</button>
      {/if}
      {#if saving.failure !== 'disk'}
        <button class="button small" onclick={() => safekeeping.carryOnInCopy(view)}>
          Carry on in a copy
        </button>
      {/if}
      <button class="button small" onclick={() => safekeeping.saveArchive(view)}>Save an archive…</button>
      {#if view.readOnly}
        <button class="button small" onclick={() => navigation.open(view.id)}>Open it again</button>
      {/if}
      {#if view.inUse}
        <button class="button small" onclick={() => navigation.open(view.id, undefined, true)}>
          Open anyway
        </button>
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.5rem;
    padding: 0.6rem 1rem;
    border-top: 1px solid var(--bad);
    background: var(--raised);
  }
  b {
    color: var(--bad);
  }
</style>

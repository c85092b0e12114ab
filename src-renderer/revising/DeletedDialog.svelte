<script lang="ts">
  import { figure } from '@shared/words';
  import { useCampaign } from '../campaign/context';
  import { request } from '../campaign/ipc';
  import { live } from '../campaign/live.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { openingOf } from './naming';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  let limit = $state(50);
  const deleted = live(() =>
    campaign.journal.version >= 0 ? request('journal:deleted', { campaign: campaign.id, limit }) : null,
  );
  const { count, entries } = $derived(deleted.current ?? { count: 0, entries: [] });

  async function putBack(entry: string, version: number | undefined): Promise<void> {
    const { revisions } = campaign;
    const revision = await revisions.revise([{ type: 'restore', entry, version }], {
      label: 'Restore an entry',
    });
    if (revision) await revisions.show(revision);
  }
</script>

<Dialog title="Deleted from the journal" width={42} {onclose}>
  {#if entries.length > 0}
    <ul class="stack">
      {#each entries as { entry, version } (entry.id)}
        <li class="tile">
          <span class="grow prose" dir="auto">{openingOf(entry)}</span>
          {#if entry.secret}<span class="secret-mark small"><Icon name="lock" />Secret</span>{/if}
          {#if !campaign.view.readOnly}
            <button class="button small" onclick={() => putBack(entry.id, version)}>Restore</button>
          {/if}
        </li>
      {/each}
    </ul>
  {:else if deleted.current}
    <p class="hint">
      Nothing has been deleted. Whatever you delete is kept here, to be restored to its place.
    </p>
  {/if}
  {#if count > limit}
    <button class="button plain small" onclick={() => (limit *= 3)}>
      Show more of the other {figure(count - limit)}
    </button>
  {/if}
</Dialog>

<style>
  ul {
    gap: 0.4rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    padding-block: 0.45rem;
  }
  li > :not(.grow) {
    flex: none;
  }
</style>

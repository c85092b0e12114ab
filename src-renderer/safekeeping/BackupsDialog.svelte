<script lang="ts">
  import { untrack } from 'svelte';
  import type { Outcome } from '@shared/outcome';
  import type { Backup } from '@shared/safekeeping';
  import { invoke } from '../campaign/ipc';
  import { navigation } from '../campaign/navigation.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import BackupRow from './BackupRow.svelte';
  import { restore } from './restore';
  import { safekeeping, type Named } from './safekeeping.svelte';

  const props: { campaign: Named; onclose: () => void } = $props();
  // Restoring closes this dialog, and goes on after it.
  const named = untrack(() => props.campaign);
  const { id: campaign, name } = named;

  let backups: Backup[] | null = $state.raw(null);
  let problem: string | null = $state(null);
  let busy = $state(false);

  async function once<T>(work: () => Promise<Outcome<T>>): Promise<T | undefined> {
    if (busy) return undefined;
    busy = true;
    const outcome = await work();
    busy = false;
    problem = outcome.ok ? null : outcome.refusal.message;
    return outcome.ok ? outcome.value : undefined;
  }

  async function list(): Promise<void> {
    backups = (await once(() => invoke('backups:list', { campaign }))) ?? backups;
  }
  void list();

  const others = invoke('versions:list', { campaign }).then((listed) => (listed.ok ? listed.value : []));

  function compare(other: string): void {
    safekeeping.comparing = other;
    props.onclose();
  }

  async function take(): Promise<void> {
    if ((await once(() => invoke('backups:take', { campaign }))) === null) await list();
  }

  async function copy({ id }: Backup): Promise<void> {
    const made = await once(() => invoke('backups:copy', { campaign, backup: id }));
    if (made) await navigation.open(made.campaign);
  }
</script>

<Dialog title="Backups of {name}" width={42} onclose={props.onclose}>
  <div class="stack" aria-busy={busy}>
    <div class="row lead">
      <p class="hint">
        Wheelhouse backs up as you play. Restoring first backs up the present, so you can always come back to
        it.
      </p>
      <button class="button" aria-disabled={busy} onclick={take}>Back up now</button>
    </div>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if backups?.length === 0}
      <p class="prose hint">There are no backups yet. The first is made a few seconds into play.</p>
    {:else if backups}
      <ul aria-label="Backups">
        {#each backups as backup (backup.id)}
          <BackupRow
            {backup}
            {name}
            {busy}
            oncopy={() => copy(backup)}
            onrestore={() => once(() => restore(named, backup))}
          />
        {/each}
      </ul>
    {:else if busy}
      <p class="prose hint">Fetching the list. A backup that is being made finishes first.</p>
    {/if}
    {#await others then copies}
      {#each copies as { copy: other } (other)}
        <div class="row lead">
          <p class="hint">A sync tool left another version, as <bdi>{other}</bdi>.</p>
          <button class="button" onclick={() => compare(other)}>Compare them</button>
        </div>
      {/each}
    {/await}
    <div class="row lead">
      <p class="hint">
        Backups are on the same disk as the campaign. Now and then, keep an archive somewhere else.
      </p>
      <button class="button" onclick={() => safekeeping.saveArchive(named)}>Save an archive…</button>
    </div>
  </div>
</Dialog>

<style>
  .lead {
    gap: 0.5rem 1.5rem;
  }
  .lead p {
    flex: 1 1 16rem;
    min-width: 0;
  }
  ul {
    max-height: max(12rem, 100vh - 20rem);
    padding: 0;
    overflow-y: auto;
    border: 1px solid var(--rule);
    border-radius: 0.65rem;
    background: var(--raised);
  }
</style>

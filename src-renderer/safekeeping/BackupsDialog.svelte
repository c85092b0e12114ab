<script lang="ts">
  import { untrack } from 'svelte';
  import type { Outcome } from '@shared/outcome';
  import type { Backup, BackupReason } from '@shared/safekeeping';
  import { invoke } from '../ipc';
  import { when } from '../library/when';
  import { navigation } from '../navigation.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { toasts } from '../ui/toasts.svelte';
  import type { Named } from './safekeeping.svelte';

  const props: { campaign: Named; onclose: () => void } = $props();
  // Restoring closes this dialog, and goes on after it.
  const { id: campaign, name } = untrack(() => props.campaign);

  const REASONS: Record<BackupReason, string | null> = {
    auto: null,
    asked: 'Made by you',
    restore: 'Before a restore',
    conflict: 'Before its file changed',
  };

  let backups: Backup[] | null = $state.raw(null);
  let problem: string | null = $state(null);
  let busy = $state(false);

  const timeOf = (at: number): string =>
    `${when(at)} at ${new Date(at).toLocaleTimeString('en-GB', { timeStyle: 'short' })}`;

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

  async function take(): Promise<void> {
    if ((await once(() => invoke('backups:take', { campaign }))) === null) await list();
  }

  async function copy({ id }: Backup): Promise<void> {
    const made = await once(() => invoke('backups:copy', { campaign, backup: id }));
    if (made) await navigation.open(made.campaign);
  }

  async function restore({ id, at }: Backup): Promise<void> {
    const restored = await once(() =>
      navigation.reopenAfter(campaign, () => invoke('backups:restore', { campaign, backup: id })),
    );
    if (restored === null) toasts.tell(`${name} is back as it was ${timeOf(at)}.`);
    else if (problem && navigation.campaign) toasts.refuse(problem);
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
          {const { at, reason, standing } = $derived(backup)}
          <li class="row">
            <div class="about" id="backup-{backup.id}">
              <p>
                <b class="time">{timeOf(at)}</b>
                {#if REASONS[reason]}<span class="reason">{REASONS[reason]}</span>{/if}
              </p>
              <p class="hint">
                {#if standing}
                  {#if standing.name !== name}<bdi>{standing.name}</bdi> ·{/if}
                  Session {standing.session}, scene {standing.scene} · last played {timeOf(standing.playedAt)}
                  {#if standing.damaged}· <span class="problem">damaged after that</span>{/if}
                {:else}
                  Its place in the story is not known.
                {/if}
              </p>
            </div>
            <button
              class="button plain"
              aria-describedby="backup-{backup.id}"
              aria-disabled={busy}
              onclick={() => copy(backup)}
            >
              Open as a copy
            </button>
            <button
              class="button"
              aria-describedby="backup-{backup.id}"
              aria-disabled={busy}
              onclick={() => restore(backup)}
            >
              Restore
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    <p class="hint">
      Backups are on the same disk as the campaign. Now and then, save an archive somewhere else.
    </p>
  </div>
</Dialog>

<style>
  .lead {
    gap: 0.5rem 1.5rem;
  }
  .lead p,
  .about {
    flex: 1 1 16rem;
    min-width: 0;
  }
  ul {
    max-height: max(12rem, 100vh - 18rem);
    padding: 0;
    overflow-y: auto;
    border: 1px solid var(--rule);
    border-radius: 0.65rem;
    background: var(--raised);
  }
  li {
    padding: 0.55rem 0.8rem;
  }
  li + li {
    border-top: 1px solid var(--rule);
  }
  .time {
    display: inline-block;
    margin-right: 0.4rem;
  }
  .time::first-letter {
    text-transform: uppercase;
  }
  .reason {
    padding: 0.05rem 0.5rem;
    border-radius: 1rem;
    background: var(--accent-wash);
    font-size: 0.75rem;
    white-space: nowrap;
  }
</style>

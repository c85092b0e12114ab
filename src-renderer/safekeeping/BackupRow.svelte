<script lang="ts">
  import type { Backup, BackupReason } from '@shared/safekeeping';
  import { counted } from '@shared/words';
  import { timeOf } from './backup-time';

  interface Props {
    backup: Backup;
    /** The campaign's name now. */
    name: string;
    busy: boolean;
    oncopy: () => void;
    onrestore: () => void;
  }

  const { backup, name, busy, oncopy, onrestore }: Props = $props();
  const { at, reason, standing } = $derived(backup);
  const about = $props.id();

  /** Any closer to the backup than this, and the time of the last change says nothing new. */
  const A_WHILE = 10 * 60_000;
  const REASONS: Record<BackupReason, string | null> = {
    auto: null,
    asked: 'Made by you',
    restore: 'Before a restore',
    conflict: 'Before its file changed',
    bring: 'Before writing was brought across',
    upgrade: 'As an earlier Wheelhouse left it',
  };
</script>

<li class="row">
  <div class="about" id={about}>
    <p>
      <b class="time">{timeOf(at)}</b>
      {#if REASONS[reason]}<span class="reason">{REASONS[reason]}</span>{/if}
    </p>
    <p class="hint">
      {#if standing}
        {#if standing.name !== name}<bdi>{standing.name}</bdi> ·{/if}
        Session {standing.session}, scene {standing.scene} · holds {counted(standing.seq, 'change')}
        {#if at - standing.playedAt > A_WHILE}· last played {timeOf(standing.playedAt)}{/if}
        {#if standing.damaged}· <span class="problem">damaged after that</span>{/if}
      {:else}
        Its place in the story is not known.
      {/if}
    </p>
  </div>
  <button class="button plain" aria-describedby={about} aria-disabled={busy} onclick={oncopy}>
    Open as a copy
  </button>
  <button class="button" aria-describedby={about} aria-disabled={busy} onclick={onrestore}>Restore</button>
</li>

<style>
  .about {
    flex: 1 1 16rem;
    min-width: 0;
  }
  li {
    padding: 0.55rem 0.8rem;
  }
  li:not(:first-child) {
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

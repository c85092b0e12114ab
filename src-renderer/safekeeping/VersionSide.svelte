<script lang="ts">
  import type { Version } from '@shared/versions';
  import { counted } from '@shared/words';
  import { timeOf } from './backup-time';

  const { name, version }: { name: string; version: Version } = $props();
  const { playedAt, session, scene, passages, results, reworded, moved, removed, excerpts } =
    $derived(version);
  const counts = $derived(
    [
      passages && counted(passages, 'new passage'),
      results && counted(results, 'result'),
      reworded && counted(reworded, 'edit'),
      moved && counted(moved, 'move'),
      removed && counted(removed, 'deletion'),
    ].filter(Boolean),
  );
</script>

<section class="tile" aria-label={name}>
  <h3 class="heading">{name}</h3>
  <p class="hint">Played {timeOf(playedAt)}, to session {session}, scene {scene}</p>
  <p><b>{counts.join(' · ') || 'Nothing new in the open journal'}</b></p>
  {#each excerpts as excerpt, index (index)}<p class="prose" dir="auto">{excerpt}</p>{/each}
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 0.35rem;
    overflow-wrap: anywhere;
  }
</style>

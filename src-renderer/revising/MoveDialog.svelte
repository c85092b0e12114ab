<script lang="ts">
  import type { Entry, Outline } from '@shared/journal';
  import type { JournalChange } from '@shared/revising';
  import { useCampaign } from '../campaign/context';
  import { request } from '../campaign/ipc';
  import { live } from '../campaign/live.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { openingOf, sceneName } from './naming';

  const { entry, onclose }: { entry: Entry; onclose: () => void } = $props();
  const campaign = useCampaign();
  const outline = live(() => request('journal:outline', { campaign: campaign.id }));
  const scenes = $derived(outline.current ?? []);
  const here = $derived(scenes.findLast(({ order }) => order <= entry.order));
  /** A scene is moved among a session's scenes, and anything else among a scene's entries. */
  const parts = $derived(entry.kind === 'scene' ? scenes.filter(({ scene }) => scene === 1) : scenes);
  let part = $derived(parts.findLast(({ order }) => order <= entry.order));
  const within = live(() => (part && entry.kind !== 'scene' ? entriesIn(part) : null));

  const places = $derived.by((): { name: string; change: JournalChange }[] => {
    const { id } = entry;
    if (entry.kind !== 'scene')
      return (within.current ?? [])
        .filter((each) => each.id !== id)
        .map((each) => ({
          name: each.kind === 'scene' ? 'At the start of the scene' : `After: ${openingOf(each)}`,
          change: { type: 'move', entry: id, after: each.id },
        }));
    const others = scenes.filter((each) => each.session === part?.session && each !== here);
    return [
      ...others.slice(0, 1).map((to) => ({ to, side: 'before' as const })),
      ...others.map((to) => ({ to, side: 'after' as const })),
    ].map(({ to, side }) => ({
      name: `${side === 'before' ? 'Before' : 'After'} ${sceneName(to)}`,
      change: { type: 'move-scene', entry: id, to: to.entry, side },
    }));
  });

  async function entriesIn(scene: Outline[number]): Promise<Entry[]> {
    const end = scenes.find(({ order }) => order > scene.order)?.order ?? Infinity;
    const entries: Entry[] = [];
    for (let from = scene.order; from < end;) {
      const page = await request('journal:page', { campaign: campaign.id, from, limit: 200 });
      entries.push(...(page?.entries ?? []));
      from = page?.later ? (page.entries.at(-1)?.order ?? end) + 1 : end;
    }
    return entries.filter(({ order }) => order < end);
  }

  async function move(change: JournalChange): Promise<void> {
    const { revisions, journal } = campaign;
    const revision = await revisions.revise([change]);
    if (!revision) return;
    onclose();
    const moved = revision.changed.find(({ id }) => id === change.entry);
    if (moved) await journal.seek(moved.id, moved.order);
  }
</script>

<Dialog title="Move the {entry.kind === 'prose' ? 'passage' : entry.kind}" width={36} {onclose}>
  <div class="stack">
    <p class="prose truncated" dir="auto">
      {here && entry.kind === 'scene' ? sceneName(here) : openingOf(entry)}
    </p>
    <label class="labelled">
      <span>{entry.kind === 'scene' ? 'To the session' : 'To the scene'}</span>
      <select class="field" data-first bind:value={part}>
        {#each parts as each (each.entry)}
          <option value={each}>
            {entry.kind === 'scene'
              ? [`Session ${each.session}`, each.sessionName].filter(Boolean).join(': ')
              : sceneName(each)}
          </option>
        {/each}
      </select>
    </label>
    <div class="places" role="group" aria-label="Where it goes">
      {#each places as { name, change }, index (index)}
        <button class="list-button truncated" dir="auto" onclick={() => move(change)}>{name}</button>
      {:else}
        {#if entry.kind === 'scene'}<p class="hint">This session has no other scene.</p>{/if}
      {/each}
    </div>
  </div>
</Dialog>

<style>
  .places {
    height: min(18rem, 40vh);
    overflow-y: auto;
  }
  .places button {
    display: block;
    padding: 0.35rem 0.5rem;
    border-radius: 0.35rem;
    font: 1.05rem/1.3 var(--prose-font);
  }
</style>

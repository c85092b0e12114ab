<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import { counted, matchesWords } from '@shared/words';
  import { useCampaign } from '../../campaign/context';
  import { navigation } from '../../campaign/navigation.svelte';
  import { liveScenes } from '../../campaign/story-scenes';
  import { safekeeping } from '../../safekeeping/safekeeping.svelte';
  import SceneRow from './SceneRow.svelte';
  import { strandsIn } from './strands';

  const campaign = useCampaign();
  const story = liveScenes(campaign);
  const scenes = $derived(story.current ?? []);
  let filter = $state('');
  let list: VListHandle | undefined = $state();
  let frame: HTMLElement | undefined = $state();
  /** The row with the focus stays on the page wherever the list is scrolled to, even if it stops matching the filter. */
  let held: string | null = $state(null);
  const rows = $derived(
    scenes
      .map((scene, at) => ({ scene, at }))
      .filter(
        ({ scene }) =>
          !filter.trim() || scene.entry === untrack(() => held) || matchesWords(wordsOf(scene), filter),
      ),
  );
  const strands = $derived(strandsIn(scenes, campaign.subjects, campaign.chosen?.id));
  const lanes = $derived(Math.max(0, ...strands.map(({ lane }) => (lane ?? -1) + 1)));
  const kept = $derived(rows.flatMap(({ scene }, index) => (scene.entry === held ? index : [])));
  const count = $derived(scenes.length);

  function wordsOf({
    session,
    title,
    summary,
    date,
    sessionName,
    subjects,
  }: (typeof scenes)[number]): string {
    const names = subjects
      .flatMap((id) => campaign.subject(id) ?? [])
      .flatMap(({ name, aliases }) => [name, ...aliases]);
    return [`session ${session}`, sessionName, title, summary, date, ...names].join(' ');
  }

  // The latest scene is what matters now.
  $effect(() => {
    void [count, filter];
    const shown = list;
    untrack(() => shown?.scrollToIndex(rows.length - 1, { align: 'end' }));
  });

  async function step(event: KeyboardEvent, index: number): Promise<void> {
    const session = rows[index]?.scene.session ?? 0;
    const opening = (wanted: number): number => rows.findIndex(({ scene }) => scene.session >= wanted);
    const earlier = rows[index - 1]?.scene.session;
    const to = {
      ArrowUp: index - 1,
      ArrowDown: index + 1,
      Home: 0,
      End: rows.length - 1,
      PageUp: earlier ? opening(earlier) : -1,
      PageDown: opening(session + 1),
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const entry = rows[to]?.scene.entry;
    if (!entry) return;
    held = entry;
    list?.scrollToIndex(to, { align: 'nearest' });
    await tick();
    // A row is hidden until it has been measured.
    const focus = (): void =>
      frame?.querySelector<HTMLElement>(`[data-scene="${entry}"]`)?.focus({ preventScroll: true });
    focus();
    requestAnimationFrame(() => requestAnimationFrame(() => held === entry && focus()));
  }
</script>

<section class="timeline" aria-label="Timeline" style:--lanes={lanes} bind:this={frame}>
  <div class="row bar">
    <input
      class="field grow"
      type="search"
      dir="auto"
      aria-label="Find a scene"
      placeholder="Find a scene, by its words or who is in it"
      bind:value={filter}
      onfocus={() => (held = null)}
    />
    <button class="button primary" onclick={() => (navigation.dialog = 'previously')}>Previously</button>
  </div>
  <div class="scenes">
    {#if rows.length > 0}
      <VList
        bind:this={list}
        data={rows}
        getKey={({ scene }) => scene.entry}
        keepMounted={kept}
        role="list"
        aria-label="Scenes"
      >
        {#snippet children({ scene, at }, index)}
          <div
            role="listitem"
            aria-posinset={index + 1}
            aria-setsize={rows.length}
            onfocusin={() => (held = scene.entry)}
          >
            <SceneRow
              {scene}
              {at}
              {strands}
              opensSession={rows[index - 1]?.scene.session !== scene.session}
              last={at === count - 1}
              onkeydown={(event) => step(event, index)}
            />
          </div>
        {/snippet}
      </VList>
    {:else if story.current}
      <p class="hint bar">No scene has those words. Try fewer, or search the whole journal.</p>
    {/if}
  </div>
  <div class="row bar">
    <p class="fine-print grow" role="status">
      {#if story.current}
        {filter.trim() ? `${rows.length} of ` : ''}{counted(count, 'scene')} in {counted(
          scenes.at(-1)?.session ?? 1,
          'session',
        )}
      {/if}
    </p>
    <button class="button small plain" onclick={() => (safekeeping.branching = true)}>
      Branch from a scene…
    </button>
    {#if !campaign.view.readOnly}
      <button class="button small" onclick={() => campaign.send({ type: 'end-session' })}>End session</button>
    {/if}
  </div>
</section>

<style>
  .timeline {
    position: absolute;
    inset: 3.7rem 0 0;
    display: flex;
    flex-direction: column;
  }
  .bar {
    width: 100%;
    max-width: 52rem;
    margin-inline: auto;
    padding: 0.55rem 1rem;
  }
  .scenes {
    flex: 1;
    min-height: 0;
    border-block: 1px solid var(--rule);
  }
  .timeline :global([data-lane]) {
    --strand: var(--accent);
  }
  .timeline :global([data-lane='1']) {
    --strand: var(--water);
  }
  .timeline :global([data-lane='2']) {
    --strand: var(--fire);
  }
  .timeline :global([data-lane='3']) {
    --strand: var(--earth);
  }
  .timeline :global([data-lane='4']) {
    --strand: var(--secret);
  }
  .timeline :global([data-lane='5']) {
    --strand: var(--scarlet);
  }
  .timeline :global([data-lane='6']) {
    --strand: var(--text);
  }
  .timeline :global([data-lane='7']) {
    --strand: var(--quiet);
  }
  @container window (width < 56rem) {
    .timeline {
      top: 2.4rem;
    }
    .bar {
      padding-block: 0.2rem;
    }
  }
</style>

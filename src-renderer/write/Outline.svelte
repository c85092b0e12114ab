<script lang="ts">
  import { untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import type { Outline } from '@shared/journal';
  import { figure, matchesWords } from '@shared/words';
  import { useCampaign } from '../campaign/context';
  import type { Contents } from './contents.svelte';

  type Scene = Outline[number];

  const { contents }: { contents: Contents } = $props();
  const campaign = useCampaign();
  const FILTER_FROM = 8;

  let filter = $state('');
  let list: VListHandle | undefined = $state();
  let dragged: Scene | null = $state.raw(null);
  let over: { entry: string; side: 'before' | 'after' } | null = $state.raw(null);

  const wordsOf = ({ session, scene, title, summary, sessionName, date }: Scene): string =>
    [`session ${session} scene ${scene}`, title, summary, sessionName, date].join(' ');
  const scenes = $derived(
    filter.trim()
      ? contents.outline.filter((scene) => matchesWords(wordsOf(scene), filter))
      : contents.outline,
  );
  const current = $derived(contents.scene?.entry);

  $effect(() => {
    const [entry, shown] = [current, list];
    untrack(() => {
      const at = scenes.findIndex((scene) => scene.entry === entry);
      if (at >= 0) shown?.scrollToIndex(at, { align: 'nearest' });
    });
  });

  async function move({ entry }: Scene, to: string, side: 'before' | 'after'): Promise<void> {
    if (entry !== to) await campaign.revisions.revise([{ type: 'move-scene', entry, to, side }]);
  }

  async function onkeydown(
    event: KeyboardEvent & { currentTarget: HTMLElement },
    scene: Scene,
  ): Promise<void> {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const { outline } = contents;
    const beside = by && event.altKey && outline[outline.indexOf(scene) + by];
    if (!beside || campaign.view.readOnly) return;
    const button = event.currentTarget;
    event.preventDefault();
    await move(scene, beside.entry, by < 0 ? 'before' : 'after');
    await contents.read();
    button.focus();
  }

  function ondragover(event: DragEvent & { currentTarget: HTMLElement }, { entry }: Scene): void {
    if (!dragged) return;
    event.preventDefault();
    const { top, height } = event.currentTarget.getBoundingClientRect();
    over = { entry, side: event.clientY < top + height / 2 ? 'before' : 'after' };
  }
</script>

<nav aria-label="Scenes">
  {#if contents.outline.length >= FILTER_FROM || filter}
    <input
      class="field"
      type="search"
      aria-label="Find a scene"
      placeholder="Find a scene"
      bind:value={filter}
    />
  {/if}
  {#if filter && scenes.length === 0}<p class="hint">No scene has those words. Try fewer.</p>{/if}
  <div class="list">
    <VList bind:this={list} data={scenes} getKey={({ entry }) => entry}>
      {#snippet children(scene, at)}
        {#if scenes[at - 1]?.session !== scene.session}
          <h2 class="heading truncated" dir="auto">
            {scene.sessionName ? `${scene.session} · ${scene.sessionName}` : `Session ${scene.session}`}
          </h2>
        {/if}
        <button
          class={['list-button', over?.entry === scene.entry && over.side, { out: scene.leftOut }]}
          aria-current={scene.entry === current ? 'location' : undefined}
          aria-keyshortcuts="Alt+ArrowUp Alt+ArrowDown"
          title="To move this scene, drag it or press Alt ↑ or Alt ↓"
          data-scene={scene.entry}
          draggable={!campaign.view.readOnly}
          onclick={() => campaign.journal.turnTo(scene.entry, scene.order)}
          onkeydown={(event) => onkeydown(event, scene)}
          ondragstart={() => (dragged = scene)}
          ondragover={(event) => ondragover(event, scene)}
          ondrop={() => dragged && over && move(dragged, over.entry, over.side)}
          ondragend={() => (dragged = over = null)}
        >
          <bdi class={['truncated', { hint: !scene.title }]}>{scene.title || `Scene ${scene.scene}`}</bdi>
          <small>{contents.words ? figure(contents.words.scenes[scene.entry] ?? 0) : ''}</small>
          {#if scene.summary}<small class="summary" dir="auto">{scene.summary}</small>{/if}
        </button>
      {/snippet}
    </VList>
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    height: 100%;
  }
  .list {
    flex: 1;
    min-height: 0;
    margin-right: -0.6rem;
  }
  h2 {
    margin: 0;
    padding: 0.7rem 0 0.45rem;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0 0.5rem;
    width: calc(100% - 0.6rem);
    padding: 0.35rem 0.6rem;
    outline-offset: -2px;
  }
  [aria-current] {
    background: var(--hover);
  }
  bdi {
    font: 1.06rem/1.3 var(--prose-font);
  }
  .out bdi {
    text-decoration: line-through;
  }
  small {
    color: var(--quiet);
    font-size: 0.72rem;
  }
  .summary {
    grid-column: 1 / -1;
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
  }
  .before {
    box-shadow: inset 0 2px var(--accent);
  }
  .after {
    box-shadow: inset 0 -2px var(--accent);
  }
</style>

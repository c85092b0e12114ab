<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { counted, figure } from '@shared/words';
  import Guide from '../adventure/Guide.svelte';
  import { useCampaign } from '../campaign/context';
  import { navigation } from '../campaign/navigation.svelte';
  import type { Commands } from '../editor/suggestions';
  import Toolbar from '../editor/Toolbar.svelte';
  import Offer from '../story/Offer.svelte';
  import { perform } from '../ui/actions';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem } from '../ui/menu-item';
  import { toasts } from '../ui/toasts.svelte';
  import type { Binding } from './binding';
  import { caretMenu } from './caret-menu';
  import type { Contents } from './contents.svelte';
  import Manuscript from './Manuscript.svelte';
  import { sectionAt } from './sections';

  const { contents, commands }: { contents: Contents; commands: Commands } = $props();
  const campaign = useCampaign();
  const { journal } = campaign;
  /** How near an end of the page the reader comes, in pixels, before more is fetched. */
  const NEAR = 900;
  /** The bar follows the caret once typing pauses, so that it costs a keystroke nothing. */
  const PAUSE_MS = 150;

  let scroller: HTMLElement | undefined = $state();
  let manuscript: Manuscript | undefined = $state();
  let binding: Binding | undefined = $state.raw();
  let caretIn: string | undefined = $state();
  let beat = $state(0);
  let pause: number | undefined;
  let loading = false;

  const entry = $derived(journal.entries.find(({ id }) => id === caretIn));
  const { words, scene } = $derived(contents);
  const play = $derived(
    commands.actions
      .filter(({ inBar, inMenu, key }) => inBar || inMenu || key === 'n')
      .map((action) => ({ ...action, key: undefined, run: () => (focus(), perform(action)) }))
      .concat({ label: 'Bring out the table', key: undefined, run: () => void (campaign.page = 'table') }),
  );

  /** Puts the caret back where it was, and types `text` there. */
  export function focus(text = ''): void {
    binding?.editor.view.focus();
    if (text) document.execCommand('insertText', false, text);
  }

  /** The caret goes back first, so that the next word is written, and a dialog gives it back on closing. */
  const fromTheText = (item: MenuItem): MenuItem => ({ ...item, run: () => (focus(), item.run()) });

  function oncaret(from: Binding): void {
    binding = from;
    const { doc, selection } = from.editor.state;
    const id = sectionAt(doc, selection.head)?.id;
    if (id !== caretIn)
      contents.order = journal.entries.find((each) => each.id === id)?.order ?? contents.order;
    caretIn = id;
    clearTimeout(pause);
    pause = window.setTimeout(() => from.editor.isDestroyed || beat++, PAUSE_MS);
  }

  /** The browser keeps the reader's place when entries come in above, except at the very top. */
  async function readOn(): Promise<void> {
    if (!scroller || loading) return;
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    const later = journal.later && scrollHeight - scrollTop - clientHeight < NEAR;
    if (!later && !(journal.more && scrollTop < NEAR)) return;
    const before = journal.entries;
    loading = true;
    if (!later && scrollTop === 0) scroller.scrollTop = 1;
    await (later ? journal.loadLater() : journal.loadEarlier());
    await tick();
    loading = false;
    if (journal.entries.length > before.length) await readOn();
  }

  /** With the caret out of sight, the outline and the counts follow what is being read. */
  function followReader(): void {
    if (!binding || !scroller) return;
    const { view, state } = binding.editor;
    const { top, bottom } = scroller.getBoundingClientRect();
    const caret = view.coordsAtPos(state.selection.head).top;
    if (caret > top && caret < bottom) return;
    const openings = [...view.dom.querySelectorAll<HTMLElement>('.opening')];
    const id = openings.findLast((each) => each.getBoundingClientRect().top < top + 120)?.dataset.entry;
    contents.order = journal.entries.find((each) => each.id === id)?.order ?? contents.order;
  }

  function showVersions(): void {
    focus();
    if (entry) campaign.revisions.dialog = { kind: 'versions', entry };
    else toasts.tell('Put the caret in a passage, to see its earlier versions.');
  }

  function showCaret(): void {
    if (!binding || !scroller) return;
    const { view, state } = binding.editor;
    const { top, height } = scroller.getBoundingClientRect();
    scroller.scrollBy({ top: view.coordsAtPos(state.selection.head).top - top - height * 0.6 });
  }

  // The lines break anew when the table comes or goes.
  let beside = untrack(() => campaign.tableBeside);
  $effect(() => {
    if (beside !== campaign.tableBeside) untrack(showCaret);
    beside = campaign.tableBeside;
  });

  let arrived = false;
  $effect(() => {
    const [sought, bound] = [journal.sought, binding];
    if (!bound || (arrived && (!sought || sought.quietly))) return;
    arrived = true;
    untrack(() => {
      bound.show();
      bound.putCaret(sought?.entry);
      bound.editor.view.focus();
      const found = journal.entries.find(({ id }) => id === sought?.entry);
      contents.order = found?.order ?? Infinity;
      // Once the headings and notes have their height.
      void tick().then(() => {
        const opening = found && scroller?.querySelector(`[data-entry="${found.id}"]`);
        if (opening) opening.scrollIntoView({ block: found.kind === 'scene' ? 'start' : 'center' });
        else showCaret();
        // More is fetched once this much has been painted.
        requestAnimationFrame(() => setTimeout(readOn));
      });
    });
  });

  /** A click on the bare paper goes back to the words. */
  function paper(element: HTMLElement): void {
    element.onmousedown = (event): void => {
      if (event.target !== element) return;
      event.preventDefault();
      if (event.clientY > (binding?.editor.view.dom.getBoundingClientRect().bottom ?? 0)) binding?.putCaret();
      focus();
    };
  }
</script>

<section class={['write on-paper', { focus: contents.focus }]} aria-label="Write">
  <h2 class="unseen">Journal</h2>
  <div class="scroller" bind:this={scroller} onscroll={readOn} onscrollend={followReader}>
    <div class="paper" {@attach paper}><Manuscript bind:this={manuscript} {commands} {oncaret} /></div>
  </div>
  <div class="prompts">
    {#if campaign.tableBeside && campaign.view.adventure}<Guide adventure={campaign.view.adventure} />{/if}
    {#if campaign.view.notebook.offer}<Offer offer={campaign.view.notebook.offer} />{/if}
  </div>
  <div class="bar" role="group" aria-label="Status">
    {#if words}
      <button
        class="button plain small counts"
        title="Word counts"
        onclick={() => (navigation.dialog = 'words')}
      >
        <span>{counted(words.scenes[scene?.entry ?? ''] ?? 0, 'word')} in this scene</span>
        <span>{figure(words.today)} today</span>
        <span>{figure(words.total)} in all</span>
      </button>
    {/if}
    <div class="formats">
      {#if binding && !campaign.view.readOnly}
        <Toolbar editor={binding.editor} {beat} wide onpictures={(files) => manuscript?.addPictures(files)} />
      {/if}
    </div>
    {#if campaign.tableBeside}
      <button class="button small" onclick={() => (campaign.turnTo('write'), focus())}>
        Put the table away
      </button>
    {/if}
    {#if binding && !campaign.view.readOnly}
      <Menu label="Play" worded small items={play} />
      <Menu label="Revise" worded small items={caretMenu(binding, entry).map(fromTheText)} />
    {/if}
    <button class="button plain small" onclick={() => (focus(), (navigation.dialog = 'replace'))}>
      Find and replace
    </button>
    <button class="button plain small versions" onclick={showVersions}>Earlier versions</button>
    <button
      class="button plain small"
      aria-pressed={contents.focus}
      onclick={() => (contents.toggleFocus(), focus())}
    >
      Focus
    </button>
  </div>
</section>

<style>
  .write {
    display: flex;
    flex-direction: column;
    height: 100%;
    container: manuscript / inline-size;
  }
  .scroller {
    flex: 1;
    overflow: hidden auto;
    scrollbar-gutter: stable;
  }
  .paper {
    --measure: 40rem;
    --margin: 0rem;
    --side: max(2.4rem, (100% - var(--measure) - var(--margin)) * 0.5);
    min-height: 100%;
    padding: 0 calc(var(--margin) + var(--side)) 60vh var(--side);
    cursor: text;
  }
  @container manuscript (width >= 54rem) {
    .paper {
      --margin: 19rem;
      --side: max(2.4rem, (100% - var(--measure) - var(--margin)) * 0.65);
      padding-right: max(var(--margin) + 1rem, 100% - var(--measure) - var(--side));
    }
    .focus .paper {
      --side: max(2.4rem, min((100% - var(--measure)) * 0.5, 100% - var(--measure) - var(--margin) - 1rem));
    }
  }
  .prompts {
    width: min(100%, 40rem);
    margin-inline: auto;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.1rem;
    padding: 0.25rem 0.8rem;
    background: #e9ddc1;
  }
  .bar :global(.button[aria-haspopup]) {
    border-color: transparent;
    color: var(--quiet);
  }
  .counts {
    gap: 1.1rem;
  }
  .formats {
    display: flex;
    flex: 1 1 auto;
    justify-content: center;
  }
  .formats > :global([role='group'][aria-label]) {
    flex-grow: 0;
  }
  @container manuscript (width < 68rem) {
    .counts > :last-child {
      display: none;
    }
  }
  @container manuscript (width < 40rem) {
    .bar :is(.formats, .counts, .versions, [aria-pressed]) {
      display: none;
    }
  }
  .focus .bar {
    background: none;
  }
  .focus .bar:not(:hover, :focus-within) > :global(:not(:last-child)),
  .focus .paper :global(.note:not(:hover, :focus-within)) {
    opacity: 0;
  }
  .focus .paper :global(.of-result:nth-last-child(1 of .of-result) .note.note.note) {
    opacity: 1;
  }
</style>

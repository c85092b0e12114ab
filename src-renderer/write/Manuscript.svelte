<script lang="ts">
  import { Editor } from '@tiptap/core';
  import { getAllContexts, untrack } from 'svelte';
  import { asText } from '@shared/prose';
  import { keyOf, shortcutFor } from '@shared/shortcuts';
  import { useCampaign } from '../campaign/context';
  import { finishMentions } from '../editor/mentions/extension.svelte';
  import { insertPictures, takingPictures } from '../editor/pictures';
  import { Suggester } from '../editor/suggester.svelte';
  import type { Commands } from '../editor/suggestions';
  import Suggestions from '../editor/Suggestions.svelte';
  import { rollActions } from '../oracles/tables/actions';
  import { SYSTEM } from '../ui/keys';
  import { toasts } from '../ui/toasts.svelte';
  import { Asking, questionAt } from './asking.svelte';
  import { Binding } from './binding';
  import { moveToCaret } from './caret-menu';
  import { preferences } from '../local/preferences.svelte';
  import Chip from './Chip.svelte';
  import { manuscriptExtensions } from './extensions.svelte';
  import { playAtCaret } from './landing';
  import { FROM_JOURNAL, joinAcross, sceneSelection } from './seams';
  import { sectionAt } from './sections';

  interface Props {
    commands: Commands;
    /** Given once the text is on the page, and again at each move of the caret. */
    oncaret: (binding: Binding) => void;
  }

  const { commands, oncaret }: Props = $props();
  const campaign = useCampaign();
  const context = getAllContexts();
  const chipWidth = $derived((400 * preferences.textScale) / 100);
  const EDGES: Record<string, 'start' | 'end'> = {
    Home: 'start',
    End: 'end',
    ...(SYSTEM === 'mac' && { ArrowUp: 'start', ArrowDown: 'end' }),
  };
  const SHIFTS: Record<string, -1 | 1> = { ArrowUp: -1, ArrowDown: 1 };

  let frame: HTMLElement | undefined = $state();
  let live: { binding: Binding; asking: Asking; suggester: Suggester } | undefined = $state.raw();
  /** The caret moves when the lines are broken anew, as by a change of window or text size. */
  let frameSize: DOMRectReadOnly | undefined = $state();
  let chip: Chip | undefined = $state();
  let offer: { question: string | null; written: boolean; left: number; top: number } | null =
    $state.raw(null);
  let secret = $state(false);
  let focused = $state(false);
  let blank = $state(false);
  const listing = $derived(focused && live?.suggester.suggestions.length ? live.suggester : null);

  export function addPictures(files: File[], dropped?: number): boolean {
    const editor = live?.binding.editor;
    if (!editor || files.length === 0) return false;
    void campaign.jobs.track(insertPictures(editor, campaign, files, dropped ?? editor.state.selection.to));
    return true;
  }

  /** A result with no reading yet is given a line for one. */
  function write(entry: string): void {
    if (!live) return;
    const { binding } = live;
    const section = binding.section(entry);
    if (section?.kind === 'result' && section.blocks.length === 0)
      binding.editor.commands.insertContentAt(section.to, { type: 'paragraph' });
    binding.putCaret(entry);
    binding.editor.view.focus();
  }

  const bring = async (entry: string): Promise<void> => live && moveToCaret(live.binding, entry);

  async function swap(): Promise<void> {
    if (!live) return;
    const naming = finishMentions(live.binding.editor);
    if (naming) await naming;
    const question = questionAt(live.binding.editor.state);
    if (live.asking.canTakeBack) live.asking.takeBack();
    else if (!question) toasts.tell('To ask the cards, end the line with a question mark.');
    else if (secret && !campaign.view.seating.behindScreen)
      toasts.refuse('The cards answer in the open, and this passage is secret.');
    else void live.asking.ask(question);
  }

  function takesKey(event: KeyboardEvent): boolean {
    if (!live) return false;
    const { binding, asking } = live;
    const { state, view } = binding.editor;
    const command = SYSTEM === 'mac' ? event.metaKey : event.ctrlKey;
    const shortcut = shortcutFor(event, SYSTEM);
    const way = event.key === 'Backspace' ? -1 : event.key === 'Delete' ? 1 : null;
    const joined = way && joinAcross(state, way);
    const shift = event.altKey && !command && !event.shiftKey && SHIFTS[event.key];
    const edge = command && !event.shiftKey && EDGES[event.key];
    // Up and down move the caret, except straight after a question is typed.
    if (listing?.takesKey(event) || (justTyped && !shift && !edge && chip?.take(event))) return true;
    if (shortcut === 'undo' && asking.canTakeBack) asking.takeBack();
    else if (shortcut === 'undo' || shortcut === 'redo') binding.undoOrRedo(shortcut);
    else if (command && event.key === 'Enter') void swap();
    else if (command && keyOf(event) === 'a') view.dispatch(state.tr.setSelection(sceneSelection(state)));
    else if (edge) void binding.goTo(edge);
    else if (shift) binding.shift(shift);
    else if (joined && joined.apart) toasts.tell(joined.apart);
    else if (joined) view.dispatch(joined.tr.scrollIntoView());
    else if (event.key === 'Escape') view.dom.blur();
    else return false;
    return true;
  }

  let justTyped = false;

  function placeChip(): void {
    if (!live || !frame) return;
    const { state, view } = live.binding.editor;
    const question = live.asking.canTakeBack ? null : questionAt(state);
    if (!question && !live.asking.canTakeBack) return void (offer = null);
    const [caret, box] = [view.coordsAtPos(state.selection.head), frame.getBoundingClientRect()];
    const left = caret.left - box.left + 12;
    const fits = left + chipWidth < box.width + 40;
    offer = {
      question: question && asText(question.words),
      written: question?.to !== state.selection.head,
      left: fits ? left : Math.max(0, box.width - chipWidth),
      top: (fits ? caret.top : caret.bottom + 4) - box.top,
    };
  }

  function begin(element: HTMLElement): () => void {
    const editor = new Editor({
      element: { mount: element },
      extensions: manuscriptExtensions({ campaign, context, write, bring }),
      editable: !campaign.view.readOnly,
      injectCSS: false,
      editorProps: {
        attributes: { role: 'textbox', 'aria-label': 'Manuscript', 'aria-multiline': 'true', dir: 'auto' },
        scrollMargin: 80,
        scrollThreshold: 40,
        handleKeyDown: (_view, event) => takesKey(event),
        ...takingPictures(addPictures),
      },
    });
    const binding = new Binding(editor, campaign);
    const [asking, suggester] = [
      new Asking(binding),
      new Suggester(editor, () => ({ ...commands, more: (typed) => rollActions(campaign, typed) })),
    ];
    live = { binding, asking, suggester };
    editor.on('transaction', ({ transaction }) =>
      untrack(() => {
        // A blur comes while Svelte is taking the page apart.
        if (transaction.getMeta('blur')) return;
        const { doc, selection } = editor.state;
        if (!transaction.getMeta(FROM_JOURNAL) && (transaction.docChanged || transaction.selectionSet)) {
          justTyped = transaction.docChanged;
          asking.moveOn();
        }
        secret = !!sectionAt(doc, selection.head)?.secret;
        blank = doc.content.size <= 4;
        suggester.followCaret();
        placeChip();
        oncaret(binding);
      }),
    );
    binding.show();
    campaign.landing = (give) => playAtCaret(binding, give);
    const stopReceiving = campaign.asked.receiveWith(asking);
    return () => {
      campaign.landing = null;
      stopReceiving();
      // A picture on its way still needs the text that it goes into.
      if (campaign.jobs.busy) void campaign.jobs.settle().then(() => editor.destroy());
      else editor.destroy();
    };
  }

  $effect(() => {
    void campaign.journal.entries;
    untrack(() => live?.binding.show());
  });

  $effect(() => {
    void live?.asking.canTakeBack;
    void frameSize;
    untrack(placeChip);
  });
</script>

<div
  class="manuscript"
  bind:this={frame}
  bind:contentRect={frameSize}
  data-secret={secret || undefined}
  onfocusin={() => (focused = true)}
  onfocusout={() => queueMicrotask(() => (focused = !!frame?.contains(document.activeElement)))}
>
  {#if live && listing?.trigger}
    {const view = $derived(live.binding.editor.view)}
    <Suggestions suggester={listing} box={view.dom} caret={view.coordsAtPos(listing.trigger.from)} />
  {/if}
  <div class="written" {@attach (element) => untrack(() => begin(element))}></div>
  {#if blank}
    <p class="hint">
      Write what happens. Ask the cards with a question, name someone with @, and play with /.
    </p>
  {/if}
  {#if live && offer && focused}
    <div class="offer" style:left="{offer.left}px" style:top="{offer.top}px">
      <Chip bind:this={chip} asking={live.asking} question={offer.question} written={offer.written} {swap} />
    </div>
  {/if}
</div>

<style>
  .manuscript {
    position: relative;
    display: flow-root;
  }
  .written {
    outline: none;
    font: 1.3rem/1.5 var(--prose-font);
    caret-color: var(--accent);
  }
  .written > :global(*) {
    margin-block: 0.8rem 0;
  }
  .written > :global(.opening) {
    position: relative;
    margin: 0;
    font: 0.78rem/1.45 var(--control-font);
    white-space: normal;
  }
  /* No float lies higher than an earlier one, so this unseen one marks the top of its note. */
  .written > :global(.of-result::after) {
    content: '';
    float: left;
    height: 1px;
  }
  /* The words run on until they are a whole note ahead, so that a result is never far from what it led to. */
  .written > :global(:not(.opening) + .of-result) {
    clear: left;
  }
  @container manuscript (width < 40rem) {
    .manuscript .written {
      font-size: 1.13rem;
    }
  }
  .written > :global(.of-scene) {
    clear: both;
    padding-top: 3.6rem;
  }
  .written > :global(:is(.in-secret, .left-out, .reading)) {
    margin-left: -0.9rem;
    padding-left: calc(0.9rem - 2px);
    border-left: 2px solid var(--rule);
  }
  .written > :global(.left-out) {
    border-left-style: dotted;
    color: var(--quiet);
  }
  .written > :global(.in-secret) {
    border-left: 2px dashed var(--secret);
  }
  .written :global(:is(h1, h2):not(.opening *)) {
    font-size: 1.3rem;
  }
  .hint {
    margin-top: 0.5rem;
  }
  .offer {
    position: absolute;
    z-index: 2;
  }
</style>

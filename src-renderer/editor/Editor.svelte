<script lang="ts">
  import { Editor } from '@tiptap/core';
  import { closeHistory } from '@tiptap/pm/history';
  import { tick, untrack, type Snippet } from 'svelte';
  import type { Prose } from '@shared/prose';
  import { clickWithin } from '../ui/press';
  import { extensionsFor } from './extensions';
  import { closeOff, dropBlocks, halvesOf, trimmed } from './halves';
  import { finishMentions } from './mentions/extension.svelte';
  import { insertPictures, takingPictures } from './pictures';
  import { Suggester } from './suggester.svelte';
  import type { Commands } from './suggestions';
  import Suggestions from './Suggestions.svelte';
  import { useSurroundings } from './surroundings';
  import Toolbar from './Toolbar.svelte';

  interface Props {
    /** What it starts with. From then on the editor is the truth. */
    body: Prose;
    /** What it said before that, oldest first, for undo to go back through. */
    earlier?: Prose[];
    label: string;
    placeholder: string;
    /** Takes the focus on appearing: at this point on screen, or at the end. */
    start?: { left: number; top: number } | 'end';
    commands?: Commands;
    /** The writing is a secret, and so is any subject that is made in it. */
    secret?: boolean;
    onchange: (body: Prose) => void;
    /** Gives true for a key that it has dealt with. */
    onkey?: (event: KeyboardEvent, editor: Editor) => boolean;
    onleave?: () => unknown;
    /** Gives it a Done button, and is told of that or of Esc. */
    ondone?: () => void;
    /** Buttons beside the toolbar. */
    children?: Snippet;
  }

  const {
    body,
    earlier = [],
    label,
    placeholder,
    start,
    commands,
    secret,
    onchange,
    onkey,
    onleave,
    ondone,
    children,
  }: Props = $props();
  const campaign = useSurroundings();

  let frame: HTMLElement | undefined = $state();
  let editor: Editor | undefined = $state.raw();
  let beat = $state(0);
  let focused = $state(false);
  let empty = $state(true);
  /** Settles when every picture that is on its way is in the text. */
  let arriving: Promise<unknown> | null = $state.raw(null);
  let suggester: Suggester | undefined = $state.raw();
  const listing = $derived(focused && suggester?.suggestions.length ? suggester : null);

  export function focus(): void {
    editor?.view.focus();
  }

  export function setBody(to: Prose): void {
    editor?.chain().setMeta('addToHistory', false).setContent(docOf(to)).run();
  }

  /** Null unless a picture is on its way, or a mention is waiting for its new subject. */
  export function pending(): Promise<unknown> | null {
    const naming = editor ? finishMentions(editor) : null;
    return arriving ? Promise.all([arriving, naming]) : naming;
  }

  /** Starts a paragraph for what is typed next. Call the result once, for the number of blocks then above it. */
  export function carryOnBelow(): (() => number) | undefined {
    return editor && closeOff(editor);
  }

  /** Takes out the first blocks, and leaves the caret and any open `@` where they are in the rest. */
  export function dropFirst(blocks: number): void {
    editor?.view.dispatch(dropBlocks(editor.state, blocks));
  }

  /** What lies before the caret, and what after it. */
  export function halves(): [Prose, Prose] | undefined {
    return editor && halvesOf(editor.state);
  }

  function docOf(prose: Prose): { type: 'doc'; content: Prose } {
    return { type: 'doc', content: prose.length > 0 ? prose : [{ type: 'paragraph' }] };
  }

  function bodyOf(from: Editor): Prose {
    return trimmed(from.state.doc.toJSON().content as Prose);
  }

  function handleKeyDown(event: KeyboardEvent, within: Editor): boolean {
    if (listing?.takesKey(event) || onkey?.(event, within)) return true;
    if (event.key === 'Escape') finish();
    return event.key === 'Escape';
  }

  function finish(): void {
    (document.activeElement as HTMLElement).blur();
    ondone?.();
  }

  export function addPictures(files: File[], dropped?: number): boolean {
    if (!editor || files.length === 0) return false;
    const inserted = insertPictures(editor, campaign, files, dropped ?? editor.state.selection.to);
    const all = campaign.jobs.track(
      Promise.all([arriving, inserted]).finally(() => {
        if (arriving === all) arriving = null;
      }),
    );
    arriving = all;
    focus();
    return true;
  }

  function mount(element: HTMLElement): () => void {
    const made: Editor = untrack(
      () =>
        new Editor({
          element: { mount: element },
          content: docOf(earlier[0] ?? body),
          extensions: extensionsFor(campaign),
          injectCSS: false,
          editorProps: {
            attributes: {
              role: 'textbox',
              'aria-label': label,
              'aria-multiline': 'true',
              'aria-placeholder': placeholder,
              dir: 'auto',
            },
            handleKeyDown: (_view, event) => handleKeyDown(event, made),
            ...takingPictures(addPictures),
          },
          // What is done to a selection is a step of its own, however soon after the typing it comes.
          onSelectionUpdate: ({ editor: { state, view } }) =>
            state.selection.empty || view.dispatch(closeHistory(state.tr)),
          onUpdate: () => onchange(bodyOf(made)),
        }),
    );
    for (const wording of untrack(() => [...earlier, body].slice(1))) {
      made.commands.setContent(docOf(wording), { emitUpdate: false });
      made.view.dispatch(closeHistory(made.state.tr));
    }
    const own: Suggester = new Suggester(made, () => commands);
    const follow = (): void =>
      untrack(() => {
        own.followCaret();
        empty = made.state.doc.content.size <= 2 && made.isActive('paragraph');
        beat++;
      });
    // Focus and blur make transactions too, and a blur comes while Svelte is taking the page apart.
    made.on('transaction', ({ transaction }) => void (transaction.getMeta('blur') || follow()));
    follow();
    editor = made;
    suggester = own;
    untrack(() => {
      if (!start) return;
      const at = start === 'end' ? undefined : made.view.posAtCoords(start)?.pos;
      made.commands.setTextSelection(at ?? made.state.doc.content.size);
      made.view.focus();
      // Once the toolbar is drawn. A click already has its place in view, which a long passage would lose.
      if (start === 'end')
        void tick().then(() => frame?.lastElementChild?.scrollIntoView({ block: 'nearest' }));
    });
    // A picture on its way still needs the text that it goes into.
    return () => (arriving ? void arriving.finally(() => made.destroy()) : made.destroy());
  }

  /** A file dialog or another window takes the focus too, but leaves the active element where it was. */
  function onfocusout(): void {
    setTimeout(() => {
      if (!isLeft()) return;
      void campaign.jobs.track(leave());
      void fold();
    });
  }

  async function fold(): Promise<void> {
    await clickWithin(document.body);
    if (isLeft()) focused = false;
  }

  const isLeft = (): boolean => !!frame?.isConnected && !frame.contains(document.activeElement);

  /** A click elsewhere, such as on Undo or Export, must find the writing already handed over. */
  async function leave(): Promise<void> {
    await clickWithin(frame?.closest('[data-entries]'));
    const waiting = frame?.isConnected && pending();
    if (waiting) await waiting;
    if (isLeft()) await onleave?.();
  }
</script>

<div
  class={['editor', { focused }]}
  bind:this={frame}
  data-secret={secret || undefined}
  onfocusin={() => (focused = true)}
  {onfocusout}
>
  {#if editor && listing?.trigger}
    <Suggestions
      suggester={listing}
      box={editor.view.dom}
      caret={editor.view.coordsAtPos(listing.trigger.from)}
    />
  {/if}
  <div class="sheet prose">
    {#if empty}<span class="placeholder" aria-hidden="true">{placeholder}</span>{/if}
    <div class="written" {@attach mount}></div>
  </div>
  {#if arriving}
    <label class="row hint arriving">Adding the picture…<progress></progress></label>
  {/if}
  {#if editor && (focused || !empty)}
    <div class="tools">
      <Toolbar {editor} {beat} onpictures={addPictures} />
      {@render children?.()}
      {#if ondone}<button class="button small" onclick={finish}>
          Done<kbd aria-hidden="true">Esc</kbd>
        </button>{/if}
    </div>
  {/if}
</div>

<style>
  .editor {
    border: 1px solid var(--edge);
    border-radius: 0.6rem;
    background: var(--raised);
  }
  .focused {
    border-color: var(--accent);
  }
  .sheet {
    position: relative;
    max-height: var(--tallest, none);
    overflow-y: auto;
  }
  .sheet > :global(*) {
    padding: var(--padding, 0.55rem 0.75rem);
    outline: none;
  }
  .placeholder {
    position: absolute;
    inset: 0;
    overflow: hidden;
    color: var(--quiet);
    font-size: 0.95em;
    line-height: 1.53;
    white-space: nowrap;
    text-overflow: ellipsis;
    pointer-events: none;
  }
  .arriving {
    padding: 0.2rem 0.75rem 0.4rem;
  }
  progress {
    flex: 1;
    min-width: 0;
    accent-color: var(--accent);
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.2rem;
    padding: 0 0.35rem 0.35rem;
    font-family: var(--control-font);
    scroll-margin: 0.5rem;
  }
</style>

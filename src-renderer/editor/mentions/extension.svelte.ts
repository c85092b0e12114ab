import { Extension, type Editor } from '@tiptap/core';
import { Plugin, type PluginView } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { mount, unmount, untrack } from 'svelte';
import { namedOf, wordsShown } from '@shared/names';
import type { Surroundings } from '../surroundings';
import ChoiceList from './ChoiceList.svelte';
import { Chooser } from './chooser.svelte';
import { hasSigns, instruct, signsPlugin } from './signs';

const CHOOSERS = new WeakMap<Editor, Chooser>();

/** Deals with any `@` that is still open. Null unless a name must wait for its new subject before it is sent. */
export function finishMentions(editor: Editor): Promise<unknown> | null {
  const chooser = CHOOSERS.get(editor);
  chooser?.settle();
  return chooser?.pending ?? null;
}

/** Turns `@` and a name into a mention. It brings its own list and keys, so an editor need only include it. */
export function mentioning(campaign: Surroundings): Extension {
  return Extension.create({
    name: 'mentioning',
    addProseMirrorPlugins() {
      const { editor } = this;
      const chooser = new Chooser(editor, campaign);
      CHOOSERS.set(editor, chooser);
      const listing = new Plugin({
        view: (view) => listingView(view, chooser, campaign),
        props: {
          // These come before the editor's own keys, among which is what Enter does.
          handleDOMEvents: {
            keydown(_view, event) {
              if (!chooser.takesKey(event)) return false;
              event.preventDefault();
              event.stopPropagation();
              return true;
            },
            // Another window may have taken the focus only for a moment.
            blur: () => void (document.hasFocus() && chooser.filter === null && queueMicrotask(settle)),
            compositionend: () => void setTimeout(look),
          },
        },
      });
      const settle = (): unknown => editor.isDestroyed || chooser.settle();
      const look = (): unknown =>
        !editor.isDestroyed && hasSigns(editor.state) && editor.view.dispatch(instruct(editor.state, 'look'));
      return [
        signsPlugin(
          () => namedOf(campaign.subjects),
          () => editor.view.composing,
        ),
        listing,
      ];
    },
  });
}

function listingView(view: EditorView, chooser: Chooser, campaign: Surroundings): PluginView {
  let list: ReturnType<typeof mount> | undefined;
  // ProseMirror draws a mention once, so one that is being edited is renamed by hand.
  const stop = $effect.root(() => {
    $effect(() => {
      void campaign.subjects;
      for (const chip of view.dom.querySelectorAll<HTMLElement>('[data-mention]:not([data-typed])')) {
        const label = chip.textContent;
        const words = wordsShown({ label }, campaign.subject(chip.dataset.mention ?? '')?.name);
        if (words !== label) chip.textContent = words;
      }
    });
  });
  return {
    update: () =>
      untrack(() => {
        chooser.follow();
        const target = view.dom.parentElement;
        if (chooser.sign && target) list ??= mount(ChoiceList, { target, props: { chooser, view } });
      }),
    destroy(): void {
      stop();
      if (list) void unmount(list);
    },
  };
}

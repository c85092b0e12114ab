import { Extension } from '@tiptap/core';
import { closeHistory } from '@tiptap/pm/history';
import { Plugin, TextSelection } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import type { Surroundings } from '../surroundings';
import { holds, offerCorrections, type Mistake } from './corrections';
import { Speller } from './speller.svelte';
import { Underlines, type Underline } from './underlines';

export function spelling(campaign: Surroundings): Extension {
  const view = (editor: EditorView): { destroy: () => void } => {
    const speller = new Speller(campaign);
    const underlines = new Underlines(editor.dom, speller);
    const mistakeOf = (found?: Underline): Mistake | undefined => found && mistakeIn(editor, found);
    const stop = offerCorrections(
      {
        element: editor.dom,
        at: (x, y) =>
          mistakeOf(
            underlines
              .all()
              .find(({ range }) => [...live(range).getClientRects()].some((box) => holds(box, x, y))),
          ),
        next: async () => mistakeOf(await underlines.next()),
      },
      speller,
    );
    return { destroy: () => (stop(), underlines.stop()) };
  };
  return Extension.create({ name: 'spelling', addProseMirrorPlugins: () => [new Plugin({ view })] });
}

function live({ startContainer, startOffset, endContainer, endOffset }: StaticRange): Range {
  const range = new Range();
  range.setStart(startContainer, startOffset);
  range.setEnd(endContainer, endOffset);
  return range;
}

function mistakeIn(view: EditorView, { word, range }: Underline): Mistake {
  const from = view.posAtDOM(range.startContainer, range.startOffset);
  const to = view.posAtDOM(range.endContainer, range.endOffset);
  const was = view.state.doc.textBetween(from, to);
  return {
    word,
    show() {
      view.focus();
      view.dispatch(
        view.state.tr.setSelection(TextSelection.create(view.state.doc, from, to)).scrollIntoView(),
      );
      const { left, top, bottom } = view.coordsAtPos(from, 1);
      return new DOMRect(left, top, 0, bottom - top);
    },
    // The selection has followed the word, if the text around it has changed meanwhile.
    replace(text) {
      const { selection, doc, tr } = view.state;
      if (doc.textBetween(selection.from, selection.to) === was)
        view.dispatch(closeHistory(tr.insertText(text)).setMeta('uiEvent', 'correction'));
    },
  };
}

import type { Editor } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { Selection, type EditorState, type Transaction } from '@tiptap/pm/state';
import type { Prose } from '@shared/prose';
import { followPosition } from './follow-position';

/** Without the space or the empty paragraph at the parting. A list, a quote or a table stays whole, in the second. */
export function halvesOf({ doc, selection: { $from } }: EditorState): [Prose, Prose] {
  if ($from.depth !== 1) return [blocksOf(doc.cut(0, $from.before(1))), blocksOf(doc.cut($from.before(1)))];
  const spaces = (text: string | undefined, pattern: RegExp): number =>
    pattern.exec(text ?? '')?.[0].length ?? 0;
  const end = $from.pos - spaces($from.nodeBefore?.text, / +$/);
  const start = $from.pos + spaces($from.nodeAfter?.text, /^ +/);
  return [
    blocksOf(doc.cut(0, end === $from.start() ? $from.before() : end)),
    blocksOf(doc.cut(start === $from.end() ? $from.after() : start)),
  ];
}

/** Puts the caret in a new last paragraph. The result stops following edits, and counts the blocks above it. */
export function closeOff(editor: Editor): () => number {
  const { tr, doc, schema } = editor.state;
  const end = doc.content.size;
  tr.insert(end, schema.node('paragraph'));
  editor.view.dispatch(tr.setSelection(Selection.atEnd(tr.doc)).setMeta('addToHistory', false));
  const moved = followPosition(editor, end, 1);
  return () => editor.state.doc.resolve(moved()).indexAfter(0);
}

/** Without the empty paragraphs at its end. */
export function trimmed(blocks: Prose): Prose {
  return blocks.slice(0, blocks.findLastIndex((block) => block.type !== 'paragraph' || block.content) + 1);
}

export function dropBlocks({ tr, doc }: EditorState, blocks: number): Transaction {
  return tr.delete(0, doc.resolve(0).posAtIndex(blocks)).setMeta('addToHistory', false);
}

function blocksOf(doc: Node): Prose {
  return (doc.toJSON().content ?? []) as Prose;
}

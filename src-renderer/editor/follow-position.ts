import type { Editor, EditorEvents } from '@tiptap/core';

/** Keeps a position in step with edits, until the result is called for it. `side` is where it stays of text put in at it. */
export function followPosition(editor: Editor, at: number, side: -1 | 1): () => number {
  const follow = ({ transaction, appendedTransactions }: EditorEvents['transaction']): void => {
    for (const { mapping } of [transaction, ...appendedTransactions]) at = mapping.map(at, side);
  };
  editor.on('transaction', follow);
  return () => {
    editor.off('transaction', follow);
    return at;
  };
}

import type { Editor } from '@tiptap/core';
import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import { Selection } from '@tiptap/pm/state';

/** The table commands need these, but no cell ever spans another or has a width. */
const fixed = <T>(value: T): { default: T; rendered: false; parseHTML: () => T } => ({
  default: value,
  rendered: false,
  parseHTML: () => value,
});
const simple = {
  content: 'paragraph+',
  addAttributes: () => ({ colspan: fixed(1), rowspan: fixed(1), colwidth: fixed(null) }),
};

/** Enter goes to the cell below, and from the last row out of the table. */
function goDown(editor: Editor): boolean {
  const { $from: caret } = editor.state.selection;
  if (caret.depth < 4 || !caret.node(-1).type.spec.tableRole) return false;
  const below = caret.node(-3).maybeChild(caret.index(-3) + 1);
  const after = caret.after(-3);
  if (!below && !editor.state.doc.nodeAt(after)?.isTextblock)
    return editor.commands.insertContentAt(after, { type: 'paragraph' });
  const row = editor.state.doc.resolve(caret.after(-2) + 1);
  const to = below ? editor.state.doc.resolve(row.posAtIndex(caret.index(-2))) : row;
  return editor.chain().setTextSelection(Selection.near(to).from).scrollIntoView().run();
}

export const tableNodes = [
  Table.extend({
    // The library sizes a table with inline styles, which the content security policy refuses.
    renderHTML: () => ['div', { class: 'table' }, ['table', ['tbody', 0]]],
    addNodeView: () => null,
    addKeyboardShortcuts() {
      return { ...this.parent?.(), Enter: ({ editor }) => goDown(editor) };
    },
  }),
  TableRow,
  TableHeader.extend(simple),
  TableCell.extend(simple),
];

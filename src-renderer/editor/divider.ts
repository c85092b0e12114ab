import { InputRule, Node } from '@tiptap/core';
import { TextSelection, type Transaction } from '@tiptap/pm/state';

/** Puts a divider in place of the selection, and leaves the caret on a line below it. */
export function insertDivider(tr: Transaction): boolean {
  const { divider, paragraph } = tr.doc.type.schema.nodes;
  if (!divider || !paragraph || tr.selection.$from.node(-1)?.type.spec.tableRole) return false;
  tr.deleteSelection();
  const { $from: caret } = tr.selection;
  if (!caret.parent.isTextblock) tr.insert(caret.pos, paragraph.create());
  else if (caret.parentOffset > 0)
    tr.split(caret.pos, 1, caret.nodeAfter ? undefined : [{ type: paragraph }]);
  const line = caret.parent.isTextblock ? tr.selection.$from.before() : caret.pos;
  const around = tr.doc.resolve(line);
  // An item of a list has to begin with a paragraph.
  const fits = around.parent.canReplaceWith(around.index(), around.index(), divider);
  const blocks = [...(fits ? [] : [paragraph.create()]), divider.create()];
  tr.insert(line, blocks).setSelection(TextSelection.create(tr.doc, line + (fits ? 2 : 4)));
  return true;
}

export const divider = Node.create({
  name: 'divider',
  group: 'block',
  parseHTML: () => [{ tag: 'hr' }],
  renderHTML: () => ['hr'],
  renderText: () => '* * *',
  addInputRules: () => [
    new InputRule({
      // Two hyphens may be a dash by now.
      find: /^(?:\* \* \*|\*\*\*\s|---|—-|___\s)$/,
      handler: ({ state: { tr }, range }) => {
        if (tr.selection.$from.nodeAfter || tr.selection.$from.node(-1).type.spec.tableRole) return null;
        insertDivider(tr.delete(range.from, range.to));
      },
    }),
    new InputRule({
      // The first star of "* * *" has begun a list by now, or added an item to the one above.
      find: /^\* \*$/,
      handler: ({ state: { tr }, chain }) => {
        const { $from: caret } = tr.selection;
        const item = caret.node(-1);
        if (caret.nodeAfter || item.type.name !== 'listItem' || item.childCount > 1) return null;
        chain()
          .liftListItem('listItem')
          .command(() => insertDivider(tr.delete(tr.selection.$from.start(), tr.selection.from)))
          .run();
      },
    }),
  ],
});

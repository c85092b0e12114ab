import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';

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

export const tableNodes = [
  Table.extend({
    // The library sizes a table with inline styles, which the content security policy refuses.
    renderHTML: () => ['div', { class: 'table' }, ['table', ['tbody', 0]]],
    addNodeView: () => null,
  }),
  TableRow,
  TableHeader.extend(simple),
  TableCell.extend(simple),
];

import type { Prose } from '../prose';

const SIGNS = { bold: 'b', italic: 'i', strike: 's' };

function inline(each): string {
  if (each.type === 'hardBreak') return '⏎';
  const text = each.type === 'text' ? each.text : `@${each.attrs.id}:${each.attrs.label}`;
  return each.marks?.length ? `${each.marks.map(({ type }) => SIGNS[type]).join('')}{${text}}` : text;
}

/** Prose on one line: `h1(Title) ¶ ul(a ¶ ol3(b) • c) ¶ table(^Head, ^Head / cell, cell)`. */
export function sketch(prose: Prose): string {
  const items = (list) => list.content.map((item) => sketch(item.content)).join(' • ');
  const cell = ({ type, content }) => (type === 'tableHeader' ? '^' : '') + sketch(content);
  const blocks = {
    paragraph: (block) => (block.content ?? []).map(inline).join(''),
    heading: (block) => `h${block.attrs.level}(${blocks.paragraph(block)})`,
    blockquote: (block) => `quote(${sketch(block.content)})`,
    bulletList: (block) => `ul(${items(block)})`,
    orderedList: (block) => `ol${block.attrs.start}(${items(block)})`,
    picture: (block) => `picture(${block.attrs.picture}: ${block.attrs.alt})`,
    divider: () => '⁂',
    table: (block) => `table(${block.content.map((row) => row.content.map(cell).join(', ')).join(' / ')})`,
  };
  return prose.map((block) => blocks[block.type](block)).join(' ¶ ');
}

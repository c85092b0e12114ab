import type { ShownResult } from '@shared/journal';
import { shownCaption } from '@shared/pictures';
import { inlineText, isHeaderRow } from '@shared/prose';
import type { Block, Inline, ListItem, Prose, TableRow } from '@shared/prose';
import { hasMark, printable, resultLines } from '../wording';

/** How one kind of Markdown file writes what is not text. */
export interface Dialect {
  /** How many levels of heading lie above the player's own. */
  depth: number;
  mention(id: string, name: string): string;
  /** Null if the picture is lost. */
  picture(name: string, alt: string): string | null;
}

/** Two trailing spaces are Markdown's line break. */
const BREAK = '  \n';

/** What a player typed stays text, in CommonMark and in the common extensions of it. */
export function escape(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>#|~$^]|&(?=#?\w+;)|%(?=%)|=(?==)/g, '\\$&');
}

export function addressOf(path: string): string {
  return path.replace(/[^\p{L}\p{N}./-]/gu, (sign) =>
    Buffer.from(sign).toString('hex').replace(/../g, '%$&'),
  );
}

export function proseMarkdown(prose: Prose, dialect: Dialect): string {
  let other = false;
  return prose
    .filter((block) => block.type !== 'paragraph' || block.content?.some((each) => inlineText(each).trim()))
    .map((block, index, blocks) => {
      // Two lists in a row would run together, unless their markers differ.
      other = blocks[index - 1]?.type === block.type && !other;
      return blockMarkdown(block, dialect, other);
    })
    .filter(Boolean)
    .join('\n\n');
}

export function resultMarkdown(result: ShownResult, dialect: Dialect, pictures = ''): string {
  const [title = '', ...lines] = resultLines(result).map((line) => inlineMarkdown(line, dialect));
  return indented([title, pictures, ...lines].filter(Boolean).join(BREAK), '> ', '> ');
}

function blockMarkdown(block: Block, dialect: Dialect, other: boolean): string {
  const list = (items: ListItem[], marker: (index: number) => string): string =>
    items
      .map((item, index) => {
        const first = `${marker(index)} `;
        return indented(proseMarkdown(item.content, dialect), first, ' '.repeat(first.length));
      })
      .join('\n');
  switch (block.type) {
    case 'paragraph':
      return inlineMarkdown(block.content ?? [], dialect);
    case 'heading': {
      const text = inlineMarkdown(block.content ?? [], dialect).replaceAll(BREAK, ' ');
      return text && `${'#'.repeat(dialect.depth + block.attrs.level)} ${text}`;
    }
    case 'blockquote':
      return indented(proseMarkdown(block.content, dialect), '> ', '> ');
    case 'bulletList':
      return list(block.content, () => (other ? '*' : '-'));
    case 'orderedList':
      return list(block.content, (index) => `${Math.max(0, block.attrs.start) + index}${other ? ')' : '.'}`);
    case 'picture': {
      const caption = shownCaption(block.attrs.alt);
      return dialect.picture(block.attrs.picture, caption) ?? guardStart(escape(caption));
    }
    case 'divider':
      return '* * *';
    case 'table':
      return tableMarkdown(block.content, dialect);
  }
}

/** Markdown has no table without a head, so one that has none is given an empty one. */
function tableMarkdown(rows: TableRow[], dialect: Dialect): string {
  const width = rows.reduce((most, row) => Math.max(most, row.content.length), 0);
  const line = (cells: string[]): string =>
    `| ${Array.from({ length: width }, (_, at) => cells[at] ?? '').join(' | ')} |`;
  const lines = rows.map((row) =>
    line(
      row.content.map(({ content }) =>
        proseMarkdown(content, dialect)
          .replace(/ *\n+/g, '<br>')
          // The bar in a wikilink is the only one that is not escaped yet.
          .replace(/\\.|\|/g, (sign) => (sign === '|' ? '\\|' : sign)),
      ),
    ),
  );
  const head = isHeaderRow(rows[0]) ? lines.shift() : line([]);
  return [head, line(Array(width).fill('---')), ...lines].join('\n');
}

function indented(text: string, first: string, rest: string): string {
  return text
    .split('\n')
    .map((line, index) => (index === 0 ? first : line ? rest : rest.trimEnd()) + line)
    .join('\n');
}

interface Run {
  text: string;
  bold: boolean;
  italic: boolean;
  strike: boolean;
}

function inlineMarkdown(inlines: Inline[], dialect: Dialect): string {
  const runs: Run[] = [];
  for (const inline of inlines) {
    const [bold, italic] = [hasMark(inline, 'bold'), hasMark(inline, 'italic')];
    const strike = hasMark(inline, 'strike');
    const text =
      inline.type === 'mention'
        ? dialect.mention(inline.attrs.id, inline.attrs.label)
        : escape(inlineText(inline));
    const last = runs.at(-1);
    // After an exclamation mark, a link would become a picture.
    if (last && text.startsWith('[')) last.text = last.text.replace(/!$/, '\\!');
    if (last?.bold === bold && last.italic === italic && last.strike === strike) last.text += text;
    else if (text) runs.push({ text, bold, italic, strike });
  }
  return runs
    .map((run, index) => emphasised(run, runs[index - 1], runs[index + 1]))
    .join('')
    .split('\n')
    .map((line) => guardStart(line.trim()))
    .filter(Boolean)
    .join(BREAK);
}

/** Asterisks only count as emphasis in some company, such as not between a letter and a comma. Tags always do. */
function emphasised({ text, bold, italic, strike }: Run, before?: Run, after?: Run): string {
  const core = text.trim();
  if (!core || (!bold && !italic && !strike)) return text;
  const [lead, trail] = [text.slice(0, text.indexOf(core)), text.slice(text.trimEnd().length)];
  const suits = (inside: string, outside: string, neighbour?: Run): boolean =>
    !outside.trim() ||
    (!neighbour?.bold &&
      !neighbour?.italic &&
      !neighbour?.strike &&
      ((/[\p{L}\p{N}]/u.test(inside) && !(strike && (bold || italic))) || /\p{P}/u.test(outside)));
  if (
    suits(core.slice(0, 1), lead || (before?.text.slice(-1) ?? ''), before) &&
    suits(core.slice(-1), trail || (after?.text.slice(0, 1) ?? ''), after)
  ) {
    const stars = '*'.repeat(2 * Number(bold) + Number(italic));
    return lead + stars + (strike ? `~~${core}~~` : core) + stars + trail;
  }
  const struck = strike ? `<s>${core}</s>` : core;
  const slanted = italic ? `<em>${struck}</em>` : struck;
  return lead + (bold ? `<strong>${slanted}</strong>` : slanted) + trail;
}

/** A line that starts like a list, a rule or an underline would become one. */
function guardStart(line: string): string {
  return line.replace(/^[-+=:]/, '\\$&').replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');
}

import { sectionsOfHtml } from '@shared/markup/html';
import { sectionsOfMarkdown } from '@shared/markup/markdown';
import { proseOfSections, type Links, type Section } from '@shared/markup/sections';
import { runsOn } from '@shared/markup/wrapped';
import type { Block, Inline, Prose, TableRow } from '@shared/prose';

interface Clipboard {
  text: string;
  html: string;
}

/** Any one of these is too unlikely in ordinary prose to be chance. A lone `*`, `#` or `-` is not among them. */
const MARKDOWN = [
  /^(?:#{2,6} +\S|# +[^\p{Ll}\p{N}\s]|# +\S.*\n\n)/mu,
  /^[ \t]*([-*+]) +[^\s*-].*\n(?:[ \t]+\S.*\n)*\n?[ \t]*\1 +[^\s*-]/m,
  /^[ \t]*\d{1,2}[.)] +\S.*\n(?:[ \t]+\S.*\n)*\n?[ \t]*\d{1,2}[.)] +\S/m,
  /^> ?[\p{L}\p{P}]/mu,
  /^(?=.*\|)[ |:]*-[ |:-]*$|^```/m,
  /\[\[[^[\]\n]+\]\]|\[[^[\]\n]+\]\((?:https?:[^\s)]+|[^\s)]+\.\w{2,4})\)/,
  /(?<=^|[\s(“"‘—])(\*{1,3}|_{1,2}|~~)[\p{L}“"‘][^*_~\n]{0,500}(?<=\S)\1(?=$|[\s.,;:!?)”"’—])/mu,
];

export function proseOfClipboard({ text: raw, html }: Clipboard, links: Links): Prose {
  const text = raw.replace(/\r\n?|[\u2028\u2029]/g, '\n');
  const rich = proseOf(sectionsOfHtml(html, links));
  // Some editors give Markdown as HTML too, with a paragraph or a line for each line of it.
  const isRich = rich.length > 0 && !(rich.every(isPlain) && (isMarkdown(text) || /<pre\b/i.test(html)));
  return withEdges(isRich ? rich : proseOfText(text, links), text);
}

function proseOfText(text: string, links: Links): Prose {
  // A word processor's lists, as plain text.
  const listed = text.replace(
    /^([ \t]*)(?:[•◦▪·‣][ \t]+|(\d{1,2}[.)])\t)/gm,
    (_, margin, number = '-') => `${margin}${number} `,
  );
  const table = tableOf(listed);
  if (table) return [table];
  if (!isMarkdown(listed)) return plainProse(text);
  // The stars in 2*3*4 and d**n are not emphasis.
  const starred = listed.replace(/(?<=[\p{L}\p{N}])\*+(?=[\p{L}\p{N}])/gu, (stars) =>
    '\\*'.repeat(stars.length),
  );
  return proseOf(sectionsOfMarkdown(starred, links));
}

const isMarkdown = (text: string): boolean => MARKDOWN.some((sign) => sign.test(text));

const isPlain = (block: Block): boolean =>
  block.type === 'paragraph' && !block.content?.some((each) => each.type === 'mention' || 'marks' in each);

/** The highest heading that was copied becomes the first level. */
function proseOf(sections: Section[]): Prose {
  return proseOfSections(
    sections,
    sections.reduce((least, { level }) => Math.min(least, level || 6), 6),
  );
}

/** A few words keep the spaces around them, which part them from those already there. */
function withEdges(prose: Prose, text: string): Prose {
  const [only, ...more] = prose;
  if (only?.type !== 'paragraph' || more.length > 0) return prose;
  const space = (there: boolean): Inline[] => (there ? [{ type: 'text', text: ' ' }] : []);
  return [
    {
      ...only,
      content: [...space(text.startsWith(' ')), ...(only.content ?? []), ...space(text.endsWith(' '))],
    },
  ];
}

/** Rows from a spreadsheet. A tab that only indents a paragraph makes no column. */
function tableOf(text: string): Block | null {
  const rows = text
    .replace(/(?<!\n)\n+$/, '')
    .split('\n')
    .map((line) => line.split('\t'));
  const width = rows[0]?.length ?? 0;
  if (rows.length < 2 || width < 2 || rows.some((row) => row.length !== width)) return null;
  if (rows.every(([first]) => !first)) return null;
  const content = rows.map((row): TableRow => ({
    type: 'tableRow',
    content: row.map((cell) => ({
      type: 'tableCell',
      content: [
        { type: 'paragraph', content: cell.trim() ? [{ type: 'text', text: cell.trim() }] : undefined },
      ],
    })),
  }));
  return { type: 'table', content };
}

/** Where blank lines part the paragraphs, a single line end is a break, as in verse. Elsewhere it ends one. */
function plainProse(text: string): Prose {
  const stanzas = text.trim().split(/\n\s*\n/);
  return stanzas.flatMap((stanza) => {
    const lines = unwrapped(stanza.split('\n'));
    const paragraphs = stanzas.length > 1 && !lines.some(isDivider) ? [lines] : lines.map((line) => [line]);
    return paragraphs.map((some): Block => {
      if (some.every(isDivider)) return { type: 'divider' };
      const content = some.flatMap((line): Inline[] => [{ type: 'hardBreak' }, { type: 'text', text: line }]);
      return { type: 'paragraph', content: content.slice(1) };
    });
  });
}

const isDivider = (line: string): boolean => /^([*_-])(?: *\1){2,}$/.test(line);

function unwrapped(lines: string[]): string[] {
  const joins = runsOn(lines);
  return lines
    .map((line, at) => line.trim() + (!joins[at] ? '\n' : /\S[-—]$/.test(line.slice(-2)) ? '' : ' '))
    .join('')
    .split('\n')
    .filter(Boolean);
}

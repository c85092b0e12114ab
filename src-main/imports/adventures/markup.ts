import MarkdownIt from 'markdown-it';
import { GAME_IDS } from '@shared/games';
import { keyOf } from '../../engine/campaign/adventure/stat-blocks';
import { RULES } from '../../engine/games';

/** What one line of an adventure file is, whatever is round it. The reader and the writer both go by this. */
export type Markup =
  | { type: 'blank' | 'rule' }
  | { type: 'heading'; level: number; text: string }
  | { type: 'quote'; text: string }
  | { type: 'field'; label: string; value: string }
  | ChoiceMarkup
  /** `stray` is the label of what looks like a field, but is none. `unbulleted` is the choice that it may be, and `picture` the file that it may show. */
  | { type: 'text'; text: string; stray?: string; unbulleted?: ChoiceMarkup; picture?: string };

interface ChoiceMarkup {
  type: 'choice';
  label: string;
  target: string;
}

const OWN_LABELS = [
  'Game',
  'Author',
  'Start',
  'Format',
  'Role',
  'Brings in',
  'Advances',
  'When',
  'Segments',
  'New scene',
  'Ending',
];

const LABELS = new Map(
  [
    ...OWN_LABELS,
    ...GAME_IDS.flatMap((game) => {
      const { character, item, scene } = RULES[game].statBlocks;
      return [character, item, scene].flatMap(({ fields }) => fields.map(({ label }) => label));
    }),
  ].map((label) => [keyOf(label), label]),
);

export const TIP = /^\[!tip\]\s*/i;
export const CONDITION = /\((?=(?:if|unless) )/i;
const ARROW = /--?>|[–—=]>|→/g;

/** Only a line's outermost block matters. What is inside it is kept as it was typed. */
const markdown = new MarkdownIt('zero', { maxNesting: 1 })
  .enable(['heading', 'blockquote', 'list'])
  .disable('inline');

/** "#Title" and "• Item" are not Markdown, but can mean nothing else. */
const mended = (text: string): string => text.replace(/^#+(?=\p{L})/u, '$& ').replace(/^[•–](?=[ \t])/, '-');

export function markupOf(line: string): Markup {
  const text = line.trim();
  if (!text) return { type: 'blank' };
  if (line.startsWith('\\')) return { type: 'text', text: line.slice(1) };
  if (/^[-*_=][-*_= ]{2,}$/.test(text)) return { type: 'rule' };
  const picture = pictureIn(text);
  if (picture) return { type: 'text', text: line, picture };
  const [block, inner] = markdown.parse(mended(text), {});
  if (block?.type === 'blockquote_open') return { type: 'quote', text: text.replace(/^> ?/, '') };
  if (block?.type === 'heading_open' && inner && block.markup.length <= 3)
    return { type: 'heading', level: block.markup.length, text: bare(inner.content.replaceAll('\\#', '#')) };
  // "1847. That was the year" is a sentence.
  const listed = inner?.type === 'list_item_open' && inner.info.length <= 3;
  const item = listed ? text.slice(inner.info.length + 1).trim() : text;
  const [opening = '', typed = ''] =
    /^[*_]{0,2}(\p{L}[\p{L} \t]{0,30})[*_]{0,2}[ \t]?[:：](?:[*_]{1,2}(?=\s|$))?/u.exec(item) ?? [];
  const label = LABELS.get(keyOf(typed));
  // Without a bullet, "fire: ..." is more likely to be the end of a wrapped sentence.
  if (label && (item !== text || !/^\p{Ll}/u.test(typed)))
    return { type: 'field', label, value: item.slice(opening.length).trim() };
  const choice = choiceIn(item);
  if (item === text) return { type: 'text', text: line, unbulleted: choice };
  return choice ?? { type: 'text', text: line, stray: typed.trim() || undefined };
}

/** `![](yard.png)`, or Obsidian's `![[yard.png]]`. */
function pictureIn(text: string): string | undefined {
  const [, linked, embedded] =
    /^!\[(?:[^\]]*\]\(([^"]+)(?:"[^"]*")?\)|\[([^\]|]+)(?:\|[^\]]*)?\]\])$/.exec(text) ?? [];
  return linked ? markdown.normalizeLinkText(linked.trim().replace(/^<(.*)>$/, '$1')) : embedded?.trim();
}

function choiceIn(item: string): ChoiceMarkup | undefined {
  const arrow = [...item.matchAll(ARROW)].at(-1);
  if (!arrow) return undefined;
  const words = item.slice(0, arrow.index).trim().replace(/^\\/, '');
  return { type: 'choice', label: words, target: item.slice(arrow.index + arrow[0].length).trim() };
}

/** A name without the bold or italics that someone has wrapped it in. */
export function bare(name: string): string {
  return name
    .trim()
    .replace(/^(\*\*|__|\*|_)(.+)\1$/, '$2')
    .trim();
}

/** A link finds its part in any case, in bold, or with a full stop after it. */
export const linkKey = (name: string): string => keyOf(bare(name).replace(/\.$/, ''));

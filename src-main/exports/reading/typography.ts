import type { Block, Inline, Paragraph, Prose } from '@shared/prose';

const NEEDS_SETTING = /["']|--|\.\.\.| - /;
const BEFORE_OPENING = /^$|[\s([{“‘/]/;
const DASH = /[–—-]/;
/** Words that begin with an apostrophe, which is not an opening quote. */
const ELIDED = /^(?:tis|twas|twere|twill|em|til|cause|bout|n|\d\ds?)(?![\p{L}\p{N}])/iu;

/** Curly quotes, dashes and ellipses. `before` and `after` are the characters on either side, if it is part of a line. */
export function typeset(text: string, before = '', after = ''): string {
  if (!NEEDS_SETTING.test(text)) return text;
  const dashed = text
    .replace(/(\d)' ?(\d+)"/g, '$1′$2″')
    .replace(/(?<!-)-{2,3}(?!-)/g, '—')
    .replace(/(?<=\S) - (?=\S)/g, ' – ')
    .replace(/(?<!\.)\.{3}(?!\.)/g, '…');
  let last = { at: -2, quote: '' };
  return dashed.replace(/["']/g, (mark, at: number) => {
    const previous = last.at === at - 1 ? last.quote : (dashed[at - 1] ?? before);
    const next = dashed.slice(at + 1, at + 8) || after;
    // After a dash it may close broken-off speech, or open new.
    const opens = DASH.test(previous) ? /^[\p{L}\p{N}]/u.test(next) : BEFORE_OPENING.test(previous);
    const quote = mark === '"' ? (opens ? '“' : '”') : opens && !ELIDED.test(next) ? '‘' : '’';
    last = { at, quote };
    return quote;
  });
}

/** Names are in plain ink, so a mention becomes its words. */
export function typesetProse(prose: Prose, keepsLinks = false): Prose {
  return prose.map((block) => typesetBlock(block, keepsLinks));
}

export function typesetBlock(block: Block, keepsLinks = false): Block {
  switch (block.type) {
    case 'paragraph':
    case 'heading':
      return { ...block, content: typesetLine(block.content ?? [], keepsLinks) };
    case 'blockquote':
      return { ...block, content: typesetProse(block.content, keepsLinks) };
    case 'bulletList':
    case 'orderedList':
      return {
        ...block,
        content: block.content.map((item) => ({ ...item, content: typesetProse(item.content, keepsLinks) })),
      };
    case 'table':
      return {
        ...block,
        content: block.content.map((row) => ({
          ...row,
          content: row.content.map((cell) => ({
            ...cell,
            content: typesetProse(cell.content, keepsLinks) as Paragraph[],
          })),
        })),
      };
    case 'picture':
      return { ...block, attrs: { ...block.attrs, alt: typeset(block.attrs.alt) } };
    case 'divider':
      return block;
  }
}

function typesetLine(line: Inline[], keepsLinks: boolean): Inline[] {
  const wordsOf = (inline?: Inline): string =>
    inline?.type === 'text' ? inline.text : inline?.type === 'mention' ? inline.attrs.label : '';
  const set: Inline[] = [];
  line.forEach((inline, at) => {
    if (inline.type === 'hardBreak' || (keepsLinks && inline.type === 'mention'))
      return void set.push(inline);
    const last = set.at(-1);
    const text = typeset(wordsOf(inline), wordsOf(last).slice(-1), wordsOf(line[at + 1]).slice(0, 8));
    if (last?.type === 'text' && !last.marks?.length && !inline.marks?.length) last.text += text;
    else if (text) set.push({ type: 'text', text, ...(inline.marks?.length && { marks: inline.marks }) });
  });
  return set;
}

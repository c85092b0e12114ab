import { shownCaption } from '@shared/pictures';
import { inlineText, isHeaderRow, type Block as Written, type Inline, type Prose } from '@shared/prose';
import { typeset, typesetProse } from '../reading/typography';
import { isRightToLeft } from '../right-to-left';
import type { Images } from './images';
import type { Block, Initial, Run } from './input';

/** In letters. */
const CELL = { least: 3, most: 24, padding: 4 };
/** A letter that our fonts have, and that takes no accent from the next character. */
const OPENING = /^([“‘]?)((?=\p{Lu})[A-ZÀ-ž])(?!\p{M})/u;
/** Shorter than this, a paragraph would leave its capital standing alone. */
const LEAST_FOR_INITIAL = 70;
/** Verse, or a word that the lines beside the capital could not hold. */
const UNEVEN = /\n|[^ ]{28}/;

const wordsIn = (run: Run): string => (typeof run === 'string' ? run : run.text);
export const lengthOf = (runs: Run[]): number => runs.reduce((sum, run) => sum + wordsIn(run).length, 0);

/** Lets a line end inside anything that is too long for one, such as an address. */
export function breakable(text: string, longest = 32): string {
  return text
    .replace(/\t/g, ' ')
    .replace(new RegExp(`\\S{${longest},}`, 'g'), (word) =>
      /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{N}\p{P}\p{Sm}]+$/u.test(word)
        ? [...word].join('\u200b')
        : word,
    );
}

/** A name or a title, which the model has left as it was typed. */
export const line = (text: string): string => breakable(typeset(text), 22);

export function runsOf(inlines: Inline[] = []): Run[] {
  return inlines.map((inline) => {
    const text = breakable(inlineText(inline));
    const styles = inline.type === 'hardBreak' ? [] : (inline.marks ?? []).map(({ type }) => type);
    return styles.length > 0 ? { text, styles } : text;
  });
}

/** A paragraph's last word is never hyphenated, which would leave a syllable alone on a line. */
function endingWhole(runs: Run[]): Run[] {
  const last = runs.at(-1);
  if (typeof last !== 'string') return runs;
  const from = last.trimEnd().lastIndexOf(' ') + 1;
  const text = last.slice(from);
  return /[a-z]{6}/i.test(text)
    ? [...runs.slice(0, -1), last.slice(0, from), { text, styles: ['whole'] }]
    : runs;
}

/** Prose whose quotes and dashes are not yet set. */
export function typedBlocks(prose: Prose, images: Images): Block[] {
  return typesetProse(prose).flatMap((block) => blocksOf(block, images));
}

/** None for an empty paragraph or a lost picture, and several for a picture that is cut up. */
export function blocksOf(block: Written, images: Images, depth = 0): Block[] {
  const inner = (prose: Prose): Block[] => prose.flatMap((each) => blocksOf(each, images, depth + 1));
  switch (block.type) {
    case 'paragraph': {
      const runs = runsOf(block.content);
      // An indent that was typed would be added to the book's own.
      if (typeof runs[0] === 'string') runs[0] = runs[0].replace(/^ +/, '');
      const text = runs.map(wordsIn).join('');
      return text.trim()
        ? [{ kind: 'paragraph', runs: endingWhole(runs), ...(isRightToLeft(text) && { rtl: true }) }]
        : [];
    }
    case 'heading':
      return [{ kind: 'heading', level: block.attrs.level, runs: ['', ...runsOf(block.content)] }];
    case 'blockquote':
      return [{ kind: 'quote', deep: depth > 1, blocks: inner(block.content) }];
    case 'bulletList':
    case 'orderedList': {
      const start = block.type === 'orderedList' ? block.attrs.start : null;
      return [
        { kind: 'list', start, nested: depth > 0, items: block.content.map(({ content }) => inner(content)) },
      ];
    }
    case 'picture':
      return images.pieces(block.attrs.picture, block.attrs.alt).map((picture, index, all) => ({
        kind: 'picture',
        picture,
        caption: index === all.length - 1 ? breakable(shownCaption(block.attrs.alt)) : '',
      }));
    case 'divider':
      return [{ kind: 'divider' }];
    case 'table': {
      const rows = block.content.map((row) => row.content.map(({ content }) => inner(content)));
      return [{ kind: 'table', header: isHeaderRow(block.content[0]), rows, shares: sharesOf(rows) }];
    }
  }
}

/** A column's share of the width is its longest cell, up to a line. */
function sharesOf(rows: Block[][][]): number[] {
  const shares = (rows[0] ?? []).map(() => CELL.least);
  for (const row of rows)
    for (const [column, share] of shares.entries()) {
      const cell = row[column] ?? [];
      const texts = cell.map((block) => ('runs' in block ? block.runs.map(wordsIn).join('') : null));
      const wanted = texts.reduce((most, text) => Math.max(most, text?.length ?? CELL.most), share);
      shares[column] = Math.min(CELL.most, wanted);
    }
  return shares.map((share) => share + CELL.padding);
}

/** Null where a drop capital would look wrong. */
export function initialOf(runs: Run[]): Initial | null {
  const text = runs.map(wordsIn).join('');
  const [opening, before = '', letter = ''] = OPENING.exec(text) ?? [];
  if (!opening || text.length < LEAST_FOR_INITIAL || UNEVEN.test(text.slice(0, 240))) return null;
  const words: Run[][] = [[]];
  let skip = opening.length;
  for (const run of runs) {
    const rest = wordsIn(run).slice(skip);
    skip = Math.max(0, skip - wordsIn(run).length);
    for (const part of rest.split(/( )+/).filter(Boolean)) {
      words.at(-1)?.push(typeof run === 'string' || part === ' ' ? part : { ...run, text: part });
      if (part === ' ') words.push([]);
    }
  }
  return { before, letter, words: words.filter((word) => word.length > 0) };
}

import type { Orientation } from '@shared/cards';
import { headingOf } from './grids';

/** What a column of a meanings file holds. `either` is keywords or text, whichever the column looks like. */
export type Column =
  | { holds: 'card' | 'suit' | 'rank' | 'orientation' }
  | { holds: 'keywords' | 'text' | 'either'; orientation: Orientation | null };

const PLAIN = {
  card: /^((tarot )?card( name| title)?|name( of card)?|title)$/,
  suit: /^suite?$/,
  rank: /^(rank|value|number|no|#|card (number|no))$/,
  orientation: /^(orientation|position|side|way up|direction|day (or )?night|upright (or )?reversed)$/,
} as const;

const DAY = /\b(day|upright|up|light|normal)\b/;
const NIGHT = /\b(night|reversed?|reversals?|rev|rx|inverted|shadow|dark)\b/;
const KEYWORDS = /\b(key ?words?|keys|tags|themes)\b/;
const TEXT = /\b(meanings?|text|interpretations?|readings?|prompts?)\b/;
/** These often describe the picture, so they count only where nothing is headed as a meaning. */
const LESSER_TEXT = /\b(descriptions?|desc|notes?)\b/;

/** Null unless the cells are the headings of a meanings file. */
export function columnsUnder(cells: string[]): (Column | null)[] | null {
  const headings = cells.map(headingOf);
  const text = headings.some((heading) => TEXT.test(heading)) ? TEXT : LESSER_TEXT;
  const columns = headings.map((heading): Column | null => {
    const holds = (Object.keys(PLAIN) as (keyof typeof PLAIN)[]).find((each) => PLAIN[each].test(heading));
    if (holds) return { holds };
    if (heading.split(' ').length > 4) return null;
    const orientation = NIGHT.test(heading) ? 'night' : DAY.test(heading) ? 'day' : null;
    if (KEYWORDS.test(heading)) return { holds: 'keywords', orientation };
    if (text.test(heading)) return { holds: 'text', orientation };
    const alone = heading.split(' ').every((word) => DAY.test(word) || NIGHT.test(word));
    return alone ? { holds: 'either', orientation } : null;
  });
  const has = (...kinds: Column['holds'][]): boolean =>
    columns.some((each) => each && kinds.includes(each.holds));
  return (has('card') || (has('suit') && has('rank'))) && has('keywords', 'text', 'either') ? columns : null;
}

export function keywordsIn(cell: string): string[] {
  return cell
    .split(/[,;·•|、，]| \/ /)
    .map((keyword) => keyword.trim().replace(/\.$/, ''))
    .filter(Boolean);
}

/** Short phrases that do not end as sentences do. */
export function looksLikeKeywords(cells: string[]): boolean {
  const short = (cell: string): boolean =>
    !/[.!?]$/.test(cell) && keywordsIn(cell).every((keyword) => keyword.split(' ').length <= 4);
  return cells.filter(short).length > cells.length / 2;
}

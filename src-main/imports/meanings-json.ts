import Papa from 'papaparse';
import { headingOf } from './grids';
import { isData } from './json';
import { columnsUnder } from './meaning-columns';

type Fields = Record<string, string>;

const DEEPEST = 4;
/** The cards in some JSON as rows of CSV, or null if it holds none. They may be in lists, or under their names. */
export function meaningsAsCsv(data: unknown): string | null {
  const cards = cardsIn(data, '', 0);
  const fields = [...new Set(cards.flatMap(Object.keys))].slice(0, 100);
  return cards.length > 0 ? Papa.unparse({ fields, data: cards }, { newline: '\n' }) : null;
}

function cardsIn(value: unknown, key: string, depth: number): Fields[] {
  if (typeof value === 'string' && /\D/.test(key) && depth === 1) return [{ card: key, meaning: value }];
  if (!isData(value) || depth > DEEPEST) return [];
  if (!Array.isArray(value) && depth > 0) {
    const fields = fieldsOf(value, '');
    const named = columnsUnder(Object.keys(fields)) ? fields : { card: key, ...fields };
    // A group of cards has their names among its headings, and a card has only the parts of a meaning.
    const own = Object.keys(value).some((name) => columnsUnder(['card', name]));
    if (own && columnsUnder(Object.keys(named))) return [named];
  }
  const entries = Object.entries(value);
  const nested = entries.filter(([, each]) => isData(each));
  return (nested.length > 0 ? nested : entries).flatMap(([name, each]) => cardsIn(each, name, depth + 1));
}

/** `meanings: { light: [...] }` is the column "meanings light". */
function fieldsOf(card: Record<string, unknown>, above: string, depth = 0): Fields {
  const fields: Fields = {};
  for (const [key, value] of Object.entries(card)) {
    const heading = headingOf(`${above} ${key}`);
    if (Array.isArray(value)) {
      const parts = value.filter((part) => typeof part === 'string');
      const sentences = /meaning|text|interpretation/.test(heading);
      fields[heading] = sentences
        ? parts.map((part) => part.trim().replace(/(?<![.!?…"”])$/, '.')).join(' ')
        : parts.join(', ');
    } else if (isData(value)) Object.assign(fields, depth < 2 ? fieldsOf(value, heading, depth + 1) : {});
    else if (typeof value === 'string' || typeof value === 'number') fields[heading] = String(value);
  }
  return Object.fromEntries(
    Object.entries(fields).map(([heading, text]) => [heading, text.replace(/\s+/g, ' ')]),
  );
}

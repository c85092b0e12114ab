import { isDice } from '@shared/dice-expressions';
import type { TableReading } from '@shared/imports';
import { TABLE_LIMITS } from '@shared/random-tables';
import { dataIn, isData, listIn, wordsIn, type Data } from '../json';
import { readRows, type DataRow } from './data-rows';
import { folderOf, keep, link, PERHAPS_ID, type Finds } from './found';
import { foundryText, withoutSheet } from './foundry-text';

const DEEPEST = 4;

function isRollTable({ results, name, formula }: Data): boolean {
  if (!Array.isArray(results) || typeof name !== 'string') return false;
  return (
    typeof formula === 'string' || listIn(results).some((result) => 'range' in result || 'weight' in result)
  );
}

/** A table, a list of them, or a pack or an adventure that holds some. */
export function rollTablesIn(data: Data, depth = 0): Data[] {
  if (isRollTable(data)) return [data];
  return depth < DEEPEST ? listIn(data).flatMap((each) => rollTablesIn(each, depth + 1)) : [];
}

export function readFoundry(tables: Data[], folder: string): Finds {
  const finds: Finds = { tables: [], skipped: [] };
  for (const table of tables) {
    const about = foundryText(table.description, false);
    const source = dataIn(dataIn(table.flags).core).sourceId ?? dataIn(table._stats).compendiumSource;
    const details = {
      name: wordsIn(table.name),
      folder: folderOf(folder),
      aliases: [wordsIn(table._id), wordsIn(source).split('.').at(-1) ?? ''].filter(Boolean),
      about: about.replace(/(credits?|source):.*/i, '').trim(),
      credit: /(?:credits?|source): ?(.*)/i.exec(about)?.[1],
      ...(table.replacement === false && { once: true }),
    };
    keep(finds, details, () => tableOf(table));
  }
  return finds;
}

function tableOf(table: Data): TableReading {
  let next = 1;
  const rows = listIn(table.results).map((result): DataRow => {
    const ends: unknown[] = Array.isArray(result.range) ? result.range : [result.rangeL, result.rangeH];
    const [low, high] = ends.map((end) => parseInt(wordsIn(end)));
    const ranged = Number.isInteger(low) && Number.isInteger(high);
    const range = ranged
      ? { low: Number(low), high: Number(high) }
      : { low: next, high: next + Math.max(1, Math.round(Number(result.weight) || 1)) - 1 };
    next = range.high + 1;
    return { ...range, text: resultOf(result) };
  });
  // In Foundry a bare d66 is one die.
  const formula = wordsIn(table.formula).trim().replace(/^d/i, '1d');
  const dice = withoutSheet(formula);
  const notes: string[] = [];
  if (formula && !isDice(dice))
    notes.push(`Its formula, ${formula.slice(0, 60)}, cannot be rolled, so the dice come from its rows.`);
  const reading = readRows(together(rows, notes), isDice(dice) ? dice : '', notes);
  return dice === formula ? reading : { ...reading, modifier: true };
}

/** Foundry gives every result whose range holds the roll. */
function together(rows: DataRow[], notes: string[]): DataRow[] {
  const sorted = rows.toSorted((a, b) => a.low - b.low);
  const overlap = sorted.some(({ low }, at) => at > 0 && low <= (sorted[at - 1]?.high ?? 0));
  if (!overlap || rows.length > TABLE_LIMITS.rows || rows.some(({ low, high }) => high < low)) return rows;
  notes.push('Some results share a roll. They come up together, as they do in Foundry.');
  const starts = [...new Set(rows.flatMap(({ low, high }) => [low, high + 1]))].sort((a, b) => a - b);
  return starts.flatMap((low, at) => {
    const texts = rows.filter((row) => row.low <= low && low <= row.high).map(({ text }) => text);
    const text = texts.slice(0, 100).filter(Boolean).join('; ');
    return texts.length > 0 ? { low, high: (starts[at + 1] ?? 0) - 1, text } : [];
  });
}

/** Before version 13 a result had `text`. Since then it has a `name` and a `description`. */
function resultOf(result: Data): string {
  const [name, description] = [foundryText(result.name), foundryText(result.description)];
  const words =
    foundryText(result.text) ||
    (description.startsWith(name) ? description : [name, description].filter(Boolean).join(': '));
  const uuid = wordsIn(result.documentUuid);
  const collection = wordsIn(result.documentCollection ?? result.collection);
  const id = uuid.split('.').at(-1) || wordsIn(result.documentId ?? result.resultId);
  const extras = dataIn(dataIn(result.flags)['better-rolltables']);
  const many = wordsIn(
    isData(extras['brt-result-formula']) ? extras['brt-result-formula'].formula : '',
  ).trim();
  const times = isDice(many) || /^([2-9]|\d\d)$/.test(many) ? many.replaceAll(' ', '') : '';
  const isText = /^(0|text)?$/.test(wordsIn(result.type));
  if (!isText && /(^|\.)RollTable(\.|$)/.test(uuid || collection))
    return link(id || words, name || words, times);
  // An old pack's result does not say what kind of thing it is.
  const perhapsTable = !isText && !uuid && id && collection.includes('.');
  return `${times && `${times} × `}${perhapsTable ? link(PERHAPS_ID + id, words) : words}`;
}

import { isDice } from '@shared/dice-expressions';
import type { TableReading } from '@shared/imports';
import { joinedCells } from '@shared/random-tables';
import { piecesOf, THIS_TABLE } from '@shared/table-links';
import { capitalised } from '@shared/words';
import { dataIn, isData, listIn, wordsIn, type Data } from '../json';
import { readRows, type DataRow } from './data-rows';
import { folderOf, keep, link, type Finds } from './found';
import { withoutMarkdown } from './markup';

const TEXTS = ['text', 'text2', 'text3'];
const GROUPS = /^(oracles|contents|collections)$/;
const DEEPEST = 16;
/** `{{text>id}}` since 0.1, and `{{text:id}}` or `{{result:id}}` before. */
const MACRO = /\{\{(\w+)[>:]([^{}]+)\}\}+/g;
const LINK = /\[([^[\]]*)\]\((?:id:|datasworn:)?([^()\s]+)\)/g;
const ARROWS = /[▶⏵►]\ufe0f? ?/gu;

export function isDatasworn(data: Data): boolean {
  return 'datasworn_version' in data || /^oracle_(rollable|collection)$/.test(wordsIn(data.type));
}

const isOracleId = (id: string): boolean => /oracle_rollable:|^[^/]+\/oracles\//.test(id);

/** The same for an oracle in either version, so that an expansion finds the tables of a ruleset in the other. */
const aliasOf = (id: string): string =>
  id.replace(/^oracle_rollable:/, '').replace(/^([^/]+)\/oracles\//, '$1/');

const titleOf = (key: string): string => capitalised(key.replace(/^.*[/.]/, '').replaceAll('_', ' '));

/** Every oracle, with those inside moves, assets and truths, and the lists of a site's features and dangers. */
export function readDatasworn(root: Data, folder: string): Finds {
  const finds: Finds = { tables: [], skipped: [] };
  const title = wordsIn(root.title) || wordsIn(dataIn(root._source).title);

  function visit(node: Data, keys: string[], path: string[], source: Data): void {
    const [key = '', depth] = [keys.at(-1), keys.length];
    const credited = isData(node._source) ? node._source : source;
    const own = withoutMarkdown(wordsIn(node.name));
    const details = { folder: folderOf(folder, ...path), credit: creditOf(credited) };
    if (Array.isArray(node.rows)) {
      // A source file leaves its ids to be worked out from its keys.
      const implied = [wordsIn(root._id), ...keys.filter((each) => !GROUPS.test(each))].join('/');
      const id = wordsIn(node._id ?? node.id) || implied;
      const name = own || path.at(-1) || titleOf(key);
      const about = [node.summary ?? node.description, dataIn(node.match).text].map((text) =>
        plain(wordsIn(text)),
      );
      const aliases = [id, aliasOf(id), wordsIn(node.canonical_name)].filter((each) => each && each !== name);
      return keep(finds, { ...details, name, aliases, about: about.join(' ').trim() }, () => tableOf(node));
    }
    for (const list of ['features', 'dangers', 'denizens', 'options']) {
      const rows = listIn(node[list]);
      if (!own || !Array.isArray(node[list]) || !rows.some(rangeOf)) continue;
      const name = list === 'options' ? own : `${own}: ${titleOf(list)}`;
      keep(finds, { ...details, name }, () => listOf(rows));
    }
    if (depth > DEEPEST) return;
    const within = own && depth > 0 ? [...path, own.replaceAll('/', '∕')] : path;
    for (const [name, child] of Object.entries(node)) {
      if (!isData(child) || /^(_|rules$|tags$)/.test(name)) continue;
      const section = depth === 0 && !GROUPS.test(name) ? [titleOf(name)] : [];
      visit(child, [...keys, name], [...within, ...section], credited);
    }
  }

  visit(root, [], [title.replaceAll('/', '∕')], root);
  return finds;
}

function creditOf({ title, authors, license, url, page }: Data): string {
  const by = listIn(authors).map(({ name }) => wordsIn(name));
  const work = [
    wordsIn(title),
    page ? `page ${wordsIn(page)}` : '',
    by.length > 0 ? `by ${by.join(', ')}` : '',
  ];
  return [work.filter(Boolean).join(', '), wordsIn(url), license ? `Licence: ${wordsIn(license)}` : '']
    .filter(Boolean)
    .join('. ');
}

/** Null for a row that is only there to be shown. */
function rangeOf(row: Data): { low: number; high: number } | null {
  const { min, max = min } =
    typeof row.roll === 'number' ? { min: row.roll } : isData(row.roll) ? row.roll : row;
  return Number.isInteger(min) && Number.isInteger(max) ? { low: Number(min), high: Number(max) } : null;
}

function tableOf(oracle: Data): TableReading {
  const written = listIn(oracle.rows);
  const keys = TEXTS.filter((key, at) => at === 0 || written.some((row) => row[key]));
  const labels = dataIn(oracle.column_labels);
  const rows = written.flatMap((row): DataRow[] => {
    const range = rangeOf(row);
    const cells = cellsOf(row, keys);
    return range ? [{ ...range, text: joinedCells(cells), ...(keys.length > 1 && { cells }) }] : [];
  });
  const columns = keys.map((key, at) => wordsIn(labels[key]) || (at === 0 ? 'Result' : `Detail ${at}`));
  return readRows(rows, wordsIn(oracle.dice) || '1d100', [], keys.length > 1 ? columns : undefined);
}

/** A site's list covers only its own share of a d100, so it is rolled by the widths of its rows. */
function listOf(written: Data[]): TableReading {
  let sides = 0;
  const rows = written.flatMap((row): DataRow[] => {
    const range = rangeOf(row);
    const words =
      row.text ??
      row.summary ??
      row.name ??
      row.description ??
      (row.npc ? titleOf(wordsIn(row.npc)) : 'Of your choosing');
    const [text = ''] = cellsOf({ ...row, text: words }, ['text']);
    return range ? [{ low: sides + 1, high: (sides += range.high - range.low + 1), text }] : [];
  });
  return readRows(rows, `1d${sides}`, []);
}

/** A list's items, run on. */
function inOneLine(text: string): string {
  return text.replace(
    /(\S?)\s*\n *[*-] +/g,
    (_, last: string) => last + (/[.:!?]|^$/.test(last) ? ' ' : '; '),
  );
}

function plain(text: string): string {
  return withoutMarkdown(inOneLine(text).replace(MACRO, '').replace(LINK, '$1').replace(ARROWS, ''));
}

function cellsOf(row: Data, keys: string[]): string[] {
  const asked = listIn(row.oracle_rolls);
  if (row.embed_table && !asked.some(({ oracle }) => oracle === row.embed_table))
    asked.push({ oracle: row.embed_table });
  const due = new Set(asked);
  const take = (id: string): Data | undefined => {
    const roll = [...due].find(({ oracle }) => aliasOf(wordsIn(oracle)) === aliasOf(id));
    if (roll) due.delete(roll);
    return roll;
  };
  const rolled = (id: string, words: string, { number_of_rolls, duplicates, dice }: Data = {}): string => {
    const times = Math.min(Number(number_of_rolls) || 1, 20);
    const target = isDice(wordsIn(dice)) ? `${id} @ ${wordsIn(dice)}` : id;
    if (!duplicates || duplicates === 'reroll') return link(target, words, times);
    return Array<string>(times).fill(link(target, words)).join('; ');
  };

  const cells = keys.map((key) => {
    const text = (
      wordsIn(dataIn(row.template)[key]) || wordsIn(row[key] ?? (key === 'text' && row.result))
    ).replace(ARROWS, '');
    // "Action + Theme" says nothing until those are rolled.
    const onlyLinks = /^[\s+,&/]*$/.test(text.replace(LINK, '').replaceAll(' and ', ''));
    const linked = text
      .replace(MACRO, (_, part: string, id: string) => {
        if (part === 'table_columns') return '';
        const column = part === 'table' ? '' : `#${TEXTS.indexOf(part) + 1 || 1}`;
        return rolled(aliasOf(id) + column, titleOf(id), part === 'table' ? take(id) : take(id) && {});
      })
      .replace(LINK, (_, words: string, id: string) => {
        const roll = take(id);
        return roll || (onlyLinks && isOracleId(id)) ? rolled(aliasOf(id), plain(words), roll) : words;
      });
    return withoutMarkdown(inOneLine(linked));
  });

  const further = [...due].map((roll) => {
    const id = wordsIn(roll.oracle);
    return id ? rolled(aliasOf(id), titleOf(id), roll) : rolled(THIS_TABLE, THIS_TABLE, roll);
  });
  const [first = ''] = cells;
  if (further.length === 0) return cells;
  const [start] = piecesOf(first);
  if (typeof start === 'object' && 'words' in start && first.startsWith(start.words)) {
    // The row says “Roll twice” itself, which is understood as it stands.
    if (due.size === 1 && further[0] === link(THIS_TABLE, THIS_TABLE, Number(start.times))) return cells;
    const rest = first.slice(start.words.length);
    return cells.with(0, further.join('; ') + (rest && ` (${rest})`));
  }
  const bare = first.replace(/[,:]$/, '');
  return cells.with(0, `${bare}${/[.?!]$|^$/.test(bare) ? '' : ':'} ${further.join('; ')}`.trim());
}

import { diceIn, OPEN_WORDS, RANGE, SIGNED_RANGE, type WrittenRow } from './ranges';
import { filledCells, headingOf, quoted, tidy, type Grid } from './grids';
import { TEXT_HEADING, type Layout } from './table-columns';

export interface Line {
  line: number;
  text: string;
  /** There is a blank line above it. */
  apart: boolean;
}

const BULLET = /^([•◦▪●·‣] ?|[\p{Pd}*+>] )(\[[ x]\] )?/u;
const NUMBERED = new RegExp(String.raw`^[([]?(${RANGE})(?:[.):\]](?!\d) ?|$| )(?:[\p{Pd}:=|] )?`, 'iu');
/** A sign counts only before a colon, since “+1 sword” is a row’s words. */
const UNUSUAL = new RegExp(
  String.raw`^((?=[-+−])${SIGNED_RANGE}(?=:)|\d{1,7}${OPEN_WORDS}\b)[.:]? ?(?:\p{Pd} )?`,
  'iu',
);
const DASHED = /^(\d{1,7}) \p{Pd} /u;
const WEIGHTED = /^(\d{1,6})[x×] (.+)$|^(.+) [([]?[x×] ?(\d{1,6})[)\]]?$/iu;

/** A list has a row a line. One that a spreadsheet saved has quotation marks and empty cells to lose. */
export function linesOf(text: string, grids: Grid[]): Line[] {
  const column = grids.find(({ rows }) => rows.every((row) => filledCells(row).length === 1));
  const padded = grids.find(({ rows }) =>
    rows.every((row) => row.cells.length > 1 && filledCells(row).length === 1),
  );
  const saved = padded ?? (column?.misquoted === null && /^"/m.test(text) ? column : undefined);
  const lines = saved
    ? saved.rows.map((row) => ({ line: row.line, text: filledCells(row).join() }))
    : text.split('\n').map((each, at) => ({
        line: at + 1,
        text: tidy(each.trim().replace(/(?<!^\W?[\d–-]{1,15}\W?)\t+/g, ' · ')),
      }));
  return lines
    .filter((each) => !/^[-=_*,;]*$/.test(each.text))
    .map((each, at, all) => ({ ...each, apart: at > 0 && each.line > (all[at - 1]?.line ?? 0) + 1 }));
}

/** The table, if most of its lines start with a number or a range. */
export function inNumberedLines(all: Line[]): Layout | null {
  // Where rows count up as "1 - Fog", the next one's "2 - 3 wolves" is not a range.
  const dashed = all.flatMap(({ text }) => DASHED.exec(text)?.[1] ?? []);
  const counted = dashed.length > 1 && dashed.every((number, at) => Number(number) === at + 1);
  const lines = all.map((each) => {
    const text = each.text.replace(BULLET, '');
    const [start = '', number = ''] =
      (counted ? DASHED.exec(text) : null) ?? UNUSUAL.exec(text) ?? NUMBERED.exec(text) ?? [];
    return { ...each, number, rest: text.slice(start.length), marked: /[.):\]]/.test(start) };
  });
  const [first, second] = lines.filter(({ number }) => number);
  // "100 tavern names" is a title.
  const titled =
    second && first?.rest && !first.marked && /^\d+$/.test(first.number) && Number(first.number) > 3;
  const opening = titled && parseInt(second.number) <= 1 ? second : first;
  if (!opening) return null;
  const body = lines.slice(lines.indexOf(opening));
  const wrapped = unwrapped(body);
  const numbered = body.filter(({ number }) => number);
  const counts =
    wrapped ||
    (numbered.length > 1 && parseInt(opening.number) <= 1 && numbered.every(({ marked }) => marked));
  if (numbered.length < lines.length * (counts ? 0.25 : 0.5)) return null;

  const notes: string[] = [];
  const rows: WrittenRow[] = [];
  let joinable = false;
  for (const { line, number, rest, apart } of body) {
    const last = rows.at(-1);
    joinable = !!number || (joinable && !apart && !/^(#|\/\/)/.test(rest));
    if (number) rows.push({ line, number, text: rest });
    else if (last && !last.text) last.text = rest;
    else if (last && joinable) {
      last.text += ` ${rest}`;
      notes.push(`Line ${line} has no number, so it continues the row above.`);
    } else notes.push(`Line ${line} is left out: ${quoted(rest)}.`);
  }
  const titles = lines.slice(0, lines.indexOf(opening)).map(({ text }) => text);
  // Markdown lets every item be numbered 1.
  const ones = numbered.every(({ number, marked }) => marked && number === '1');
  const role = ones ? 'weights' : numbered.every(({ marked }) => marked) ? 'rolls' : null;
  return { titles, heading: '', rows, role, notes };
}

/**
 * In rows copied from a page, a wrapped line may happen to start with a number. If the rows count 1, 2, 3 but for
 * such lines, these lose their numbers. Says whether they count so.
 */
function unwrapped(body: (Line & { number: string; rest: string; marked: boolean })[]): boolean {
  if (body.every(({ number }) => number)) return false;
  const numbered = body.filter(({ number }) => number);
  const strays: typeof body = [];
  let next = 1;
  for (const [at, each] of numbered.entries()) {
    const [low = NaN, high = low] = each.number.match(/\d+/g)?.map(Number) ?? [];
    const midSentence =
      !each.marked && !each.apart && !/[.!?]["”’)]?$/.test(body[body.indexOf(each) - 1]?.text ?? '.');
    const usurps = parseInt(numbered[at + 1]?.number ?? '') === low && /^\p{Ll}/u.test(each.rest);
    if (low === next && !(midSentence && usurps)) next = high + 1;
    else if (midSentence) strays.push(each);
    else return false;
  }
  if (numbered.length - strays.length <= Math.max(1, strays.length)) return false;
  for (const each of strays) Object.assign(each, { number: '', rest: each.text });
  return true;
}

/** Every row is as likely as the next, unless it is marked "x3". */
export function inPlainLines(lines: Line[], weighted: boolean): Layout {
  const count = titlesAbove(lines);
  const notes: string[] = [];
  const rows = lines.slice(count).flatMap(({ line, text: written }): WrittenRow[] => {
    if (/^(#+|\/\/) /.test(written)) return (notes.push(`Line ${line} is left out: ${quoted(written)}.`), []);
    const text = written.replace(BULLET, '');
    const [, leading, after, before, trailing] = (weighted && WEIGHTED.exec(text)) || [];
    return [{ line, number: leading ?? trailing ?? '1', text: after ?? before ?? text }];
  });
  return { titles: lines.slice(0, count).map(({ text }) => text), heading: '', rows, role: 'weights', notes };
}

function titlesAbove(lines: Line[]): number {
  const bullet = lines.findIndex(({ text }) => BULLET.test(text));
  if (bullet >= 0 && lines.slice(bullet).every(({ text }) => BULLET.test(text)) && bullet <= lines.length / 2)
    return bullet;
  const top = lines.slice(0, Math.min(4, lines.length - 1));
  const heading = top.findIndex(({ text }) => TEXT_HEADING.test(headingOf(text)));
  if (heading >= 0) return heading + 1;
  const gaps = lines.flatMap(({ apart }, at) => (apart ? [at] : []));
  if (gaps.length === 1 && gaps[0] === 1 && lines.length > 2) return 1;
  const { text = '' } = top[0] ?? {};
  return /^#|:$/.test(text) || diceIn(text)?.sides === lines.length - 1 ? 1 : 0;
}

import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import type { NumberRole, Source } from '@shared/imports';
import { attempt } from '@shared/outcome';
import { diceName, rangeName, tableText } from '@shared/random-tables';
import { TestTable } from '../engine/campaign/table.testkit';
import { RULES } from '../engine/games';
import { readTable } from './read-table';

function read(source: Source, numbers?: NumberRole) {
  const reading = attempt(() => readTable(source, numbers));
  if (!reading.ok) return reading.refusal.message;
  const { dice, rows } = reading.value;
  return [diceName(dice), ...rows.map((row) => `${rangeName(row)} ${row.text}`)].join(' / ');
}

const CLEAN = 'Roll,Result\n1-40,"Rain, then hail"\n41-99,Café smoke\n100,The bell’s toll\n';
const WEATHER = 'd100 / 1–40 Rain, then hail / 41–99 Café smoke / 100 The bell’s toll';
const lines = (first: string, second: string, third: string) =>
  `${first}Rain, then hail\n${second}Café smoke\n${third}The bell’s toll\n`;

describe('a table reads the same', () => {
  it.each<[string, Source]>([
    ['clean', CLEAN],
    ['with semicolons', `sep=;\nRoll;Result\n${lines('1-40;', '41-99;', '100;')}`],
    ['with tabs and no headings', lines('1-40\t', '41-99\t', '100\t')],
    ['with a comma that is not quoted', CLEAN.replaceAll('"', '')],
    ['with spaces after commas', CLEAN.replace(/(\d|l),/g, '$1, ')],
    ['with a byte-order mark and CRLF', Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`)],
    ['in Windows-1252', Buffer.from(CLEAN.replace('’', '\x92').replaceAll('-', '\x96'), 'latin1')],
    ['in UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['in UTF-8 with no mark', Buffer.from(CLEAN)],
    ['in big-endian UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le').swap16()],
    ['in big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
    [
      'under a title, among blank lines',
      `Weather,\n,\n\n${CLEAN.replaceAll('\n', '\n\n')}\nFrom my notes,\n`,
    ],
    ['inside a code fence', '```csv\n' + CLEAN + '```\n'],
    ['with a line break in a cell', CLEAN.replace(', then', ',\nthen')],
    ['with other dashes, and 00', lines('01 — 40 ', '41−99: ', '00. ')],
    [
      'under a title that starts with a number',
      `100 kinds of weather\n${lines('1 to 40 ', '41..99 ', '00 ')}`,
    ],
    ['with the numbers on their own lines', lines('1-40\n', '41-99\n', '100\n')],
    [
      'as Markdown',
      `| d% | Sky |\n|---|:--|\n${lines('| 1-40 | ', '| 41-99 | ', '| 00 | ').replaceAll('\n', ' |\n')}`,
    ],
    ['with a column for each end', `From;To;Result\n${lines('1;40;', '41;99;', '100;100;')}`],
    ['by weight', `Weight;Result\n${lines('40;', '59;', '1;')}`],
    ['by fractions', `Chance;Result\n${lines('0,4;', '0,59;', '0,01;')}`],
    ['by percentages', lines('40%\t', '59%\t', '1%\t')],
    ['by marks in a list', lines('40x ', '59× ', '')],
    ['in two halves', 'd100;Sky;d100;Sky\n1-40;Rain, then hail;100;The bell’s toll\n41-99;Café smoke;;'],
  ])('%s', (_, source) => expect(read(source)).toBe(WEATHER));

  it.each([
    lines('', '', ''),
    `Weather\n${lines('- ', '* ', '• ')}`,
    `# Weather\n${lines('1. ', '2. ', '3. ')}`,
    `Weather (d3)\n${lines('1) ', '2) ', '3) ')}`,
    `Weather:\n${lines('', '', '')}`,
    `Weather\n\n${lines('', '', '')}`,
    lines('1. ', '1. ', '1. '),
    'Result\n"Rain, then hail"\nCafé smoke\nThe bell’s toll',
  ])('as a list: %j', (source) => {
    expect(read(source)).toBe('d3 / 1 Rain, then hail / 2 Café smoke / 3 The bell’s toll');
    expect(readTable(source).name).toBe(source.includes('Weather') ? 'Weather' : null);
  });
});

it.each(['utf-8', 'utf-16', 'windows-1251'])('reads Cyrillic in %s', (encoding) => {
  const bytes = iconv.encode('1-3;Туман\n4-6;Гроза над старой мельницей\n', encoding);
  expect(read(bytes)).toBe('d6 / 1–3 Туман / 4–6 Гроза над старой мельницей');
});

it.each([
  'The bell’s toll\nThe stranger at the gate\nThe rising of the tide\nThe wind in the reeds\n',
  `${'The stranger at the gate, and the rising of the tide\n'.repeat(9_000)}Café smoke\n`,
])('reads English in UTF-8 with one accent and no byte-order mark (%#)', (source) => {
  expect(read(Buffer.from(source))).toBe(read(source));
});

it.each(['BMX\nTandem\n', 'OTTO\nANNA\n', 'Gull\r\nTern\r\n\x1a'])(
  'does not take %j for a binary file',
  (source) => {
    expect(read(Buffer.from(source))).toBe(read(source));
  },
);

describe('dice and words', () => {
  it.each([
    ['2-6 a\n7 b\n8-12 c', '2d6 / 2–6 a / 7 b / 8–12 c'],
    ['11-36 a\n41-66 b', 'd66 / 11–36 a / 41–66 b'],
    ['00-49 a\n50-99 b', 'd100−1 / 0–49 a / 50–99 b'],
    ['1-9 a\n0 b', 'd10 / 1–9 a / 10 b'],
    ['d8,Result\n1-4,a\n5+,b', 'd8 / 1–4 a / 5–8 b'],
    ['1 - 2d6 wolves\n2 - 3 bears', 'd2 / 1 2d6 wolves / 2 3 bears'],
    ['3 goblins\nA bear\n2d6 wolves', 'd3 / 1 3 goblins / 2 A bear / 3 2d6 wolves'],
    ['1,"Halt!" he cries\n2,<b>Run</b>', 'd2 / 1 "Halt!" he cries / 2 <b>Run</b>'],
    ['1,"Go!" I cry\n2,"a,\nb"\n3,"No" he says', 'd3 / 1 "Go!" I cry / 2 a, b / 3 "No" he says'],
    ['1. A row that was\nwrapped\n2. Another', 'd2 / 1 A row that was wrapped / 2 Another'],
    ['Roll,Action,Theme\n1,Seek,Salt\n2,Hide,Debt', 'd2 / 1 Seek · Salt / 2 Hide · Debt'],
  ])('%j', (source, expected) => expect(read(source)).toBe(expected));
});

describe('a fault is reported with its line', () => {
  it.each([
    ['Sky\n\n1-2 a\n5-6 b', 'Line 4: there is a gap before this row. Nothing covers 3–4.'],
    ['d8,Sky\n1-2,"a\nb"\n3-6,c', 'Line 4: there is a gap after this row. Nothing covers 7–8 on d8.'],
    ['1-3 a\n3-6 b', 'Line 2: 3–6 overlaps line 1. Both cover 3.'],
    ['1. a\n2. b\n4. c', 'Line 3: there is a gap before this row. Nothing covers 3.'],
    ['d4,Sky\n1-6,a', 'Line 2: d4 cannot roll 6.'],
    ['1-2 a\n6-3 b', 'Line 2: “6-3” runs backwards.'],
    ['Roll,Sky\n02-Jan,a\n3,b', 'Line 2: “02-Jan” is not a roll. If a spreadsheet made a date of it'],
    ['Roll,Sky\n1,a\n,b', 'Line 3: this row has no roll.'],
    ['Roll,Sky\n1,a\n2,', 'Line 3: this row has a number but no words.'],
    ['Roll,Sky\n1,"a\n2,b', 'Line 2: a quotation mark opens and never closes.'],
    ['Sky;Weight\na;1.000\nb;2', 'Line 2: “1.000” could be thousands or a fraction.'],
    ['Sky;Weight\na;-1\nb;2', 'Line 2: “-1” is not a weight.'],
  ])('%j', (source, message) => expect(read(source)).toContain(message));

  it('and numbers that could be anything wait for the player to say', () => {
    const source = '3 goblins\n1 bear\n2 wolves';
    expect(read(source)).toMatch(/^Line 2: .* could be rolls, weights or part of the text/);
    expect(read(source, 'rolls')).toBe('d3 / 1 bear / 2 wolves / 3 goblins');
    expect(read(source, 'weights')).toBe('d6 / 1–3 goblins / 4 bear / 5–6 wolves');
    expect(read(source, 'text')).toBe('d3 / 1 3 goblins / 2 1 bear / 3 2 wolves');
  });

  it.each<[Source, string]>([
    [' \n', 'nothing in it'],
    [Buffer.from('PK\x03\x04'), 'a workbook'],
    [Buffer.from([137, 80, 78, 71, 0, 0, 0, 13]), 'not a text file'],
    [new Uint8Array(2_000_001), 'larger than 2 MB'],
    ['a\n'.repeat(10_001), 'at most 10,000'],
  ])('what is no table is refused (%#)', (source, message) => expect(read(source)).toContain(message));
});

it('reads back the text that it offers for editing', () => {
  const word = fc.constantFrom(...'fog|Roll,|weight;|3|d6|"Halt|-|x2|#|7,|•'.split('|'));
  const text = fc.array(word, { maxLength: 4 }).map((words) => ['A', ...words].join(' '));
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.integer({ min: 1, max: 40 }), text), { minLength: 1 }), (weighted) => {
      let sides = 0;
      const rows = weighted.map(([weight, text]) => ({ low: sides + 1, high: (sides += weight), text }));
      const contents = { dice: { count: 1, sides, plus: 0, digits: false }, rows };
      expect(readTable(tableText(contents))).toMatchObject(contents);
    }),
    { seed: 6, numRuns: 500 },
  );
});

it('refuses any text, or reads from it a table that a campaign accepts', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      ...'\n|\n|\n|,|;|\t|"|-|–| |. |+|%|00|d6|2d6|d66|d0|Roll|Weight|From|To|x2|•|fog'.split('|'),
    ),
    fc.nat(12).map(String),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const text = fc.array(piece, { maxLength: 30, size: 'max' }).map((pieces) => pieces.join(''));
  const role = fc.constantFrom(undefined, 'rolls', 'weights', 'text');
  let accepted = 0;
  fc.assert(
    fc.property(fc.oneof(text, fc.uint8Array()), role, (source, numbers) => {
      const reading = attempt(() => readTable(source, numbers));
      if (!reading.ok) return;
      const table = new TestTable('fortunes-wheel', RULES['fortunes-wheel']);
      table.do({ type: 'add-table', name: reading.value.name ?? 'Any', contents: reading.value });
      table.do({ type: 'roll-table', table: table.view.tables[0]!.id });
      accepted++;
    }),
    { seed: 6, numRuns: 4_000 },
  );
  expect(accepted).toBeGreaterThan(500);
});

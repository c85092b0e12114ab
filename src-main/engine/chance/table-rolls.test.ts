import { expect, it } from 'vitest';
import type { NamedTable } from '@shared/random-tables';
import { TableSet } from '@shared/table-links';
import { scriptedChance } from './scripted';
import { seededChance, streamsFrom } from './seeded';
import { rollOn, type RollOptions } from './table-rolls';
import { rollerOf } from './throws';

function table(name: string, texts: string[], more: Partial<NamedTable> = {}): NamedTable {
  const rows = texts.map((text, at) => ({ low: at + 1, high: at + 1, text, cells: text.split(' · ') }));
  return {
    id: name,
    name,
    folder: '',
    dice: { count: 1, sides: rows.length, plus: 0, digits: false },
    rows,
    ...more,
  };
}

function roll(tables: NamedTable[], dice: number[], options?: RollOptions) {
  const chance = scriptedChance({ dice });
  const rolled = rollOn(new TableSet(tables), tables[0]!, rollerOf(chance), options);
  expect(chance.unused()).toBe(0);
  return rolled;
}

const seeded = () => rollerOf(seededChance(streamsFrom([1, 2, 3, 4, 5, 6, 7, 8])));
const BIRDS = table('Birds', ['gull', 'tern', 'skua']);
const PAIR = table('Pair', ['Break · Oath', 'Hide · Debt'], { columns: ['Action', 'Subject'] });

it.each<[string, number[], string]>([
  ['2d6 wolves', [3, 4], '7 wolves'],
  ['d4+1 days, 1d6×10gp', [2, 3], '3 days, 30gp'],
  ['[[(1d4+1)*2]] paces', [1], '4 paces'],
  ['Roll a d20 in room 3d, as R2D2 did', [], 'Roll a d20 in room 3d, as R2D2 did'],
  ['a [[birds]] and a [[Birds]]', [1, 1], 'a gull and a gull'],
  ['[[2 × Birds]]', [1, 1, 3], 'gull; skua'],
  ['[[1d4 × Birds]]', [1, 2], 'tern'],
  ['[[Pair#Subject]]', [2], 'Debt'],
  ['[[Pair#any]]', [1, 2], 'Hide'],
  ['[[Fish|something finned]]', [], 'something finned'],
])('the row %s', (text, dice, result) => {
  expect(roll([table('First', [text]), BIRDS, PAIR], dice).text).toBe(result);
});

it.each([
  ['Roll twice', 'rain; fog'],
  ['Roll twice and combine.', 'rain; fog'],
  ['Roll twice more on this table. Both happen.', 'rain; fog (Both happen.)'],
])('“%s” gives two different rows, and never itself', (text, result) => {
  expect(roll([table('Sky', ['fog', 'rain', text])], [3, 3, 2, 2, 1]).text).toBe(result);
});

it('follows a link to the nearest table of that name', () => {
  const [far, near] = ['Hills', 'Coast/North'].map((folder) =>
    table('Birds', [folder], { id: folder, folder }),
  );
  expect(
    roll([table('First', ['[[Birds]] [[Hills/Birds]]'], { folder: 'Coast' }), far!, near!], []).text,
  ).toBe('Coast/North Hills');
});

it('rolls columns together or apart', () => {
  expect(roll([PAIR], [1]).text).toBe('Break · Oath');
  expect(roll([PAIR], [1, 2], { apart: true }).text).toBe('Break · Debt');
  expect(roll([{ ...PAIR, apart: true }], [2, 1]).text).toBe('Hide · Oath');
});

it('adds a modifier, and stops at the first or last row', () => {
  expect([1, 9, -9].map((modifier) => roll([BIRDS], [1], { modifier }).text)).toEqual([
    'tern',
    'skua',
    'gull',
  ]);
});

it('draws every row once before any comes again', () => {
  const deck = table(
    'Deck',
    Array.from({ length: 60 }, (_, at) => `card ${at}`),
    { once: true },
  );
  const [tables, roller, drawn] = [new TableSet([deck]), seeded(), {}];
  const rolls = Array.from({ length: 61 }, () => {
    const rolled = rollOn(tables, deck, roller, { drawn });
    Object.assign(drawn, rolled.drawn);
    return rolled;
  });
  expect(new Set(rolls.slice(0, 60).map(({ text }) => text)).size).toBe(60);
  expect(rolls.findIndex(({ refilled }) => refilled.length > 0)).toBe(60);
});

it('always ends a loop that has a way out', () => {
  const hydra = table('Hydra', ['[[Hydra]] [[Hydra]]', '[[Hydra]] [[Hydra]]', 'head']);
  const roller = seeded();
  for (let count = 0; count < 200; count++)
    expect(rollOn(new TableSet([hydra]), hydra, roller).text).toMatch(/^head( head)*$/);
});

it.each<[NamedTable[], string]>([
  [[table('Hen', ['[[Egg]]']), table('Egg', ['[[Hen]]'])], 'a loop with no end: Hen → Egg → Hen'],
  [Array.from({ length: 22 }, (_, at) => table(`T${at}`, [`[[T${at + 1}]]`])), 'more than 20 tables deep'],
  [[table('Flock', ['[[999 × Birds]]']), BIRDS], 'at most 200 throws'],
  [[table('Host', ['[[99999999999 × One]]']), table('One', ['x'])], 'at most 500 tables'],
  [[table('Saga', ['[[9 × Verse]]']), table('Verse', ['la'.repeat(1_900)])], 'at most 20,000 characters'],
])('refuses a roll that passes a limit (%#)', (tables, reason) => {
  expect(() => rollOn(new TableSet(tables), tables[0]!, seeded())).toThrow(reason);
});

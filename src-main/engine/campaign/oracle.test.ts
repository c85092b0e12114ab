import { expect, test } from 'vitest';
import { CARD_IDS } from '@shared/cards';
import { seededChance } from '../chance/seeded';
import { RULES } from '../games';
import { codes, TestTable, testStreams } from './table.testkit';

const newTable = () => new TestTable('exalted-fate', RULES['exalted-fate']);
const slotsOf = ({ view: { table } }: ReturnType<typeof newTable>) =>
  'slots' in table.centre ? table.centre.slots.map(({ label, cards }) => `${label}: ${codes(cards)}`) : [];

test('Day is yes and Night is no, and an open question is neither', () => {
  const table = newTable();
  table.do({ type: 'ask', question: 'Is it magical?', kind: 'yes-no' }, { cards: 'M15' });
  table.do({ type: 'ask', question: 'Is the town large?', kind: 'yes-no' }, { cards: 'M14r' });
  table.do({ type: 'ask', question: 'Where is it?', kind: 'open' }, { cards: '3Per' });
  expect(table.journal).toEqual([
    ['Is it magical?', 'Yes.'],
    ['Is the town large?', 'No.'],
    ['Where is it?'],
  ]);
  expect(codes(table.view.table.discards)).toBe('M15 M14r');
});

test('the Wheel goes clockwise from north, and any position takes more cards', () => {
  const table = newTable();
  table.do({ type: 'spread', subject: 'The Chapel', kind: 'place' }, { cards: 'M18 5Per KnCu M16r' });
  table.do({ type: 'add-card', slot: 'water' }, { cards: '2Sw' });
  expect(slotsOf(table)).toEqual(['Known: M18', 'The place: 5Per', 'Secrets: KnCu 2Sw', 'History: M16r']);
});

test('a spread of the player’s own deals a card to each of its positions', () => {
  const table = newTable();
  table.do({
    type: 'notebook',
    command: { type: 'save-spread', name: 'A stranger', positions: ['Shows', 'Wants'] },
  });
  const spread = table.view.notebook.spreads[0]!.id;
  table.do(
    { type: 'notebook', command: { type: 'lay-spread', spread, subject: 'Oru' } },
    { cards: 'M1 7War' },
  );
  expect([table.journal, slotsOf(table)]).toEqual([[['A stranger: Oru']], ['Shows: M1', 'Wants: 7War']]);
});

test('an empty deck takes the discards, and with none it says where the cards are', () => {
  const table = newTable();
  for (let count = 0; count < 78; count++) table.do({ type: 'draw' });
  expect(table.do({ type: 'draw' }).cues.map(({ type }) => type)).toEqual(['shuffled', 'drawn']);
  for (let count = 0; count < 77; count++) table.do({ type: 'add-card', slot: 'answer' });
  expect(table.attempt({ type: 'add-card', slot: 'answer' })).toMatchObject({
    refusal: { message: expect.stringContaining('78 are on the table and 0 are in hands') },
  });
  table.do({ type: 'end-scene' });
  expect(table.view).toMatchObject({ scene: 2, table: { deck: 78, discards: [] } });
});

test('each card, either way up, is as likely as any other', () => {
  const chance = seededChance(testStreams(7));
  const counts = new Map<string, number>();
  for (let count = 0; count < 156 * 400; count++) {
    const code = codes([chance.card(CARD_IDS)]);
    counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 400) ** 2 / 400, 0);
  expect(counts.size).toBe(156);
  // The 99.9th percentile for 155 degrees of freedom.
  expect(chiSquared).toBeLessThan(215);
});

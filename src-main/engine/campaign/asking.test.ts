import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '@shared/games';
import { LIKELIHOODS } from '@shared/oracle';
import { card, difficulty, FortunesTable, four } from '../fortunes-wheel/table.testkit';
import { RULES } from '../games';
import { codes, TestTable } from './table.testkit';

const newTable = (game = 'exalted-fate') => new TestTable(game, RULES[game]);
const ask = (table, likelihood, cards) =>
  table.do({ type: 'ask', question: 'Is it?', kind: 'yes-no', likelihood }, { cards });
const twist = (table) => table.do({ type: 'oracle', command: { type: 'set-twists', on: true } });
const slotsOf = (table) =>
  table.view.table.centre.slots.map(({ label, cards }) => `${label}: ${codes(cards)}`);
const DRAWN = { 'barely-possible': 3, unlikely: 2, even: 1, likely: 2, 'almost-certain': 3 };
const LAST = ['M0', 'M1', 'M2'];

/** The share of yeses among every way that these cards can fall. */
function enumerate(table, likelihood, cards) {
  let yeses = 0;
  for (let fall = 0; fall < 2 ** cards.length; fall++) {
    ask(table, likelihood, cards.map((code, at) => code + (fall & (1 << at) ? 'r' : '')).join(' '));
    if (table.journal.at(-1)[1] === 'Yes.') yeses++;
    table.undo();
  }
  return yeses / 2 ** cards.length;
}

/** Leaves only the first Majors outside of hands, as face-down cards and a large party would. */
function leaving(count) {
  const table = newTable();
  const held = table.state.deck.pile.slice(count);
  const events = held.map((id) => ({ type: 'card-drawn', card: { id, orientation: 'day' }, to: 'hand:x' }));
  table.timeline.play({ seq: -1, label: '', events, streams: table.timeline.streams, format: 2 });
  table.steps.push(table.timeline.toUndo);
  return table;
}

describe('the chance that is shown is the one that enumeration gives', () => {
  const expectEnumerated = (table, available) => {
    for (const each of LIKELIHOODS)
      expect(table.view.oracle.chances[each], each).toBe(
        enumerate(table, each, LAST.slice(0, Math.min(available, DRAWN[each]))),
      );
  };

  test.each(GAME_IDS)('with a full deck of %s', (game) => {
    const table = newTable(game);
    expect(Object.values(table.view.oracle.chances)).toEqual([1 / 8, 1 / 4, 1 / 2, 3 / 4, 7 / 8]);
    expectEnumerated(table, 3);
  });

  test.each([1, 2, 3])('with %i to be had', (count) => expectEnumerated(leaving(count), count));

  test.each([2, 3])(
    'with %i, when the last reading must be shuffled back part of the way through',
    (count) => {
      const table = leaving(count);
      table.do({ type: 'draw' }, { cards: LAST[count - 1] });
      expectEnumerated(table, count);
    },
  );

  test('with none there is no chance, and asking says why', () => {
    const table = leaving(0);
    expect(table.view.oracle.chances).toBeNull();
    expect(
      table.attempt({ type: 'ask', question: 'Is it?', kind: 'yes-no', likelihood: 'likely' }),
    ).toMatchObject({
      refusal: { code: 'no-cards' },
    });
  });
});

test('the first card that agrees is the one to read, on the table and in the journal', () => {
  const table = newTable();
  const { events } = ask(table, 'almost-certain', '5Cur 7Wa M3');
  expect(slotsOf(table)).toEqual(['Set aside: 5Cur', 'Answer: 7Wa', 'Set aside: M3']);
  expect(table.journal.at(-1)).toEqual(['Is it?', 'Yes.', 'Almost certain: 7 in 8 for a yes.']);
  expect(codes(events.find(({ type }) => type === 'recorded').result.cards)).toBe('7Wa 5Cur M3');
  ask(table, 'unlikely', '2Sw 3Sw');
  expect([slotsOf(table)[0], table.view.table.centre.verdict.text]).toEqual(['Answer: 2Sw', 'Yes']);
  table.do({ type: 'add-card', slot: 'second' }, { cards: '4Swr' });
  expect(table.view.table.centre.verdict.text).toBe('Yes');
  table.expectWholeDeck();
  table.expectReplayToMatch();
});

test.each([
  ['M16', 'Yes, and…'],
  ['M0r', 'No, and…'],
  ['1Cu', 'Yes, but…'],
  ['3Swr', 'No, but…'],
  ['4Wa', 'Yes.'],
  ['10Per', 'No.'],
  ['KnCu', 'Yes. Someone is involved.'],
])('%s answers “%s” with “and” and “but”, and plainly without', (cards, answer) => {
  const [plain, table] = [newTable(), newTable()];
  twist(table);
  for (const each of [plain, table]) ask(each, undefined, cards);
  expect(table.journal.at(-1)).toEqual(['Is it?', answer]);
  expect(plain.journal.at(-1)).toEqual(['Is it?', cards.endsWith('r') ? 'No.' : 'Yes.']);
});

describe('enchanting', () => {
  function enchanter() {
    const table = new FortunesTable();
    const by = table.enter('Ana', four(5, 5, 5, 5), { fortune: 30, hand: '7Pe 8Pe 9Pe 10Pe' });
    const enchant = (from, into, dice = []) => {
      table.play({ type: 'enchant-card', by, card: card(from).id, into: card(into) }, { dice });
      return table.view.table.centre.verdict.text;
    };
    return { table, by, enchant };
  }

  test('an answer is worked out again from all of its cards', () => {
    const { table, enchant } = enchanter();
    twist(table);
    ask(table, 'unlikely', '4Swr 2Cur');
    expect(enchant('4Sw', '4Sw')).toBe('No, but…');
    expect(slotsOf(table)).toEqual(['Set aside: 4Swr', 'Answer: 2Cur']);
    expect(enchant('2Cu', '2Cu')).toBe('Yes');
    expect(enchant('4Sw', '3Sw')).toBe('Yes, but…');
  });

  test('and so is the test of a scene', () => {
    const { table, enchant } = enchanter();
    table.do({ type: 'oracle', command: { type: 'test-scene', expected: '' } }, { cards: '2Cur' });
    expect(enchant('2Cu', '2Swr')).toBe('It differs, in the manner of Air');
    expect(enchant('2Cu', '2Sw')).toBe('As you expect');
    expect(table.lastEntry).toContain('As you expect.');
  });

  test('a clue changes how, and never who', () => {
    const { table, enchant } = enchanter();
    const mystery = (command, script?) =>
      table.do({ type: 'oracle', command: { type: 'mystery', command } }, script);
    mystery({
      type: 'seal',
      question: 'Who?',
      candidates: ['Tam', 'Hale', 'Pell'].map((name) => ({ name })),
    });
    mystery({ type: 'clue', mystery: table.state.mysteries[0].id }, { cards: '2Cur', dice: [1] });
    expect(enchant('2Cu', '3Cu')).toBe('It is not Tam');
    expect(table.view.oracle.mysteries[0].clues).toEqual([
      { cleared: 0, card: { ...card('2Cur'), readAs: card('3Cu') } },
    ]);
  });

  test('the cards of a finished action count among those to be had', () => {
    const { table, by } = enchanter();
    const actor = { character: by, element: 'fire' };
    table.resolve({ type: 'act', purpose: 'Climb', harm: 'none', actor, opposition: difficulty(1) }, '5Wa');
    const events = table.state.deck.pile
      .slice(1)
      .map((id) => ({ type: 'card-drawn', card: { id, orientation: 'day' }, to: 'hand:x' }));
    table.timeline.play({ seq: 99, label: '', events, streams: table.timeline.streams, format: 2 });
    expect(table.view.oracle.chances.likely).toBe(3 / 4);
  });
});

import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '@shared/games';
import { behindScreen, ONLOOKER } from '@shared/seats';
import { subjectsIn } from '@shared/subjects';
import { FortunesTable, four } from '../fortunes-wheel/table.testkit';
import { RULES } from '../games';
import { TestTable } from './table.testkit';

const world = (table, command) => table.do({ type: 'subject', command });
const oracle = (command) => ({ type: 'oracle', command });
function make(table, kind, name, more = {}) {
  world(table, { type: 'make', kind, name, ...more });
  return subjectsIn(table.view.world).find((each) => each.name === name).id;
}

describe.each(GAME_IDS)('in %s', (game) => {
  const newTable = () => new TestTable(game, RULES[game], { style: 'gm' });
  /** What the card makes of the scene, for each way that a pick can fall among `count`. */
  function outcomes(table, cards, count = 0) {
    return Array.from({ length: count || 1 }, (_, at) => {
      table.do(oracle({ type: 'test-scene', expected: 'A quiet night' }), {
        cards,
        dice: count ? [at + 1] : [],
      });
      const { text } = table.view.table.centre.verdict;
      table.undo();
      return text;
    });
  }

  test('a scene is tested by its card, even with nobody in the story', () => {
    const table = newTable();
    expect(['M16', '5War', '1Per', 'QCur', 'M16r'].flatMap((card) => outcomes(table, card))).toEqual([
      'As you expect',
      'It differs, in the manner of Fire',
      'It differs, in the manner of Earth',
      'A stranger intrudes',
      'A new trouble breaks in',
    ]);
  });

  test('who intrudes is never dead, retired or secret, and is already here only if nobody else is left', () => {
    const table = newTable();
    const presence = (subject, to) => world(table, { type: 'set-presence', subject, presence: to });
    for (const gone of ['dead', 'retired']) presence(make(table, 'person', gone), gone);
    make(table, 'person', 'The Spy', { secret: true });
    make(table, 'place', 'The Quay');
    expect(outcomes(table, 'QCur')).toEqual(['A stranger intrudes']);
    make(table, 'person', 'Hale');
    make(table, 'person', 'Tam', { card: 'wands-11' });
    table.do({ type: 'end-scene' });
    make(table, 'person', 'Pell');
    expect(outcomes(table, 'QCur', 2)).toEqual(['Hale intrudes', 'Tam intrudes']);
    expect(outcomes(table, 'PgWar', 1)).toEqual(['Tam intrudes']);
    table.seat = behindScreen('host');
    expect(outcomes(table, 'QCur', 3)).toContain('The Spy intrudes');
  });

  test('what breaks in is an open thread or clock that everyone knows', () => {
    const table = newTable();
    const topic = make(table, 'thread', 'The debt');
    table.do({ type: 'notebook', command: { type: 'settle-topic', topic, status: 'achieved' } });
    make(table, 'clock', 'The plot', { secret: true });
    make(table, 'thread', 'The bell');
    make(table, 'clock', 'The tide');
    expect(outcomes(table, 'M16r', 2)).toEqual(['The bell breaks in', 'The tide breaks in']);
  });

  test('a thread that is a sentence breaks in as one', () => {
    const table = newTable();
    make(table, 'thread', 'Who cut the rope?');
    expect(outcomes(table, 'M16r', 1)).toEqual(['This breaks in: Who cut the rope?']);
  });

  test('a subject returns with their card, whichever way the oracle turns it up', () => {
    const table = newTable();
    const subject = make(table, 'place', 'The Chapel', { card: 'major-16' });
    for (const [command, cards] of [
      [{ type: 'draw' }, 'M16r'],
      [{ type: 'ask', question: 'Is it?', kind: 'yes-no', likelihood: 'likely' }, '2Cu M16'],
      [{ type: 'spread', subject: '', kind: 'story' }, 'M1 M2 M16 M3'],
      [{ type: 'add-card', slot: 'fire' }, 'M16'],
    ]) {
      if (command.type === 'add-card')
        table.do({ type: 'spread', subject: '', kind: 'story' }, { cards: 'M1 M2 M3 M4' });
      table.do(command, { cards });
      expect(table.journal.at(-1).at(-1)).toBe('Returning with The Tower: The Chapel');
      expect(table.view.oracle.returning).toMatchObject([{ subject, broughtBack: false }]);
      table.undo();
      expect(table.view.oracle.returning).toEqual([]);
    }
  });

  test('a secret one returns only for its keeper, and is named only behind the screen', () => {
    const table = newTable();
    const subject = make(table, 'person', 'The Spy', { card: 'major-18', secret: true });
    table.do({ type: 'draw' }, { cards: 'M18' });
    expect(table.journal.at(-1)).toEqual(['A card is drawn']);
    expect(table.view.oracle.returning).toMatchObject([{ name: 'The Spy', secret: true, awards: [] }]);
    expect(table.attempt(oracle({ type: 'bring-back', subject, award: null })).ok).toBe(false);
    table.seat = ONLOOKER;
    expect(table.view.oracle.returning).toEqual([]);
    table.seat = behindScreen('host');
    table.do({ type: 'draw' }, { cards: 'M18' });
    table.do(oracle({ type: 'bring-back', subject, award: null }));
    expect(table.journal.slice(-2).flat()).toEqual([
      'A card is drawn',
      'Returning with The Moon: The Spy',
      'Back in the story: The Spy',
    ]);
    table.expectReplayToMatch();
  });
});

test('bringing someone back earns its Fortune once, and leaves the reading where it is', () => {
  const table = new FortunesTable();
  const ana = table.enter('Ana', four(5, 5, 5, 5), { fortune: 10, hand: '7Pe 8Pe 9Pe 10Pe' });
  const subject = make(table, 'feature', 'The bell rope', { card: 'major-12' });
  table.do({ type: 'draw' }, { cards: 'M12' });
  expect(table.view.oracle.returning[0].awards).toHaveLength(3);
  table.do(oracle({ type: 'bring-back', subject, award: 1 }));
  expect([table.fortune(ana), table.view.notebook.topics[0].returns]).toEqual([12, 1]);
  expect(table.view.oracle.returning).toMatchObject([{ broughtBack: true, awards: [] }]);
  expect(table.attempt(oracle({ type: 'bring-back', subject, award: 1 })).refusal.code).toBe('no-offer');
});

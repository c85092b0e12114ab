import { expect, test } from 'vitest';
import { decide } from '../campaign/decide';
import { seatOf } from '../campaign/seats';
import { scriptedChance } from '../chance/scripted';
import { exaltedFate } from './game';
import { DiceTable } from './table.testkit';

test('a cast takes its 2,000th character, and refuses one more', () => {
  const table = new DiceTable();
  table.addOpponent();
  const [one] = table.state.game.characters;
  const addTo = (count: number) => {
    const characters = Array.from({ length: count }, (_, at) => ({ ...one, id: `extra-${at}` }));
    const state = { ...table.state, game: { ...table.state.game, characters } };
    const circumstances = {
      chance: scriptedChance({}),
      seat: seatOf(exaltedFate, state, 'host'),
      serial: '9',
    };
    const command = { type: 'subject', command: { type: 'make', kind: 'person', name: 'Last' } } as const;
    return decide(exaltedFate, state, command, circumstances);
  };
  expect(addTo(1_999).ok).toBe(true);
  expect(addTo(2_000)).toMatchObject({
    refusal: { message: 'A cast holds at most 2,000 characters. Remove someone first.' },
  });
});

import { expect, test } from 'vitest';
import { DiceTable } from './table.testkit';

test('a character’s view is built again when anything that it shows changes, and not otherwise', () => {
  const table = new DiceTable();
  table.add({ name: 'Ana' });
  table.add({ name: 'Bo' });
  const character = table.view.game.characters[0].id;
  const rebuilds = (command) => {
    const before = table.view.game.characters[1].offers;
    table.play(command);
    table.expectReplayToMatch();
    return table.view.game.characters[1].offers !== before;
  };
  expect(rebuilds({ type: 'correct', character, fate: 0 })).toBe(false);
  expect(rebuilds({ type: 'place-aspect', name: 'Fog', freeTags: 1 })).toBe(true);
  expect(rebuilds({ type: 'win-decadence', character, own: false })).toBe(true);
});

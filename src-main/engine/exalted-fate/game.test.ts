import fc from 'fast-check';
import { expect, test } from 'vitest';
import { POWERS, TRAITS } from '@shared/exalted-fate/terms';
import { STARTING_CHARMS, STARTING_SPELLS } from './starting-points';
import { DiceTable, opponent, side, target, traits } from './table.testkit';

function seatEveryone(seed) {
  const table = new DiceTable({ seed });
  const sheet = {
    traits: traits(3, 4, 3),
    charms: STARTING_CHARMS.slice(14),
    aspects: [{ id: 'old', name: 'Old blood', breeding: true }],
  };
  table.add({ ...sheet, element: 'fire', school: 'cloister', pools: { monk: 7 } }, { experience: 20 });
  table.add(
    { ...sheet, element: 'earth', school: 'heptagram', pools: { sorcerer: 6 }, spells: STARTING_SPELLS },
    { essence: 200 },
  );
  table.add({ ...sheet, element: 'wood', school: 'bells', pools: { soldier: 2 } });
  table.addOpponent();
  return table;
}

/** Any command that the window could send, whether or not the rules allow it just now. */
function someCommand({ characters, conjured, choice }, next) {
  const one = (items) => items[next() % items.length];
  const hero = one(characters);
  if (!hero) return { type: 'end-scene' };
  const character = hero.id;
  const aspect = { owner: character, id: one(['old', 'element']) };
  const sources = [one(hero.offers).source, one(hero.offers).source].slice(next() % 3);
  const against = one([
    target(10),
    opponent(one(characters).id),
    { kind: 'resistance', dice: 2 },
    { kind: 'stress', trait: 'body' },
  ]);
  const roll = {
    type: 'roll',
    actor: side(character, one(TRAITS), ...sources),
    against,
    conflict: one([null, ...TRAITS]),
  };
  const cast = { ...roll, actor: side(character, 'mind'), spell: one(STARTING_SPELLS).id };
  const command = one([
    roll,
    roll,
    cast,
    cast,
    { ...roll, actor: cast.actor, against: { kind: 'conjured', id: one(conjured)?.id } },
    { type: 'repeat-roll' },
    choice?.kind === 'reroll'
      ? { type: 'reroll', ...one(choice.rerolls) }
      : { type: 'recapture', essence: next() % 4 },
    { type: one(['keep', 'next-round', 'end-rounds']) },
    { type: 'take-stress', trait: 'mind', stress: 2 },
    { type: 'use-power', character, power: one(POWERS), text: 'So it is', brief: true },
    {
      type: 'use-charm',
      character,
      charm: one(hero.charms)?.id,
      conferOn: [one(characters).id].slice(next() % 2),
    },
    {
      type: one(['invoke-dramatically', 'declare', 'compel']),
      character,
      aspect,
      text: 'So it is',
      lock: true,
    },
    { type: one(['refresh-essence', 'refresh-fate', 'remove-character']), character },
    { type: 'edit-character', character, sheet: { ...hero.sheet, charms: [], spells: [], aspects: [] } },
    { type: 'advance', character, raise: one(hero.advances).raise },
    null,
  ]);
  return command ? { type: 'game', command } : { type: one(['end-scene', 'end-session', 'draw']) };
}

test('whatever is played, no points go below zero, the scene can end, and the log replays to the same state', () => {
  fc.assert(
    fc.property(fc.nat(), fc.infiniteStream(fc.noBias(fc.nat())), (seed, numbers) => {
      const table = seatEveryone(seed);
      for (let turn = 0; turn < 50; turn++) {
        table.attempt(someCommand(table.view.game, () => numbers.next().value));
        for (const { fate, essence } of table.state.game.characters)
          expect(Math.min(fate, essence)).toBeGreaterThanOrEqual(0);
      }
      table.do({ type: 'end-scene' });
      expect(table.choice).toBeNull();
      table.expectReplayToMatch();
      table.expectWholeDeck();
    }),
    { seed: 4, numRuns: 25, endOnFailure: true },
  );
});

test('a move shares the characters that it does not touch, and nothing can change a state', () => {
  const table = seatEveryone(1);
  const before = table.state.game.characters;
  table.play({ type: 'correct', character: before[1].id, fate: 0 });
  const after = table.state.game.characters;
  expect(after.map((each, index) => each === before[index])).toEqual([true, false, true, true]);
  expect(() => after[1].sheet.charms.pop()).toThrow(TypeError);
});

test('the state does not grow with the rolls', () => {
  const table = seatEveryone(1);
  table.roll(side(table.view.game.characters[2].id, 'body'), target(10));
  const size = () => JSON.stringify(table.state.game).length;
  const before = size();
  for (let roll = 0; roll < 100; roll++) table.play({ type: 'repeat-roll' });
  expect(size() - before).toBeLessThan(20);
});

test('undo is never a free reroll', () => {
  const table = seatEveryone(2);
  const actor = side(table.view.game.characters[0].id, 'mind');
  table.roll(actor, target(10));
  const first = table.entry;
  table.undo();
  table.roll(actor, target(10));
  expect(table.entry).toEqual(first);
});

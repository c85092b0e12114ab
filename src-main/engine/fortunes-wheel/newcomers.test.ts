import { expect, test } from 'vitest';
import { FortunesTable, four } from './table.testkit';

function fight() {
  const table = new FortunesTable();
  const [ana, ogre] = ['Ana', 'Ogre'].map((name) => table.enter(name, four(9, 5, 5, 5)));
  const fighters = [
    { character: ana, element: 'fire', side: 'party' },
    { character: ogre, element: 'earth', side: 'alone' },
  ];
  table.play({ type: 'begin-conflict', fighters });
  const latecomers = () =>
    table.game.conflict.fighters
      .slice(2)
      .map(({ character, element, side }) => `${table.sheet(character).name}, ${element}, ${side}`);
  return { table, ogre, latecomers };
}

const guard = {
  type: 'enter-character',
  name: 'Guard',
  scores: four(3, 3, 3, 3),
  fortune: null,
  player: false,
};

test('those who are typed in or met during a conflict join it, if they are asked to', () => {
  const { table, latecomers } = fight();
  table.play({ ...guard, name: 'Onlooker' });
  table.play({ ...guard, count: 2, joins: true });
  table.play({ type: 'add-stranger', name: 'Dog', joins: true }, { cards: '4Wa' });
  expect(latecomers()).toEqual(['Guard, fire, foes', 'Guard 2, fire, foes', 'Dog, fire, foes']);
});

test('a fighter’s duplicate fights as they do', () => {
  const { table, ogre, latecomers } = fight();
  table.play({ type: 'duplicate', character: ogre });
  expect(latecomers()).toEqual(['Ogre 2, earth, alone']);
});

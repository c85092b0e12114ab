import { expect, test } from 'vitest';
import { codes } from '../campaign/table.testkit';
import { four, FortunesTable } from './table.testkit';

function drawMalcolm() {
  const table = new FortunesTable();
  table.play(
    { type: 'create-character', name: 'Malcolm Fears', role: 'car dealer' },
    { cards: '3Cur 8Cu M20 M9r 9Sw M12r 2Cur' },
  );
  const id = table.game.creation.character;
  const scores = () => Object.values(table.sheet(id).elements).map((rating) => rating.score);
  return { table, id, scores };
}

const FINISH = { cards: '6Cur APer 8Swr M7r M10' };

test('Malcolm comes out as 3, 8, 9, 2 with 28 Fortune', () => {
  const { table, id, scores } = drawMalcolm();
  expect(scores()).toEqual([3, 8, 9, 2]);
  expect(table.view.table.centre.slots.map((slot) => codes(slot.cards))).toEqual([
    '3Cur',
    '8Cu',
    'M20 M9r 9Sw',
    'M12r 2Cur',
  ]);
  expect(table.sheet(id).atOdds).toEqual(['fire']);
  for (const [name, element, points] of [
    ['Athletics', 'earth', 3],
    ['Unarmed fighting', 'earth', 3],
    ['Psychology', 'earth', 2],
    ['Psychology', 'water', 3],
    ['Business', 'water', 3],
    ['Communication', 'water', 3],
    ['Business', 'air', 2],
    ['Art', 'fire', 1],
    ['Psychology', 'fire', 2],
  ]) {
    table.play({ type: 'set-skill', character: id, name, element, points });
  }
  expect(
    table.refused({ type: 'set-skill', character: id, name: 'Art', element: 'fire', points: 2 }).message,
  ).toBe('Malcolm Fears has 0 points of Fire left for skills.');
  table.play({ type: 'finish-creation' }, FINISH);
  expect(table.journal).toEqual([
    [
      'Malcolm Fears, car dealer',
      'Fire 3 · Earth 8 · Water 9 · Air 2',
      'Fire skills: Art 1, Psychology 2',
      'Earth skills: Athletics 3, Unarmed fighting 3, Psychology 2',
      'Water skills: Psychology 3, Business 3, Communication 3',
      'Air skills: Business 2',
      'Fortune: Elements 22 + card 6 = 28 of 100',
      'Their luck: nostalgia · a false memory · leaving home',
    ],
  ]);
  expect(codes(table.sheet(id).hand)).toBe('APer 8Swr M7r M10');
  expect(table.view.table.deck).toBe(74);
});

test('a rotation moves cards with their scores, up to three steps either way', () => {
  const { table, scores } = drawMalcolm();
  table.play({ type: 'rotate', direction: 'clockwise' });
  expect(scores()).toEqual([2, 3, 8, 9]);
  expect(codes(table.view.table.centre.slots[3].cards)).toBe('M20 M9r 9Sw');
  for (let step = 0; step < 4; step++) table.play({ type: 'rotate', direction: 'anticlockwise' });
  expect(scores()).toEqual([2, 3, 8, 9]);
  expect(table.refused({ type: 'rotate', direction: 'anticlockwise' }).code).toBe('full-circle');
});

test('Gifted but unlucky steps the card up, and the ceiling caps starting Fortune', () => {
  const { table, id, scores } = drawMalcolm();
  table.play({ type: 'gift', element: 'water' });
  expect(table.sheet(id).elements.water.card.readAs.id).toBe('swords-10');
  expect(table.refused({ type: 'gift', element: 'water' }).code).toBe('top-score');
  for (let gift = 0; gift < 8; gift++) table.play({ type: 'gift', element: 'air' });
  expect(table.refused({ type: 'gift', element: 'fire' }).code).toBe('no-ceiling');
  table.play({ type: 'finish-creation' }, FINISH);
  expect(scores()).toEqual([3, 8, 10, 10]);
  expect(table.sheet(id).fortune).toMatchObject({ points: 10, ceiling: 10 });
});

test('Strong but clumsy must balance, and stay from 1 to 10', () => {
  const table = new FortunesTable();
  const character = table.enter('Bram', four(5, 5, 5, 5));
  const facets = (up, down) => ({
    type: 'set-facets',
    character,
    element: 'earth',
    facets: [
      { name: 'Strength', modifier: up },
      { name: 'Agility', modifier: down },
    ],
  });
  expect(table.refused(facets(4, -3)).code).toBe('unbalanced');
  expect(table.refused(facets(5, -5)).code).toBe('facet-out-of-range');
  table.play(facets(4, -4));
  table.resolve(
    {
      type: 'act',
      actor: { character, element: 'earth', facet: 'Strength' },
      opposition: { kind: 'difficulty', value: 9 },
    },
    '2Wa',
  );
  expect(table.lastEntry).toContain('Earth 5 + 2 of Wands + Strength 4 = 11');
});

test('a card for detail changes no score, and abandoning returns every card', () => {
  const { table, id, scores } = drawMalcolm();
  table.play({ type: 'draw-detail', element: 'fire' }, { cards: '10Wa' });
  expect(scores()).toEqual([3, 8, 9, 2]);
  expect(table.attempt({ type: 'end-scene' }).refusal.message).toBe('Finish creating Malcolm Fears first.');
  table.play({ type: 'remove-character', character: id });
  expect(table.game.characters).toEqual([]);
  expect(table.view.table.deck).toBe(78);
});

test('advancing costs the score and 10, and 5 for each change to the card', () => {
  const { table, id } = drawMalcolm();
  table.play({ type: 'finish-creation' }, FINISH);
  table.play({ type: 'advance', character: id, element: 'fire', suit: 'wands', orientation: 'day' });
  expect(table.fortune(id)).toBe(28 - 23);
  expect(table.sheet(id).elements.fire).toMatchObject({
    score: 4,
    energy: 4,
    card: { id: 'wands-4', orientation: 'day' },
  });
  expect(table.sheet(id).unspentSkillPoints.fire).toBe(4);
  expect(table.refused({ type: 'advance', character: id, element: 'air' }).message).toBe(
    'That costs 12 Fortune, and Malcolm Fears has 5.',
  );
});

test('a new character can be finished from any seat', () => {
  const table = new FortunesTable({ style: 'gm-less' });
  table.seat = `player:${table.enter('Ana', four(5, 5, 5, 5), { hand: 'M1 M2 M3 M4' })}`;
  table.play({ type: 'create-character', name: 'Bo' });
  const { character } = table.game.creation;
  table.play({ type: 'set-skill', character, name: 'Wit', element: 'air', points: 1 });
  table.play({ type: 'finish-creation' });
  expect(table.sheet(character)).toMatchObject({ hasHand: true, hand: [], skills: [{ name: 'Wit' }] });
});

test('the journal has each Element’s cards as they were drawn, with the one that scores last', () => {
  const { table } = drawMalcolm();
  const { events } = table.play({ type: 'finish-creation' }, FINISH);
  const cards = events.flatMap((event) => (event.type === 'recorded' ? event.result.cards! : []));
  expect(codes(cards.filter(({ element }) => element === 'water'))).toBe('M20 M9r 9Sw');
});

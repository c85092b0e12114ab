import { expect, test } from 'vitest';
import { card, difficulty, four, FortunesTable } from './table.testkit';

function odile(fortune) {
  const table = new FortunesTable();
  const id = table.enter('Odile', four(4, 5, 9, 3), { fortune, hand: '2Wa 3Wa 4Wa 5Wa' });
  const guard = table.enter('Guard', four(5, 5, 5, 5));
  const side = (character) => ({ character, element: 'earth' });
  const fight = (actor, other, cards) =>
    table.play(
      { type: 'act', actor: side(actor), opposition: { kind: 'character', ...side(other) } },
      { cards },
    );
  return { table, id, guard, side, fight };
}

test('the change on offer wins by the least, at the price that is then paid', () => {
  const { table, id, side } = odile(40);
  table.play({ type: 'set-dampening', place: null, value: 2 });
  table.play({ type: 'act', actor: side(id), opposition: difficulty(12) }, { cards: '6Cur' });
  const { price, ...change } = table.game.rescue;
  expect([price, change.into]).toEqual([6 + 2 + 2, card('8Cur')]);
  table.play({ type: 'enchant-card', ...change });
  expect([table.fortune(id), table.view.table.centre.verdict.text]).toEqual([30, 'Won by 1']);
  expect(table.game.rescue).toBeNull();
});

test('a defender is offered the cheaper of the two cards', () => {
  const { table, id, guard, fight } = odile(40);
  fight(guard, id, '9Sw 6Cu');
  expect(table.game.rescue).toEqual({ by: id, card: 'cups-6', into: card('10Cu'), price: 10 });
});

test('the other side’s card is lowered when one’s own cannot rise far enough', () => {
  const { table, id, guard, fight } = odile(40);
  fight(id, guard, 'QCu M16');
  expect(table.game.rescue).toEqual({ by: id, card: 'major-16', into: card('M12'), price: 20 });
});

test('nothing is offered that cannot be paid for', () => {
  const { table, id, guard, fight } = odile(9);
  fight(guard, id, '9Sw 6Cu');
  expect(table.game.rescue).toBeNull();
});

test('the table names whoever wins against a player, as bad news', () => {
  const { table, id, guard, fight } = odile(9);
  fight(guard, id, '9Sw 4Swr');
  expect(table.view.table.centre.verdict).toEqual({
    text: 'Guard wins by 5',
    detail: '4 of Swords: restlessness · waking · a vigil broken',
    tone: 'bad',
  });
});

test('shrugging off the least that is shown leaves 1 energy', () => {
  const { table, id, guard, fight } = odile(9);
  fight(guard, id, '9Sw 2Cu');
  expect(table.game.action.blow.toStand).toEqual(four(4, 3, 0, 5));
  table.play({ type: 'settle', shrug: 3 });
  expect(table.energy(id, 'earth')).toBe(1);
});

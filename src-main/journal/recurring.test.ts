import { expect, test } from 'vitest';
import { TestGroup } from '../campaign/group.testkit';
import { recurringIn } from './recurring';

test('the cards that keep coming back are counted from the readings that stand, and that the seat may see', () => {
  const group = new TestGroup('exalted-fate', 'gm');
  const draw = (...cards) => {
    for (const card of cards) {
      group.do({ type: 'draw' }, card);
      group.do({ type: 'put-away' });
      group.do({ type: 'shuffle' });
    }
  };
  const recurring = () => recurringIn(group.campaign.history.search, group.campaign.searchable);
  draw('M16', '2Cu', 'M16r', '2Cu', 'M16', 'M1');
  group.do({ type: 'draw' }, 'M1');
  group.undo();
  group.screen();
  draw('M0', 'M0');
  expect(recurring().cards).toHaveLength(3);
  group.sit('onlooker');
  expect(recurring()).toEqual({
    drawn: 6,
    cards: [
      { card: 'major-16', count: 3 },
      { card: 'cups-2', count: 2 },
    ],
  });
});

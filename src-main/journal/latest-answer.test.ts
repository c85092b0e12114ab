import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TestGroup } from '../campaign/group.testkit';
import { exported } from '../exports/exports.testkit';

function enchanted(screened: boolean) {
  const group = new TestGroup('fortunes-wheel', 'gm');
  const by = group.add('Ana');
  if (screened) group.screen();
  group.ask('Is it unlocked?', '4Swr');
  group.play({ type: 'enchant-card', by, card: 'swords-4', into: { id: 'swords-4', orientation: 'day' } });
  return group;
}

test.each([false, true])('an answer enchanted into Yes says Yes alone, behind a screen: %s', (screened) => {
  const group = enchanted(screened);
  expect(group.lines).toEqual([
    'Yes.',
    'Ana enchants 4 of Swords, Night into 4 of Swords, Day.',
    'Price: orientation 4 = 4 Fortune',
    'Ana: Fortune 20 → 16 (−4)',
  ]);
  expect(group.entries.at(-1).result.cards[0].readAs).toEqual({ id: 'swords-4', orientation: 'day' });
  group.undo();
  expect(group.lines).toEqual(['No.']);
});

test.each(['md', 'html', 'lonelog'])('and so it does in %s', async (format) => {
  const text = readFileSync(await exported(enchanted(false).folder, format), 'utf8');
  expect(text).toMatch(/\bYes\./);
  expect(text).not.toMatch(/\bNo\./);
});

test('when an enchantment makes another card the one to read, that card leads', () => {
  const group = new TestGroup();
  const by = group.add('Ana');
  group.do({ type: 'ask', question: 'Is it unlocked?', kind: 'yes-no', likelihood: 'likely' }, '4Swr 2Cur');
  group.play({ type: 'enchant-card', by, card: 'cups-2', into: { id: 'cups-2', orientation: 'day' } });
  expect(group.lines[0]).toBe('Yes.');
  expect(group.entries.at(-1).result.cards.map(({ id, label }) => [id, label])).toEqual([
    ['cups-2', undefined],
    ['swords-4', 'Set aside'],
  ]);
});

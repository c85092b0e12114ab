import { expect, test } from 'vitest';
import type { NotebookCommand, TopicKind } from '@shared/notebook';
import { RULES } from '../games';
import { TestTable } from './table.testkit';

function storyWith(kind: TopicKind, segments?: number) {
  const table = new TestTable('fortunes-wheel', RULES['fortunes-wheel']);
  const keep = (command: NotebookCommand) => table.attempt({ type: 'notebook', command });
  table.play({
    type: 'enter-character',
    name: 'Odile',
    scores: { fire: 4, earth: 8, water: 9, air: 3 },
    fortune: 30,
  });
  keep({ type: 'add-topic', kind, name: 'The bell', segments });
  return { table, keep, topic: table.view.notebook.topics[0]!.id };
}

test('a clock fills, says when it is full, and takes no more', () => {
  const { table, keep, topic } = storyWith('clock', 4);
  keep({ type: 'fill-clock', topic, filled: 4 });
  expect(table.journal.at(-1)).toEqual(['The bell', '0 → 4 of 4', 'The clock is full.']);
  expect(keep({ type: 'fill-clock', topic, filled: 5 })).toMatchObject({
    refusal: { message: 'The bell has only 4 segments.' },
  });
  keep({ type: 'size-clock', topic, segments: 2 });
  expect(table.view.notebook.topics[0]).toMatchObject({ filled: 2, segments: 2 });
});

test.each([
  ['goal', { type: 'settle-topic', status: 'achieved' }, 0, 'Odile: Fortune 30 → 31 (+1)'],
  ['thread', { type: 'settle-topic', status: 'achieved' }, 1, 'Odile: Fortune 30 → 35 (+5)'],
  ['goal', { type: 'settle-topic', status: 'failed' }, 0, 'Odile: Fortune 30 → 29 (−1)'],
  ['feature', { type: 'reintegrate' }, 2, 'Odile: Fortune 30 → 33 (+3)'],
] as const)('a %s and %o offer Fortune, once', (kind, deed, choice, line) => {
  const { table, keep, topic } = storyWith(kind);
  keep({ ...deed, topic });
  keep({ type: 'answer-offer', choice });
  expect(table.journal.at(-1)).toContain(line);
  expect(keep({ type: 'answer-offer', choice })).toMatchObject({ refusal: { code: 'no-offer' } });
});

test('an offer waits through the end of a scene, of a session, and a later offer', () => {
  const { table, keep, topic } = storyWith('goal');
  keep({ type: 'settle-topic', topic, status: 'achieved' });
  expect(table.view.notebook.offer?.about).toBe('The bell');
  table.do({ type: 'end-scene' });
  table.do({ type: 'end-session' });
  keep({ type: 'add-topic', kind: 'goal', name: 'The tide' });
  keep({ type: 'settle-topic', topic: table.view.notebook.topics[1]!.id, status: 'achieved' });
  for (const about of ['The tide', 'The bell']) {
    expect(table.view.notebook.offer?.about).toBe(about);
    keep({ type: 'answer-offer', choice: 0 });
  }
  expect(table.journal.at(-1)).toContain('Odile: Fortune 31 → 32 (+1)');
  expect(table.view.notebook.offer).toBeNull();
});

test('a spread is renamed in place, and never takes the name of another', () => {
  const { table, keep } = storyWith('thread');
  for (const name of ['A stranger', 'A road']) keep({ type: 'save-spread', name, positions: ['Shows'] });
  const spread = table.view.notebook.spreads[0]!.id;
  keep({ type: 'save-spread', spread, name: 'A friend', positions: ['Wants'] });
  expect(keep({ type: 'save-spread', name: 'A road', positions: ['Ends'] })).toMatchObject({
    refusal: { code: 'same-spread' },
  });
  expect(table.view.notebook.spreads).toMatchObject([
    { name: 'A road', positions: ['Shows'] },
    { name: 'A friend', positions: ['Wants'] },
  ]);
});

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HOST } from '@shared/seats';
import { decide } from '../engine/campaign/decide';
import { seatOf } from '../engine/campaign/seats';
import { seededChance } from '../engine/chance/seeded';
import type { ExaltedState } from '../engine/exalted-fate/state';
import { readHistory } from './history';

const FIXTURE = join(import.meta.dirname, '..', 'saves', 'fixtures', 'format-1', 'exalted-fate');

const ANSWERS = {
  reroll: { type: 'keep' },
  recapture: { type: 'recapture', essence: 1 },
  aspects: { type: 'impose-aspects', aspects: ['Held fast'] },
  stress: { type: 'take-stress', trait: 'body', stress: 1 },
};

test('a format 1 campaign plays on from each choice that a roll was waiting for', () => {
  const { game, timeline } = readHistory(FIXTURE).history;
  const answered = new Set<string>();
  for (; timeline.toUndo; timeline.undo()) {
    const { state } = timeline;
    const waiting = (state.game as ExaltedState).roll?.waiting;
    if (!waiting) continue;
    const circumstances = {
      chance: seededChance(timeline.streams),
      seat: seatOf(game, state, HOST),
      serial: 'next',
    };
    const decision = decide(game, state, { type: 'game', command: ANSWERS[waiting] }, circumstances);
    expect(decision, waiting).toMatchObject({ ok: true });
    answered.add(waiting);
  }
  expect([...answered].sort()).toEqual(Object.keys(ANSWERS).sort());
});

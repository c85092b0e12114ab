import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decide } from '../engine/campaign/decide';
import { seatOf } from '../engine/campaign/seats';
import type { CampaignState } from '../engine/campaign/state';
import { testStreams } from '../engine/campaign/table.testkit';
import { seededChance } from '../engine/chance/seeded';
import { inferSides } from '../engine/exalted-fate/format-1';
import { exaltedFate } from '../engine/exalted-fate/game';
import type { ExaltedState } from '../engine/exalted-fate/state';
import { fortunesWheel } from '../engine/fortunes-wheel/game';
import { readHistory } from './history';

const WAYS_ON = {
  choosing: { type: 'choose-card', card: 'blind' },
  settling: { type: 'settle' },
  conflict: { type: 'pass' },
};

test('a format 1 campaign of Fortunes Wheel plays on from the middle of any action or conflict', () => {
  const folder = join(import.meta.dirname, '../saves/fixtures/format-1/fortunes-wheel');
  const { timeline } = readHistory(folder).history;
  const met = new Set();
  for (; timeline.toUndo; timeline.undo()) {
    const { state } = timeline;
    const seat = seatOf(fortunesWheel, state, 'host');
    const { action, conflict } = fortunesWheel.view(state, seat);
    const stage = action && action.stage !== 'settled' ? action.stage : conflict && 'conflict';
    if (!stage) continue;
    met.add(stage);
    const circumstances = { chance: seededChance(testStreams(1)), seat, serial: '0' };
    const decision = decide(fortunesWheel, state, { type: 'game', command: WAYS_ON[stage] }, circumstances);
    expect(decision.refusal).toBeUndefined();
    for (const { side, target, rivals } of conflict?.fighters ?? []) {
      expect(['party', 'foes']).toContain(side);
      expect([...rivals, null]).toContain(target);
    }
  }
  expect([...met].sort()).toEqual(['choosing', 'conflict', 'settling']);
});

test('a format 1 fight of Exalted Fate has sides from its first blow, and none once it is over', () => {
  const folder = join(import.meta.dirname, '../saves/fixtures/format-1/exalted-fate');
  const { timeline } = readHistory(folder).history;
  let blows = 0;
  for (; timeline.toUndo; timeline.undo()) {
    const state = timeline.state as CampaignState<ExaltedState>;
    const { round, fighters, roll } = state.game;
    if (round === null) expect(fighters).toEqual([]);
    if (round === null || !roll?.request.conflict || roll.request.against.kind !== 'opponent') continue;
    blows++;
    const [attacker, defender] = [roll.request.actor.character, roll.request.against.character];
    const { conflict } = exaltedFate.view(state, seatOf(exaltedFate, state, 'host'));
    expect(conflict!.fighters).toEqual([
      { id: attacker, side: 'party', acted: true },
      { id: defender, side: 'foes', acted: false },
    ]);

    const later = structuredClone(state.game);
    inferSides(later, { type: 'round-set', round: round + 1 });
    inferSides(later, { type: 'character-removed', id: defender });
    expect(later.fighters).toEqual([{ id: attacker, side: 'party', acted: false }]);
  }
  expect(blows).toBeGreaterThan(0);
});

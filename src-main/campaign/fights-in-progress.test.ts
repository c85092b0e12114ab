import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decide } from '../engine/campaign/decide';
import { seatOf } from '../engine/campaign/seats';
import { testStreams } from '../engine/campaign/table.testkit';
import { seededChance } from '../engine/chance/seeded';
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

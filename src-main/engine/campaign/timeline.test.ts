import fc from 'fast-check';
import { expect, test } from 'vitest';
import { streamsFrom } from '../chance/seeded';
import { RULES } from '../games';
import { Timeline, type Step } from './timeline';

const streams = streamsFrom([1, 2, 3, 4, 5, 6, 7, 8]);

/** Each leaves its own mark, so the state tells exactly which stand. */
const stepOf = (seq: number): Step => ({
  seq,
  label: `Step ${seq}`,
  streams,
  events: [{ type: 'option-set', option: `slot-${seq % 23}`, value: seq }],
});

test('any runs of play, undo and redo add up to the steps that stand, however seldom it is asked', () => {
  const run = fc.tuple(
    fc.constantFrom('play', 'play', 'undo', 'redo'),
    fc.constantFrom(1, 2, 17, 40, 64, 128, 600, 4200),
  );
  const runs = fc.array(run, { maxLength: 10 });
  fc.assert(
    fc.property(runs, runs, (replayed, live) => {
      const timeline = new Timeline(
        RULES['fortunes-wheel'],
        { game: 'fortunes-wheel', style: 'solo', streams },
        stepOf,
      );
      const [done, undone]: number[][] = [[], []];
      let seq = 0;
      const follow = ([kind, times]: [string, number]) => {
        for (; times > 0; times--) {
          if (kind === 'play') {
            timeline.play(stepOf(++seq));
            done.push(seq);
            undone.length = 0;
          } else if (kind === 'undo' && done.length > 0) expect(timeline.undo().seq).toBe(move(done, undone));
          else if (kind === 'redo' && undone.length > 0) expect(timeline.redo().seq).toBe(move(undone, done));
        }
      };
      const seen = [];
      // A state that has been given out stays as it was, too.
      const check = () => {
        seen.push([timeline.state, Object.fromEntries(done.map((each) => [`slot-${each % 23}`, each]))]);
        for (const [state, options] of seen) expect(state.options).toEqual(options);
      };
      replayed.forEach(follow);
      check();
      for (const each of live) {
        follow(each);
        check();
      }
    }),
    { seed: 5, numRuns: 25 },
  );
});

function move(from: number[], to: number[]) {
  to.push(from.pop()!);
  return to.at(-1);
}

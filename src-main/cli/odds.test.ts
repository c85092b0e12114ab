import { afterEach, expect, test, vi } from 'vitest';
import { ICEPOOL_ODDS } from '../engine/exalted-fate/totals.testkit';
import { oddsCommand } from './odds';

afterEach(() => vi.restoreAllMocks());

function odds(line) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  oddsCommand().parse(line.split(' '), { from: 'user' });
  return log.mock.lastCall[0];
}

test.each(ICEPOOL_ODDS)('%j against %i', (pool, target, success, whammy) => {
  const flags = Object.entries(pool).map(([flag, value]) =>
    value === true ? `--${flag}` : `--${flag} ${value}`,
  );
  const answer = JSON.parse(odds(`${flags.join(' ')} --target ${target} --json`));
  expect(answer.success).toBeCloseTo(success, 9);
  expect(answer.whammy).toBeCloseTo(whammy, 9);
});

test('without --json it prints percentages, and never calls a risk certain', () => {
  expect(odds('--scarlet 3 --target 10')).toMatch(/^Success +62\.50%\nAt least 1 Whammy +9\.26%\n/);
  expect(odds('--scarlet 8 --target 9')).toMatch(/^Success +>99\.99%/);
});

test.each([
  ['--scarlet 0', 'The number of Scarlet dice must be a whole number from 1 to 60.'],
  ['--scarlet 1000000', 'from 1 to 60'],
  ['--scarlet three', 'must be a whole number'],
  ['--scarlet 1e1', 'must be a whole number'],
  ['--scarlet 3 --bonus -1', 'The number of bonus dice must be a whole number from 0 to 60.'],
  ['--scarlet 40 --penalty 21', 'A roll holds at most 60 Scarlet and Ebon dice, and this one has 61.'],
  ['--scarlet 3 --explode ebon', 'must be “scarlet” or “all”'],
])('%s is refused', (flags, sentence) => {
  expect(() => odds(`${flags} --target 10`)).toThrow(sentence);
});

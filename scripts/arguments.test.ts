import path from 'node:path';
import { expect, test } from 'vitest';
import { opensApp, userDirectory, withAbsoluteDataDir } from './arguments.mjs';
import { ROOT } from './project.mjs';

test.each([
  [[], true],
  [['--data-dir', 'saves'], true],
  [['--data-dir=saves'], true],
  [['--data-dir'], false],
  [['--data-dir', '--help'], false],
  [['--data-dir=saves', 'check'], false],
  [['--data-dir', 'saves', 'check'], false],
  [['bell.wheelhouse'], true],
  [['--data-dir', 'saves', 'bell.wheelhouse'], true],
  [['--data-dir', 'saves.wheelhouse'], true],
  [['check', 'bell.wheelhouse'], false],
  [['--disable-gpu', '--ozone-platform=x11'], true],
  [['--disable-gpus'], false],
  [['--help'], false],
  [['card', 'fool'], false],
])('wheelhouse %j opens the app: %s', (args, expected) => {
  expect(opensApp(args)).toBe(expected);
});

test('INIT_CWD counts only when npm has moved to the project', () => {
  expect(userDirectory(ROOT, { INIT_CWD: '/typed' })).toBe('/typed');
  expect(userDirectory(ROOT, {})).toBe(ROOT);
  expect(userDirectory('/elsewhere', { INIT_CWD: '/outer' })).toBe('/elsewhere');
});

test('both spellings of --data-dir become absolute, and nothing else changes', () => {
  const saves = path.resolve('/typed', 'saves');
  expect(withAbsoluteDataDir(['--data-dir', 'saves', 'x'], '/typed')).toEqual(['--data-dir', saves, 'x']);
  expect(withAbsoluteDataDir(['--data-dir=saves'], '/typed')).toEqual([`--data-dir=${saves}`]);
});

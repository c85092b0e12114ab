import { expect, test } from 'vitest';
import { commandAmong } from './command-words';

test.each([
  ['', null],
  ['--no-sandbox --data-dir export', null],
  ['bell.wheelhouse', null],
  ['file:///tmp/bell.wheelhouse', null],
  ['--no-sandbox --version', '--version'],
  ['--data-dir saves check bell.wheelhouse --json', 'check bell.wheelhouse --json'],
  ['exprot bell', 'exprot bell'],
])('of “%s” the command line gets %s', (line, words) => {
  expect(commandAmong(line.split(' ').filter(Boolean))?.join(' ') ?? null).toBe(words);
});

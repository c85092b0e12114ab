import { expect, test } from 'vitest';
import { chooseFolders } from './folders';

const HOMES = { win32: 'C:\\Users\\Ana', darwin: '/Users/ana', linux: '/home/ana' };
const on = (platform, ...argv) => chooseFolders(argv, HOMES[platform], { platform, home: HOMES[platform] });

test.each([
  ['win32', 'D:/Games/Saves/', 'D:\\Games\\Saves'],
  ['win32', 'D:\\My Saves"', 'D:\\My Saves'],
  ['win32', '\\\\nas\\share\\Saves', '\\\\nas\\share\\Saves'],
  ['win32', '~\\Saves', 'C:\\Users\\Ana\\Saves'],
  ['darwin', '~/Saves', '/Users/ana/Saves'],
  ['linux', '~', '/home/ana'],
  ['linux', '/saves/~/"old"', '/saves/~/"old"'],
])('on %s, %s is %s', (platform, given, campaigns) => {
  expect(on(platform, `--data-dir=${given}`).campaigns).toBe(campaigns);
});

test.each([
  ['win32', 'C:\\Saves', 'c:/saves/', true],
  ['darwin', '/Caf\u00e9', '/cafe\u0301', true],
  ['darwin', '/Saves', '/Other', false],
  ['linux', '/Saves', '/saves', false],
])('on %s, %s and %s share a profile: %s', (platform, one, other, shared) => {
  expect(on(platform, '--data-dir', one).profile === on(platform, '--data-dir', other).profile).toBe(shared);
});

test('the usual folder is written as the system writes it', () => {
  expect(on('win32').campaigns).toBe('C:\\Users\\Ana\\campaigns');
  expect(on('darwin').campaigns).toBe('/Users/ana/campaigns');
});

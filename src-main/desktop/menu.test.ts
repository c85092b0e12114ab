import { expect, test, vi } from 'vitest';
import { menuTemplate } from './menu';

vi.mock('electron', () => ({}));

const nameOf = (item) => item.label?.replace('&', '') ?? item.role;
const itemsOf = (platform, signal = () => {}) =>
  menuTemplate(platform, signal).flatMap((menu) =>
    (menu.submenu ?? [])
      .filter(nameOf)
      .map((item) => ({ ...item, path: `${nameOf(menu)} > ${nameOf(item)}` })),
  );
const pathsOf = (platform) => itemsOf(platform).map(({ path }) => path);

test('macOS has About, Settings and Quit under the app’s name, and a Window menu', () => {
  expect(
    menuTemplate('darwin', () => {})
      .map(nameOf)
      .join(' '),
  ).toBe('Wheelhouse File Edit View windowMenu Help');
  expect(pathsOf('darwin')).toEqual(
    expect.arrayContaining([
      'Wheelhouse > About Wheelhouse',
      'Wheelhouse > Settings…',
      'Wheelhouse > quit',
      'File > close',
      'Edit > paste',
    ]),
  );
});

test.each(['win32', 'linux'])('%s has Settings and Quit under File, and About under Help', (platform) => {
  expect(
    menuTemplate(platform, () => {})
      .map(nameOf)
      .join(' '),
  ).toBe('File Edit View Help');
  expect(pathsOf(platform)).toEqual(
    expect.arrayContaining(['File > Settings…', 'File > quit', 'Help > About Wheelhouse']),
  );
});

test.each([
  ['darwin', 'CmdOrCtrl+Shift+Z'],
  ['linux', 'CmdOrCtrl+Shift+Z'],
  ['win32', 'CmdOrCtrl+Y'],
])('on %s Redo is %s, and no key does two things', (platform, redo) => {
  const items = itemsOf(platform);
  expect(items.find(({ label }) => label === 'Redo').accelerator).toBe(redo);
  const keys = items.flatMap(({ accelerator }) => accelerator ?? []);
  expect(keys).toEqual([...new Set(keys)]);
});

test('every system’s menus can do the same things, each in one place', () => {
  const [mac, ...others] = ['darwin', 'win32', 'linux'].map((platform) => {
    const heard = [];
    for (const item of itemsOf(platform, (signal) => heard.push(signal))) item.click?.();
    return heard.sort();
  });
  expect(mac).toContain('about');
  expect(others).toEqual([[...new Set(mac)], mac]);
});

import { expect, test, vi } from 'vitest';
import { say } from '../system/report.mjs';
import { tempTree } from '../temp-tree.testkit';
import { chooseRuntime } from './runtime.mjs';

vi.mock('../system/report.mjs', async (original) => ({ ...(await original<object>()), say: vi.fn() }));

function source(name: string, state: 'installed' | 'available' | 'unreachable') {
  return {
    name,
    find: () => (state === 'installed' ? `/${name}` : undefined),
    install: vi.fn(async () => {
      if (state === 'unreachable') throw new Error('offline');
      return `/${name}`;
    }),
  };
}

test('the override outranks an installed runtime', async () => {
  const folder = tempTree({ electron: '', 'electron.exe': '', 'Electron.app/Contents/MacOS/Electron': '' });
  expect(await chooseRuntime(folder, [source('official', 'installed')])).toEqual({
    executable: expect.stringContaining(folder),
    origin: 'ELECTRON_OVERRIDE_DIST_PATH',
  });
});

test('an override with no runtime in it is an error, not a fallback', async () => {
  await expect(chooseRuntime(tempTree(), [source('official', 'installed')])).rejects.toThrow(
    'but there is no',
  );
});

test('any runtime installed before outranks a download', async () => {
  const official = source('official', 'available');
  const { origin } = await chooseRuntime(undefined, [official, source('conda', 'installed')]);
  expect(origin).toBe('conda, installed earlier');
  expect(official.install).not.toHaveBeenCalled();
});

test('the first download that works is the only one', async () => {
  const conda = source('conda', 'available');
  const { executable } = await chooseRuntime(undefined, [source('official', 'available'), conda]);
  expect(executable).toBe('/official');
  expect(conda.install).not.toHaveBeenCalled();
});

test('a failed download is tried once, explained and passed over', async () => {
  const official = source('official', 'unreachable');
  const { executable } = await chooseRuntime(undefined, [official, source('conda', 'available')]);
  expect(executable).toBe('/conda');
  expect(official.install).toHaveBeenCalledOnce();
  expect(say).toHaveBeenCalledWith('No Electron from official: offline');
});

test('with no runtime, the message names every way to get one', async () => {
  await expect(chooseRuntime(undefined, [source('official', 'unreachable')])).rejects.toThrow(
    /ELECTRON_OVERRIDE_DIST_PATH.*official download.*micromamba/s,
  );
});

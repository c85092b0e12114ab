import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { zipped } from '@shared/zip.testkit';
import { tempTree } from '../temp-tree.testkit';

afterEach(() => vi.unstubAllEnvs());

async function withEmptyCache() {
  const cache = tempTree();
  vi.stubEnv('XDG_CACHE_HOME', cache);
  vi.resetModules();
  return { cache, zip: path.join(cache, 'electron.zip'), ...(await import('./official-runtime.mjs')) };
}

test('the download is unpacked into the user’s cache, once', async () => {
  const { cache, zip, EXECUTABLE, findOfficialRuntime, installOfficialRuntime } = await withEmptyCache();
  writeFileSync(zip, await zipped({ [EXECUTABLE]: Buffer.from('the runtime') }));
  const download = vi.fn(async () => zip);
  expect(findOfficialRuntime()).toBeUndefined();

  const executable = await installOfficialRuntime(download);
  expect(executable.startsWith(cache)).toBe(true);
  expect(readFileSync(executable, 'utf8')).toBe('the runtime');
  expect(await installOfficialRuntime(download)).toBe(executable);
  expect(download).toHaveBeenCalledOnce();
});

test('an unpacking that stops part way is not taken for a runtime, and is done again', async () => {
  const { zip, EXECUTABLE, findOfficialRuntime, installOfficialRuntime } = await withEmptyCache();
  const runtime = { [EXECUTABLE]: Buffer.from('the runtime') };
  // Nothing can be put inside a file.
  writeFileSync(zip, await zipped({ ...runtime, [`${EXECUTABLE}/inside`]: Buffer.from('x') }));
  await expect(installOfficialRuntime(async () => zip)).rejects.toThrow();
  expect(findOfficialRuntime()).toBeUndefined();
  writeFileSync(zip, await zipped(runtime));
  expect(readFileSync(await installOfficialRuntime(async () => zip), 'utf8')).toBe('the runtime');
});

test('a download that cannot be unpacked leaves no runtime', async () => {
  const { zip, findOfficialRuntime, installOfficialRuntime } = await withEmptyCache();
  writeFileSync(zip, 'A proxy’s error page');
  await expect(installOfficialRuntime(async () => zip)).rejects.toThrow();
  expect(findOfficialRuntime()).toBeUndefined();
});

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { copyFolder } from '../../scripts/copy-folder.mjs';
import { OutsideApp, ROOT, VERSION } from './outside';

export function inDist(ending: string) {
  const name = readdirSync(join(ROOT, 'dist')).find((each) => each.endsWith(ending));
  if (!name) throw new Error(`dist/ has no ${ending}.`);
  return join(ROOT, 'dist', name);
}

/** Gives the executable. */
function unpackInto(folder: string) {
  if (process.platform === 'linux') {
    execFileSync('tar', ['-xzf', inDist('.tar.gz'), '-C', folder]);
    return join(folder, `Wheelhouse-${VERSION}`, 'wheelhouse');
  }
  const mac = process.platform === 'darwin';
  const unpacked = mac ? (process.arch === 'x64' ? 'mac' : 'mac-arm64') : 'win-unpacked';
  copyFolder(inDist(unpacked), folder);
  return join(folder, mac ? 'Wheelhouse.app/Contents/MacOS/Wheelhouse' : 'Wheelhouse.exe');
}

export const appAt = (executable: string) =>
  new OutsideApp([executable, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])]);

export const test = base.extend<{ app: OutsideApp }, { executable: string }>({
  executable: [
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'wheelhouse unpacked é '));
      await use(unpackInto(folder));
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
    { scope: 'worker' },
  ],
  app: async ({ executable }, use) => {
    const app = appAt(executable);
    await use(app);
    await app.tidy();
  },
});

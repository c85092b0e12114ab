import { _electron, chromium, type Page } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { sandboxSwitches } from '../../scripts/electron/sandbox.mjs';
import { inProject } from '../../scripts/project.mjs';

export interface Host {
  page: Page;
  close: () => Promise<void>;
}

function executable(variable: string): string {
  const file = process.env[variable];
  if (!file) throw new Error(`${variable} is not set. Run this through npm, which sets it.`);
  return file;
}

/** With `webgl` off, PixiJS takes its canvas renderer whichever Electron this is. */
export async function openElectron({ webgl = false } = {}): Promise<Host> {
  const executablePath = executable('WHEELHOUSE_ELECTRON');
  const profile = mkdtempSync(path.join(tmpdir(), 'wheelhouse-table-'));
  const app = await _electron.launch({
    executablePath,
    args: [
      inProject('e2e', 'table', 'window.mjs'),
      `--user-data-dir=${profile}`,
      ...(webgl ? [] : ['--disable-3d-apis']),
      ...sandboxSwitches(executablePath, []),
    ],
  });
  const close = async (): Promise<void> => {
    await app.close();
    rmSync(profile, { recursive: true, force: true });
  };
  return { page: await app.firstWindow(), close };
}

/** WebGL in software, so that it needs no graphics card. */
export async function openChromium(): Promise<Host> {
  const browser = await chromium.launch({
    executablePath: executable('WHEELHOUSE_CHROMIUM'),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  });
  return { page: await browser.newPage({ viewport: null }), close: () => browser.close() };
}

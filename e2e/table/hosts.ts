import { _electron, chromium, type Page } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { sandboxSwitches } from '../../scripts/electron/sandbox.mjs';
import { inProject } from '../../scripts/project.mjs';
import { needs } from '../needs';

interface Host {
  page: Page;
  close: () => Promise<void>;
}

interface ElectronHost extends Host {
  resize: (width: number, height: number) => Promise<void>;
}

export async function openElectron(...switches: string[]): Promise<ElectronHost> {
  const executablePath = process.env.WHEELHOUSE_ELECTRON;
  if (!executablePath)
    throw new Error('WHEELHOUSE_ELECTRON is not set. Run this through npm, which sets it.');
  const profile = mkdtempSync(path.join(tmpdir(), 'wheelhouse-table-'));
  const app = await _electron.launch({
    executablePath,
    args: [
      inProject('e2e', 'table', 'window.mjs'),
      `--user-data-dir=${profile}`,
      ...switches,
      ...sandboxSwitches(executablePath, []),
    ],
  });
  const close = async (): Promise<void> => {
    await app.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  };
  const resize = (width: number, height: number): Promise<void> =>
    app.evaluate(({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0]?.setBounds(size), {
      width,
      height,
    });
  return { page: await app.firstWindow(), close, resize };
}

/** Denied WebGL, PixiJS takes its canvas renderer in any Electron. */
export const openCanvas = (): Promise<Host> => openElectron('--disable-3d-apis');

/** WebGL in software, which needs no graphics card: in Chromium, or failing that in Electron. */
export async function openWebGl(): Promise<Host> {
  needs('Chromium');
  const args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
  const executablePath = process.env.WHEELHOUSE_CHROMIUM;
  if (!executablePath) return openElectron(...args);
  const browser = await chromium.launch({ executablePath, args });
  return { page: await browser.newPage({ viewport: null }), close: () => browser.close() };
}

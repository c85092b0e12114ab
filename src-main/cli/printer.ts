import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { refuse } from '@shared/outcome';
import { PRINT_SWITCH } from '../exports/context';

/** Starts the app unseen, for one printing. The `wheelhouse` script finds the runtime and a display first. */
export async function printWithElectron(folder: string, signal: AbortSignal): Promise<void> {
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env;
  const executable = process.versions.electron ? process.execPath : env.WHEELHOUSE_ELECTRON;
  if (!executable) refuse('no-electron', 'A PDF needs Electron. Run this through the wheelhouse command.');
  // Chromium refuses to start as root with its sandbox on.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const args = [join(import.meta.dirname, '..', '..'), ...switches, `--${PRINT_SWITCH}=${folder}`];
  const child = spawn(executable, args, {
    env,
    signal,
    killSignal: 'SIGKILL',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let complaints = '';
  child.stderr.on('data', (text) => (complaints += text));
  child.on('error', ({ message }) => (complaints += message));
  const status = await new Promise((resolve) => child.on('close', resolve));
  if (status !== 0) {
    const last = complaints.trim().split('\n').at(-1);
    refuse('not-printed', `Electron could not lay out the pages.${last && ` It said: ${last}`}`);
  }
}

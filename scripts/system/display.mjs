import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { say, SetupError } from './report.mjs';

const SCREEN = '1920x1200x24';

/**
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 */
export function needsVirtualDisplay(platform, env) {
  return platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY;
}

/** An Xauthority entry for any host and display number. Without one, other users could watch the screen. */
function authorityEntry() {
  const anyFamily = Buffer.from([0xff, 0xff]);
  const [address, display] = [Buffer.alloc(0), Buffer.alloc(0)];
  const fields = [address, display, Buffer.from('MIT-MAGIC-COOKIE-1'), randomBytes(16)];
  return Buffer.concat([anyFamily, ...fields.flatMap((field) => [Buffer.from([0, field.length]), field])]);
}

/** @returns {Promise<{ DISPLAY: string, XAUTHORITY: string }>} */
function startXvfb() {
  const folder = mkdtempSync(path.join(tmpdir(), 'wheelhouse-display-'));
  const authority = path.join(folder, 'Xauthority');
  writeFileSync(authority, authorityEntry(), { mode: 0o600 });

  // With -displayfd the server claims a free number itself, so runs started together cannot collide.
  const args = [
    '-displayfd',
    '1',
    '-screen',
    '0',
    SCREEN,
    '-auth',
    authority,
    '-nolisten',
    'tcp',
    '-noreset',
  ];
  // Detached, so that Ctrl+C does not take the display away before the app has closed.
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'pipe'], detached: true });
  process.once('exit', () => {
    server.kill();
    rmSync(folder, { recursive: true, force: true });
  });

  return new Promise((resolve, reject) => {
    let complaints = '';
    server.stderr.on('data', (text) => (complaints += text));
    server.on('error', (error) => reject(new SetupError(`Could not run Xvfb: ${error.message}`)));
    server.on('close', () => reject(new SetupError(`Xvfb did not start.\n${complaints}`)));
    server.stdout.once('data', (number) => {
      // The server lasts as long as this script, and must not be what keeps the script alive.
      server.unref();
      for (const pipe of [server.stdout, server.stderr])
        /** @type {import('node:net').Socket} */ (pipe).unref();
      resolve({ DISPLAY: `:${String(number).trim()}`, XAUTHORITY: authority });
    });
  });
}

/** @returns {Promise<NodeJS.ProcessEnv>} the variables that a child needs in order to find the display */
export async function ensureDisplay() {
  if (!needsVirtualDisplay(process.platform, process.env)) return {};
  const variables = await startXvfb();
  say(`There is no display, so windows open unseen on Xvfb ${variables.DISPLAY} (${SCREEN}).`);
  return variables;
}

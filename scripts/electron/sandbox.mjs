import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import path from 'node:path';
import { SetupError } from '../system/report.mjs';

/** @typedef {{ isRoot: boolean, helper: string, helperIsSetuid: boolean, hasUserNamespaces: boolean }} SandboxFacts */

const SETUID = 0o4000;

/**
 * @param {SandboxFacts} facts
 * @returns {string[]} the switches that Electron needs on Linux
 */
export function decideSandbox({ isRoot, helper, helperIsSetuid, hasUserNamespaces }) {
  // Chromium refuses to start as root with its sandbox on. Nobody else has it turned off for them.
  if (isRoot) return ['--no-sandbox'];
  if (helperIsSetuid || hasUserNamespaces) return [];
  throw new SetupError(
    "Electron's sandbox cannot start: this system forbids user namespaces, and the sandbox's helper is not " +
      `setuid root. Run this once, then try again:\n  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
  );
}

/** Trying it covers every way of forbidding it: sysctl, AppArmor and a container's seccomp filter. */
function probeUserNamespaces() {
  const { error, status } = spawnSync('unshare', ['--user', '--map-root-user', 'true']);
  // With no `unshare` to ask, let Electron try.
  return Boolean(error) || status === 0;
}

/**
 * @param {string} executable
 * @param {string[]} args what the user passes to Electron
 */
export function sandboxSwitches(executable, args) {
  if (process.platform !== 'linux' || args.includes('--no-sandbox')) return [];
  const isRoot = process.getuid?.() === 0;
  const helper = path.join(path.dirname(executable), 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  const helperIsSetuid = stats?.uid === 0 && (stats.mode & SETUID) !== 0;
  return decideSandbox({
    isRoot,
    helper,
    helperIsSetuid,
    hasUserNamespaces: isRoot || probeUserNamespaces(),
  });
}

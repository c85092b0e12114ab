import { install, planFor } from './packages.mjs';
import { say } from './report.mjs';
import { isOnPath } from './search-path.mjs';

/** @type {import('./package-plan.mjs').Need[]} */
const PROGRAMS = ['xdotool', 'desktop-file-validate'];

/** With these, the tests of the Linux packages answer the system's dialogs and read the menu entry. */
export async function ensureDesktopCheckers() {
  const needs = PROGRAMS.filter((name) => !isOnPath(name));
  if (process.platform !== 'linux' || needs.length === 0) return;
  const plan = planFor(needs);
  if ('install' in plan) await install(plan.install);
  else say(plan.advice);
}

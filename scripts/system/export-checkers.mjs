import { spawnSync } from 'node:child_process';
import { install, planFor } from './packages.mjs';
import { say } from './report.mjs';
import { isOnPath } from './search-path.mjs';

/** @typedef {import('./package-plan.mjs').Need} Need */

/** @type {Need[]} */
const PROGRAMS = ['pandoc', 'epubcheck', 'pdftotext'];

/** @type {[Need, string][]} a font that is needed, and a code point that it has */
const FONTS = [
  ['cjk', '9418'],
  ['emoji', '1f514'],
  ['rtl', '5e9 645'],
];

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const ELSEWHERE = {
  darwin: 'brew install pandoc epubcheck poppler',
  win32: 'choco install pandoc poppler, and put an epubcheck.bat that runs EPUBCheck on PATH',
};

/** @param {string} codePoints */
function hasFontFor(codePoints) {
  return Boolean(spawnSync('fc-list', [`:charset=${codePoints}`], { encoding: 'utf8' }).stdout);
}

/** The programs that read exports back in the tests, and fonts for every script that the tests print. */
export async function ensureExportCheckers() {
  const needs = PROGRAMS.filter((name) => !['', '.exe', '.bat'].some((ending) => isOnPath(name + ending)));
  if (process.platform === 'linux')
    needs.push(...FONTS.filter(([, has]) => !hasFontFor(has)).map(([need]) => need));
  if (needs.length === 0) return;
  const plan = planFor(needs);
  if ('install' in plan) return install(plan.install);
  // The other tests can still run, and those that need these will fail.
  const command = ELSEWHERE[process.platform];
  say(command ? `The export tests need ${needs.join(', ')}. Run: ${command}` : plan.advice);
}

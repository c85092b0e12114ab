import { ensureBuilt } from '../build/bundle.mjs';
import { prepareElectron } from '../electron/prepare.mjs';
import { sandboxSwitches } from '../electron/sandbox.mjs';
import { inProject, ROOT } from '../project.mjs';
import { ensureDisplay } from '../system/display.mjs';
import { run, runTool } from '../system/processes.mjs';
import { say, SetupError } from '../system/report.mjs';
import { findBrowser } from '../system/search-path.mjs';
import { findCollisions } from './collisions.mjs';
import { whySkip } from './optional.mjs';
import { checkImports } from './import-rules.mjs';

/**
 * `run` gives an exit code, or the reason why this machine must skip the step.
 * @typedef {{ title: string, run: (args: string[]) => Promise<number | string> }} Step
 */

/** @param {string[]} paths */
const orEverything = (paths) => (paths.some((arg) => !arg.startsWith('-')) ? paths : [...paths, '.']);

const ESLINT = ['--max-warnings=0', '--cache', '--cache-strategy=content', '--cache-location=.cache/eslint'];
const PRETTIER = ['--log-level=warn', '--ignore-unknown', '--cache', '--cache-location=.cache/prettier'];
const TSC = ['--incremental', '--tsBuildInfoFile', '.cache/tsc.tsbuildinfo'];
const SVELTE_CHECK = ['--tsconfig', 'tsconfig.json', '--fail-on-warnings'];

/**
 * @param {string[]} args
 * @param {boolean} inPairs two tests at once, if windows open unseen and each can have a display
 */
async function runPlaywright(args, inPairs = false) {
  const { executable, env } = await prepareElectron();
  const second = inPairs ? await ensureDisplay() : {};
  if (second.DISPLAY) env.WHEELHOUSE_SECOND_DISPLAY = JSON.stringify(second);
  try {
    sandboxSwitches(executable, []);
  } catch (error) {
    // Only root can mend that, and the tests never run with less protection than the app.
    if (process.env.CI || !(error instanceof SetupError)) throw error;
    return `Skipped. ${error.message}`;
  }
  await ensureBuilt();
  return runTool('@playwright/test:playwright', ['test', ...args], {
    env: { ...env, WHEELHOUSE_ELECTRON: executable, WHEELHOUSE_CHROMIUM: findBrowser() },
  });
}

/** @param {string[]} args */
async function testPackages(args) {
  const forPlaywright = args.filter((arg) => arg !== '--as-built');
  if (forPlaywright.length === args.length) {
    const made = await run(process.execPath, [inProject('scripts', 'package.mjs'), '--quick']);
    if (made !== 0) return made;
  }
  return runPlaywright([...forPlaywright, '--project=package']);
}

const checkWorkflows = async () =>
  whySkip(['actionlint']) ?? run('actionlint', ['.github/workflows/build.yml']);

async function checkPaths() {
  const collisions = findCollisions(ROOT);
  collisions.forEach(say);
  return collisions.length;
}

/** @type {Record<string, Step>} */
export const STEPS = {
  lint: { title: 'Lint', run: (args) => runTool('eslint', [...ESLINT, ...orEverything(args)]) },
  format: {
    title: 'Formatting',
    run: (args) => runTool('prettier', [...PRETTIER, '--write', ...orEverything(args)]),
  },
  formatted: { title: 'Format check', run: () => runTool('prettier', [...PRETTIER, '--check', '.']) },
  types: { title: 'Types', run: () => runTool('typescript:tsc', TSC) },
  svelte: { title: 'Svelte types', run: () => runTool('svelte-check', SVELTE_CHECK) },
  imports: { title: 'Import rules', run: () => checkImports(ROOT) },
  unused: { title: 'Unused code', run: (args) => runTool('knip', ['--no-progress', ...args]) },
  paths: { title: 'File names', run: checkPaths },
  workflows: { title: 'Workflows', run: checkWorkflows },
  unit: { title: 'Unit tests', run: (args) => runTool('vitest', ['run', ...args]) },
  screenshots: { title: 'Screenshots', run: () => runPlaywright(['--config', 'e2e/screenshots']) },
  e2e: { title: 'End-to-end tests', run: (args) => runPlaywright([...args, '--project=app'], true) },
  package: { title: 'Package tests', run: testPackages },
  install: { title: 'Install tests', run: (args) => runPlaywright([...args, '--project=install']) },
};

const STATIC_CHECKS = ['lint', 'formatted', 'types', 'svelte', 'imports', 'unused', 'paths', 'workflows'];

/** @type {Record<string, string[]>} */
export const GROUPS = { static: STATIC_CHECKS, all: [...STATIC_CHECKS, 'unit', 'e2e'] };

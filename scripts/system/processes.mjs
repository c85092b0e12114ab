import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import path from 'node:path';
import { inProject, readJson, ROOT } from '../project.mjs';
import { SetupError } from './report.mjs';

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

const GRACE_MS = 5000;

/**
 * Sends a child's output to standard error, and leaves standard input for the real command.
 * @type {SpawnOptions}
 */
export const AS_PROGRESS = { stdio: ['ignore', 2, 2] };

/** @type {Set<import('node:child_process').ChildProcess>} */
const running = new Set();

/** @type {NodeJS.Signals | undefined} */
let interruption;

/** @param {NodeJS.Signals} signal */
function exitCodeOf(signal) {
  return 128 + constants.signals[signal];
}

function exitOnceChildrenEnd() {
  if (interruption && running.size === 0) process.exit(exitCodeOf(interruption));
}

/** @param {NodeJS.Signals} signal */
function interrupt(signal) {
  if (interruption) return;
  interruption = signal;
  // Windows cannot send SIGHUP, and the tools we run all take SIGTERM as a request to tidy up.
  for (const child of running) child.kill(signal === 'SIGINT' ? 'SIGINT' : 'SIGTERM');
  setTimeout(() => running.forEach((child) => child.kill('SIGKILL')), GRACE_MS);
  exitOnceChildrenEnd();
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, interrupt);

// npm passes SIGTERM only to the shell between it and us, which may die without passing it on.
if (process.env.npm_lifecycle_event) {
  const shell = process.ppid;
  setInterval(() => {
    if (process.ppid !== shell) interrupt('SIGTERM');
  }, 500).unref();
}

/**
 * Runs a program until it ends, or until this script is interrupted.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<number>} its exit code
 */
export function run(command, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
    running.add(child);
    child.on('error', (error) => {
      running.delete(child);
      reject(new SetupError(`Could not run ${command}: ${error.message}`));
    });
    child.on('exit', (code, signal) => {
      running.delete(child);
      exitOnceChildrenEnd();
      resolve(signal ? exitCodeOf(signal) : (code ?? 1));
    });
  });
}

/**
 * Runs an installed package's program with this Node, which avoids the `.cmd` shims on Windows.
 * @param {string} name the package, followed by `:program` if the two names differ
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export function runTool(name, args, options) {
  const [packageName = name, program = name] = name.split(':');
  const folder = inProject('node_modules', packageName);
  const { bin } = readJson(path.join(folder, 'package.json'));
  const script = typeof bin === 'string' ? bin : bin[program];
  return run(process.execPath, [path.join(folder, script), ...args], options);
}

/**
 * @param {string} task what was being done, as the subject of a sentence
 * @param {Promise<number>} exitCode
 */
export async function mustSucceed(task, exitCode) {
  const code = await exitCode;
  if (code !== 0) throw new SetupError(`${task} failed with exit code ${code}.`);
}

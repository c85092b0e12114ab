import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';

const SOURCES = [
  'src-main',
  'src-renderer',
  'src-shared',
  'resources',
  'docs/rules',
  'scripts/build',
  'electron.vite.config.ts',
  'svelte.config.js',
  'tsconfig.json',
  'package.json',
  'package-lock.json',
];

const TEST_FILE = /\.(test|testkit)\.ts$/;

/**
 * @param {string} entry a file or a folder
 * @returns {string[]}
 */
function describe(entry) {
  const stats = statSync(entry, { throwIfNoEntry: false });
  if (!stats || TEST_FILE.test(entry)) return [];
  if (!stats.isDirectory()) return [`${entry} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(entry)
    .sort()
    .flatMap((name) => describe(path.join(entry, name)));
}

/**
 * Changes when a source is edited, added, renamed or deleted. It reads no file, since every call of the
 * command line pays for it.
 * @param {string} root
 */
export function fingerprintSources(root) {
  const lines = SOURCES.flatMap((source) => describe(path.join(root, source)));
  return createHash('sha256').update(lines.join('\n')).digest('hex');
}

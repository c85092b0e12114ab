import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url)).replace(/[\\/]$/, '');

/** @param {...string} parts */
export function inProject(...parts) {
  return path.join(ROOT, ...parts);
}

/** @param {string} file */
export function readJson(file) {
  return JSON.parse(readFileSync(file, 'utf8'));
}

export const MANIFEST = readJson(inProject('package.json'));

/** A copy that npm installed comes built, and has neither sources nor the tools to build them. */
export const IS_INSTALLED_COPY = !existsSync(inProject('src-main'));

/** For programs that the scripts fetch. Every checkout and installed copy shares it. */
export const USER_CACHE = path.join(
  process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'),
  'wheelhouse',
);

import { readdirSync } from 'node:fs';
import path from 'node:path';

const NOT_OURS = ['.git', '.cache', 'node_modules', 'out', 'dist', 'test-results', 'playwright-report'];

/** The endings that an import may leave off. */
const IMPLIED = /\.([cm]?[jt]s|[jt]sx|json)$/;

/** @param {string} name */
const spellingsOf = (name) => [name, name.replace(IMPLIED, '')];

/**
 * Whether a disk that ignores case, or an import on one, can take one name for the other. macOS also ignores
 * how an accent is encoded.
 * @type {(one: string, other: string) => boolean}
 */
const collide = (one, other) =>
  spellingsOf(one).some((a) =>
    spellingsOf(other).some((b) => a !== b && a.normalize().toLowerCase() === b.normalize().toLowerCase()),
  );

/**
 * @param {string[]} names the files and folders in one folder
 * @returns {string[][]} pairs
 */
export function collisionsAmong(names) {
  return names.flatMap((one, index) =>
    names.slice(index + 1).flatMap((other) => (collide(one, other) ? [[one, other]] : [])),
  );
}

/**
 * @param {string} root
 * @returns {string[]} a sentence for each pair of paths that would be one on Windows or macOS
 */
export function findCollisions(root, folder = '') {
  const entries = readdirSync(path.join(root, folder), { withFileTypes: true }).filter(
    ({ name }) => folder !== '' || !NOT_OURS.includes(name),
  );
  return [
    ...collisionsAmong(entries.map(({ name }) => name).sort()).map(
      ([one, other]) => `${folder}${one} and ${other} collide on a disk that ignores case. Rename one.`,
    ),
    ...entries.flatMap((entry) =>
      entry.isDirectory() ? findCollisions(root, `${folder}${entry.name}/`) : [],
    ),
  ];
}

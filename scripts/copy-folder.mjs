import { cpSync } from 'node:fs';

/**
 * Without a filter, Node 22 on Windows crashes or copies nothing when either path has an accent in it.
 * @param {string} from
 * @param {string} to
 * @param {(file: string) => boolean} filter
 */
export function copyFolder(from, to, filter = () => true) {
  // eslint-disable-next-line no-restricted-syntax -- the one safe call
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter });
}

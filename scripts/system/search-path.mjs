import { existsSync } from 'node:fs';
import path from 'node:path';

/** @param {string} program a file name, with its extension if it has one */
export function findOnPath(program) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, program)).find(existsSync);
}

/** @param {string} program */
export const isOnPath = (program) => findOnPath(program) !== undefined;

import { existsSync } from 'node:fs';
import path from 'node:path';

/** @param {string} program a file name, with its extension if it has one */
export function isOnPath(program) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.some((folder) => existsSync(path.join(folder, program)));
}

import { existsSync } from 'node:fs';
import path from 'node:path';

const ENDINGS = process.platform === 'win32' ? ['.exe', '.bat'] : [''];

/** @param {string} program without the ending that Windows gives it */
export function findOnPath(program) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.flatMap((folder) => ENDINGS.map((end) => path.join(folder, program + end))).find(existsSync);
}

/** @param {string} program */
export const isOnPath = (program) => findOnPath(program) !== undefined;

export const findBrowser = () =>
  process.env.WHEELHOUSE_CHROMIUM ||
  ['chromium', 'chromium-browser', 'google-chrome'].map(findOnPath).find(Boolean);

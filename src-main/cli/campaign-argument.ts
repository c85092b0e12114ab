import { existsSync, mkdtempSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { Argument } from 'commander';
import { refuse } from '@shared/outcome';
import { onDisk, remove } from '../saves/disk';
import { LOG_FILE } from '../saves/records';

/** Tab completion often runs on to the log inside the folder, and that can only mean the folder. */
export function campaignArgument(): Argument {
  return new Argument(
    '<campaign>',
    'a campaign folder, a .wheelhouse archive, or a sync tool’s copy of a log',
  ).argParser((path) => resolve(basename(path) === LOG_FILE ? dirname(path) : path));
}

/** An archive or a lone log is unpacked into a temporary folder for the length of the work. */
export async function inCampaignFolder(
  path: string,
  work: (folder: string, lostPictures: number) => void | Promise<void>,
): Promise<void> {
  if (!existsSync(path)) refuse('no-campaign', `There is no campaign at ${path}: it is not there.`);
  if (statSync(path).isDirectory()) return work(path, 0);
  const { unpack } = await import('../saves/unpack');
  const folder = onDisk('unpack the archive', () => mkdtempSync(join(tmpdir(), 'wheelhouse-archive-')));
  try {
    await work(folder, (await unpack(path, folder)).lostPictures);
  } finally {
    remove(folder);
  }
}

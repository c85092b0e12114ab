import { existsSync, lstatSync, mkdtempSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { FORMATS } from '@shared/exports';
import { refuse } from '@shared/outcome';
import { move, onDisk, removeLater } from '../saves/disk';
import type { Job } from './write-export';

/** Refuses a place that the export cannot take, or may not without `replace`. */
export function checkDestination(
  { path, campaign, choices }: Pick<Job, 'path' | 'campaign' | 'choices'>,
  replace: boolean,
): void {
  const wantsFolder = !FORMATS[choices.format].extension;
  onDisk(`write ${path}`, () => {
    const real = join(realpathSync(dirname(path)), basename(path), sep);
    if (existsSync(campaign) && real.startsWith(join(realpathSync(campaign), sep)))
      refuse('in-campaign', 'An export cannot go inside the campaign’s own folder. Choose another place.');
    if (!lstatSync(path, { throwIfNoEntry: false })) return;
    const there = statSync(path);
    if (wantsFolder ? !there.isDirectory() : !there.isFile())
      refuse('wrong-kind', `${path} is already there, and is not a ${wantsFolder ? 'folder' : 'file'}.`);
    if (!replace && (!wantsFolder || readdirSync(path).length > 0))
      refuse('exists', `${path} is already there.`);
  });
}

/** Lends `work` a spare folder beside the destination, because only on one disk is a move a single step. */
export async function withSpareBeside<T>(path: string, work: (spare: string) => T | Promise<T>): Promise<T> {
  const spare = onDisk(`write ${path}`, () => mkdtempSync(join(dirname(path), '.wheelhouse-')));
  try {
    return await work(spare);
  } finally {
    // Scraps that another program will not let go of must not hide how the export went.
    await removeLater(spare).catch(() => undefined);
  }
}

/**
 * Moves what is staged into place, all or nothing. Whatever else is in a folder stays, so a player's own notes
 * in a vault are never lost. Files that give way wait in `spare`, in case they have to be put back.
 */
export function deliver(staging: string, path: string, spare: string, replacesBeside = false): void {
  const moves: [from: string, to: string][] = [];
  const shift = (from: string, to: string): void => {
    move(from, to);
    moves.push([from, to]);
  };
  const place = (from: string, to: string, mayReplace: boolean): void => {
    const there = statSync(to, { throwIfNoEntry: false });
    const isFolder = statSync(from).isDirectory();
    if (there && there.isDirectory() !== isFolder) refuse('in-the-way', `${to} is in the way of the export.`);
    if (there && isFolder) {
      for (const name of readdirSync(from)) place(join(from, name), join(to, name), mayReplace);
    } else if (!there || mayReplace) {
      // The export's own file goes last and in one step, so there is never a moment without one.
      if (there && to !== path) shift(to, join(spare, `replaced-${moves.length}`));
      shift(from, to);
    }
  };
  try {
    onDisk(`write ${path}`, () => {
      // A picture is named by its contents, so one that is already beside the file is the same.
      const beside = readdirSync(staging).filter((name) => name !== basename(path));
      for (const name of beside) place(join(staging, name), join(dirname(path), name), replacesBeside);
      place(join(staging, basename(path)), path, true);
    });
  } catch (error) {
    for (const [from, to] of moves.reverse()) move(to, from);
    throw error;
  }
}

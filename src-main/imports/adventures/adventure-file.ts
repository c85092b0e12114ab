import { readdirSync } from 'node:fs';
import { basename, dirname, extname, join, posix } from 'node:path';
import { ADVENTURE_LIMITS } from '@shared/adventure/model';
import { onDisk, readAtMost } from '../../saves/disk';

export const PACK_TOO_LARGE = `That is larger than ${ADVENTURE_LIMITS.packedBytes / 1_000_000} MB, the most for an adventure with its pictures.`;

export interface PictureFile {
  name: string;
  read(): Promise<Uint8Array>;
}

/** An adventure's Markdown, and the way to the pictures that it names. */
export interface AdventureFile {
  text: Uint8Array<ArrayBuffer>;
  pictureAt(source: string): PictureFile | undefined;
}

export const isPack = (path: string): boolean => extname(path).toLowerCase() === '.zip';

/** Those beside a Markdown file, or one folder down. */
export function picturesBeside(path: string): AdventureFile['pictureAt'] {
  let beside: string[] | undefined;
  return (source) => {
    const found = findAmong((beside ??= filesAround(dirname(path))), source);
    if (!found) return undefined;
    const read = async (): Promise<Uint8Array> =>
      readAtMost(join(dirname(path), found), ADVENTURE_LIMITS.packedBytes, PACK_TOO_LARGE);
    return { name: basename(found), read };
  };
}

/** Only these can be named, so an adventure can reach nothing outside its own folder. */
function filesAround(folder: string): string[] {
  return onDisk(`read ${folder}`, () => readdirSync(folder, { withFileTypes: true })).flatMap((entry) => {
    if (!entry.isDirectory()) return entry.isFile() ? entry.name : [];
    try {
      return readdirSync(join(folder, entry.name), { withFileTypes: true })
        .filter((each) => each.isFile())
        .map(({ name }) => `${entry.name}/${name}`);
    } catch {
      return [];
    }
  });
}

/** By its path in any case, or by its name alone, as Obsidian finds it. */
export function findAmong(paths: string[], source: string): string | undefined {
  const key = (path: string): string => posix.normalize(path.replaceAll('\\', '/')).normalize().toLowerCase();
  const wanted = key(source);
  return paths.find((path) => key(path) === wanted) ?? paths.find((path) => key(path).endsWith(`/${wanted}`));
}

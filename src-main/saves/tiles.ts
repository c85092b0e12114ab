import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { refuse } from '@shared/outcome';
import { isWebp, isWhole, isWholeWebp, keep, PICTURES, webpLength } from './pictures';

// A block of a map's picture is its tiles' WebP files, end to end. Each begins with its own length.

export function addTiles(folder: string, tiles: Uint8Array[]): string {
  const files = tiles.map((tile) => Buffer.from(tile));
  if (!files.every(isWholeWebp)) refuse('not-a-picture', 'That is not a picture.');
  return keep(folder, Buffer.concat(files), '.tiles');
}

export async function readTiles(folder: string, name: string): Promise<Uint8Array<ArrayBuffer>[]> {
  const bytes = await readFile(join(folder, PICTURES, name)).catch(() => null);
  if (!bytes || !isWhole(name, bytes))
    refuse('damaged', 'Part of this map’s picture is missing or damaged. Restoring a backup brings it back.');
  return tilesIn(bytes);
}

export function tilesIn(bytes: Buffer): Uint8Array<ArrayBuffer>[] {
  const tiles = [];
  // Copied, because sending a view of the file to a window would send the whole file, fog and all.
  for (let rest = bytes; isWebp(rest); rest = rest.subarray(webpLength(rest)))
    tiles.push(new Uint8Array(rest.subarray(0, webpLength(rest))));
  return tiles;
}

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { refuse } from '@shared/outcome';
import { pictureField, tilesField } from '@shared/pictures';
import { onDisk, writeAtOnce, writeWhole } from './disk';

export const PICTURES = 'pictures';

/** The sandboxed window decodes whatever the player picks, so main only ever stores WebP. */
export function addPicture(folder: string, picture: Uint8Array): string {
  const bytes = Buffer.from(picture);
  if (!isWebp(bytes)) refuse('not-a-picture', 'That is not a picture.');
  return keep(folder, bytes, '.webp');
}

export function isWebp(bytes: Buffer): boolean {
  return /^RIFF.{4}WEBP/s.test(bytes.toString('latin1', 0, 12));
}

/** What a WebP file says its own length is. */
export const webpLength = (bytes: Buffer): number => bytes.readUInt32LE(4) + 8;

export function isWholeWebp(bytes: Buffer): boolean {
  return isWebp(bytes) && webpLength(bytes) === bytes.length;
}

/** Gives the file's name. */
export function keep(folder: string, bytes: Buffer, extension: '.webp' | '.tiles'): string {
  const name = nameFor(bytes, extension);
  onDisk('keep the picture', () => {
    mkdirSync(join(folder, PICTURES), { recursive: true });
    writeAtOnce(join(folder, PICTURES, name), bytes);
  });
  return name;
}

function nameFor(bytes: Uint8Array, extension: string): string {
  return `${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}${extension}`;
}

export function isPictureName(name: string): boolean {
  return pictureField.safeParse(name).success || tilesField.safeParse(name).success;
}

/** A picture's name is its checksum. */
export function isWhole(name: string, bytes: Uint8Array): boolean {
  return name === nameFor(bytes, extname(name));
}

export function readPicture(folder: string, picture: string, of: string): Promise<Buffer> {
  return readFile(join(folder, PICTURES, picture)).catch(() =>
    refuse('damaged', `The picture of ${of} is missing. Choose it again, or restore a backup.`),
  );
}

export function picturesIn(folder: string): string[] {
  return existsSync(join(folder, PICTURES)) ? readdirSync(join(folder, PICTURES)).filter(isPictureName) : [];
}

/** Copies the whole pictures that `to` lacks. With `mend`, also those that are damaged there. */
export async function copyPictures(from: string, to: string, { mend = false } = {}): Promise<void> {
  const there = new Set(picturesIn(to));
  const whole = async (folder: string, name: string): Promise<Buffer | null> => {
    const bytes = await readFile(join(folder, PICTURES, name)).catch(() => null);
    return bytes && isWhole(name, bytes) ? bytes : null;
  };
  for (const name of picturesIn(from)) {
    if (there.has(name) && (!mend || (await whole(to, name)))) continue;
    const bytes = await whole(from, name);
    if (!bytes) continue;
    await mkdir(join(to, PICTURES), { recursive: true });
    await writeWhole(join(to, PICTURES, name), (file) => pipeline([bytes], file));
  }
}

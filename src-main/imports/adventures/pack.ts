import { basename, posix } from 'node:path';
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { ADVENTURE_LIMITS, type Adventure } from '@shared/adventure/model';
import { refuse } from '@shared/outcome';
import { figure } from '@shared/words';
import { readAtMost } from '../../saves/disk';
import { PICTURES, readPicture } from '../../saves/pictures';
import { findAmong, PACK_TOO_LARGE, type AdventureFile } from './adventure-file';
import { TOO_LARGE } from './adventure-text';
import { writeAdventure } from './write-adventure';

const MOST_FILES = 5_000;

/** A ZIP of the Markdown and the pictures that it names. */
export async function packAdventure(adventure: Adventure, name: string, folder: string): Promise<Buffer> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, zip64: false });
  await zip.add(`${name}.md`, new Uint8ArrayReader(new TextEncoder().encode(writeAdventure(adventure))));
  const owners = new Map(
    adventure.parts.flatMap((part) => (part.picture ? [[part.picture, part.name]] : [])),
  );
  for (const [picture, owner] of owners) {
    const bytes = new Uint8Array(await readPicture(folder, picture, owner));
    await zip.add(`${PICTURES}/${picture}`, new Uint8ArrayReader(bytes), { level: 0 });
  }
  const packed = Buffer.from(await zip.close());
  return packed.length > ADVENTURE_LIMITS.packedBytes ? refuse('too-large', PACK_TOO_LARGE) : packed;
}

/** No name in it is ever used as a path, and the limits are checked before anything is unpacked. */
export async function openPack(path: string): Promise<AdventureFile> {
  const bytes = readAtMost(path, ADVENTURE_LIMITS.packedBytes, PACK_TOO_LARGE);
  const damaged = (): never => refuse('damaged', `${basename(path)} is not a ZIP file, or is damaged.`);
  const zip = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, checkCrc32: true });
  const entries = (await zip.getEntries().catch(damaged)).filter(
    (entry): entry is FileEntry => !entry.directory && !/(^|\/)(__MACOSX\/|\.)/.test(entry.filename),
  );
  if (entries.length > MOST_FILES) refuse('too-large', `That holds more than ${figure(MOST_FILES)} files.`);
  if (entries.reduce((sum, each) => sum + each.uncompressedSize, 0) > ADVENTURE_LIMITS.packedBytes)
    refuse('too-large', PACK_TOO_LARGE);
  const [text, another] = entries.filter(({ filename }) => /\.(md|markdown)$/i.test(filename));
  if (!text || another)
    refuse('not-an-archive', `${basename(path)} must hold one Markdown file, which is the adventure.`);
  if (text.uncompressedSize > ADVENTURE_LIMITS.bytes) refuse('too-large', TOO_LARGE);
  const unpack = (entry: FileEntry): Promise<Uint8Array<ArrayBuffer>> =>
    entry.getData(new Uint8ArrayWriter()).catch(damaged);
  const paths = entries.map(({ filename }) => filename);
  return {
    text: await unpack(text),
    pictureAt(source) {
      const entry = entries[paths.indexOf(findAmong(paths, source) ?? '')];
      return entry && { name: posix.basename(entry.filename), read: () => unpack(entry) };
    },
  };
}

import {
  BlobReader,
  BlobWriter,
  configure,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { refuse, Refused } from '@shared/outcome';
import { figure } from '@shared/words';
import { checkFileSize } from '@shared/picture-size';

const DECK_LIMITS = {
  zipMegabytes: 1_000,
  unpackedMegabytes: 2_000,
  files: 2_000,
  pictures: 500,
} as const;

/** A file in a folder or a zip. The path is only ever read as a name. */
export interface Source {
  path: string;
  size: number;
  open(): Promise<Blob>;
}

/** Formats that cannot be decoded are here too, so that the player hears why they were skipped. */
const PICTURE = /\.(png|jpe?g|jfif|webp|gif|bmp|avif|tiff?|hei[cf]|svg|psd|jxl)$/i;
const LEFT_BY_THE_SYSTEM = /(^|[\\/])(__MACOSX[\\/]|@eaDir[\\/]|\.[^.\\/])/;

// The content security policy allows no worker made from a blob. The browser's own decompression is used.
configure({ useWebWorkers: false });

/** The pictures among what the player chose, with zips opened. Nothing is unpacked or decoded yet. */
export async function picturesAmong(chosen: { path: string; file: File }[]): Promise<Source[]> {
  checkCount(chosen.length);
  const loose = chosen.map(({ path, file }): Source => ({ path, size: file.size, open: async () => file }));
  const sources = loose.filter(isPicture);
  // A folder often holds the zip that it was unpacked from.
  if (sources.length === 0) {
    for (const { file } of chosen.filter(({ path }) => /\.(zip|cbz)$/i.test(path)))
      sources.push(...(await entriesOf(file)).filter(isPicture));
  }
  if (sources.length === 0)
    refuse(
      'no-pictures',
      'There are no pictures there. Choose a folder or a zip of PNG, JPEG or WebP files.',
    );
  if (sources.length > DECK_LIMITS.pictures) {
    refuse(
      'too-many-pictures',
      `That is ${figure(sources.length)} pictures, and the most is ${DECK_LIMITS.pictures}. Choose one deck’s folder.`,
    );
  }
  return sources.sort((a, b) => a.path.localeCompare(b.path, 'en', { numeric: true }));
}

function isPicture({ path }: Source): boolean {
  return PICTURE.test(path) && !LEFT_BY_THE_SYSTEM.test(path);
}

export function checkCount(files: number): void {
  if (files > DECK_LIMITS.files)
    refuse(
      'too-many-files',
      `That holds over ${figure(DECK_LIMITS.files)} files. Choose one with only a deck in it.`,
    );
}

async function entriesOf(zip: File): Promise<Source[]> {
  const { zipMegabytes, unpackedMegabytes } = DECK_LIMITS;
  if (zip.size > zipMegabytes * 1_000_000)
    refuse('too-large', `${zip.name} is larger than ${figure(zipMegabytes)} MB.`);
  const sources: Source[] = [];
  let [count, unpacked] = [0, 0];
  try {
    for await (const entry of new ZipReader(new BlobReader(zip)).getEntriesGenerator()) {
      checkCount(++count);
      if (entry.directory) continue;
      if (entry.encrypted) refuse('locked', `${zip.name} has a password. Unpack it, and choose the folder.`);
      unpacked += entry.uncompressedSize;
      if (unpacked > unpackedMegabytes * 1_000_000)
        refuse('too-large', `${zip.name} would unpack to more than ${figure(unpackedMegabytes)} MB.`);
      sources.push({ path: entry.filename, size: entry.uncompressedSize, open: () => unpack(entry) });
    }
  } catch (error) {
    if (error instanceof Refused) throw error;
    refuse(
      'not-a-zip',
      `${zip.name} is damaged, or is not a zip. Unpack it if you can, and choose the folder.`,
    );
  }
  return sources;
}

/** The reader fails as soon as a file outgrows the size that the zip states for it. */
async function unpack(entry: FileEntry): Promise<Blob> {
  checkFileSize(entry.uncompressedSize, entry.filename);
  return entry
    .getData(new BlobWriter(), { checkCrc32: true })
    .catch(() => refuse('damaged', `${entry.filename} could not be unpacked.`));
}

import { createReadStream } from 'node:fs';
import { mkdir, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { openPromise, type Entry, type ZipFile as OpenZip } from 'yauzl';
import { ZipFile } from 'yazl';
import { LIMITS } from '@shared/fields';
import { refuse, Refused } from '@shared/outcome';
import { figure } from '@shared/words';
import type { Contents } from './contents';
import { errorCode, flushFolder, onDiskLater, writeWhole } from './disk';
import { LOG_TOO_LARGE, megabytes, SAVE_LIMITS } from './limits';
import { isPictureName, isWhole, PICTURES, picturesIn } from './pictures';
import { LOG_FILE } from './records';

const TOO_MANY = `An archive can hold at most ${figure(SAVE_LIMITS.archiveFiles)} files.`;
const TOO_LARGE = `An archive can hold at most ${megabytes(SAVE_LIMITS.archiveBytes)}, unpacked.`;

/** A ZIP of the log and the pictures. Whatever was at the path stays until the new file is whole. */
export function writeArchive({ log, folder }: Contents, path: string): Promise<void> {
  return onDiskLater(`write ${path}`, async () => {
    const pictures = picturesIn(folder).map((name) => ({ name, file: join(folder, PICTURES, name) }));
    let bytes = 0;
    for (const { file } of pictures) bytes += (await stat(file)).size;
    // An archive that could not be imported again would be no backup.
    if (pictures.length >= SAVE_LIMITS.archiveFiles) refuse('too-large', TOO_MANY);
    if (bytes + SAVE_LIMITS.logBytes > SAVE_LIMITS.archiveBytes) refuse('too-large', TOO_LARGE);
    await writeWhole(path, (file) => {
      const zip = new ZipFile();
      const fail = (error: Error): unknown => file.destroy(error);
      zip.on('error', fail);
      zip.addReadStream(Readable.from(slices(log)), LOG_FILE);
      for (const { name, file: picture } of pictures) {
        zip.addReadStreamLazy(`${PICTURES}/${name}`, { compress: false }, (give) =>
          give(null, createReadStream(picture).on('error', fail)),
        );
      }
      zip.end();
      return pipeline(zip.outputStream, file);
    });
  });
}

/** The ZIP's checksum is worked out on this thread, so it gets a little at a time. */
function* slices(chunks: Iterable<Buffer>): Generator<Buffer> {
  const size = 1 << 18;
  for (const chunk of chunks)
    for (let at = 0; at < chunk.length; at += size) yield chunk.subarray(at, at + size);
}

/**
 * Makes a campaign folder from an archive, and gives how many damaged pictures it left out. No name in the
 * archive is ever used as a path, and the limits are checked before anything is unpacked.
 */
export function unpackArchive(path: string, folder: string): Promise<{ lostPictures: number }> {
  const name = basename(path);
  return onDiskLater(`import ${name}`, async () => {
    let zip: OpenZip | undefined;
    try {
      if (!(await stat(path)).isFile()) refuse('not-an-archive', `${name} is not a Wheelhouse archive.`);
      zip = await openPromise(path, { autoClose: false });
      const { log, pictures } = await partsOf(zip, name);
      const bytes = await unpacked(zip, log);
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, LOG_FILE), bytes, { flush: true });
      const lostPictures = await unpackPictures(zip, pictures, join(folder, PICTURES));
      flushFolder(folder);
      return { lostPictures };
    } catch (error) {
      if (error instanceof Refused || errorCode(error)) throw error;
      if (/^(absolute path|invalid relative path)/.test((error as Error).message))
        refuse('bad-path', `${name} has a path in it that leads outside the archive, so it was not opened.`);
      return refuse(
        'damaged-archive',
        zip
          ? `${name} is damaged, or was packed in a way that Wheelhouse cannot read. Save the archive again.`
          : `${name} is not a Wheelhouse archive, or was cut short. Try copying it again.`,
      );
    } finally {
      zip?.close();
    }
  });
}

/** A campaign's folder zipped by hand is taken too, whatever else the system put in with it. */
async function partsOf(zip: OpenZip, name: string): Promise<{ log: Entry; pictures: Entry[] }> {
  if (zip.entryCount > SAVE_LIMITS.archiveFiles) refuse('too-large', TOO_MANY);
  const entries: Entry[] = [];
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    if (entry.fileName.length > SAVE_LIMITS.archivePath)
      refuse(
        'bad-path',
        `A path in an archive can be at most ${figure(SAVE_LIMITS.archivePath)} characters.`,
      );
    if ((bytes += entry.uncompressedSize) > SAVE_LIMITS.archiveBytes) refuse('too-large', TOO_LARGE);
    entries.push(entry);
  }
  const [log, another] = entries.filter(({ fileName }) => `/${fileName}`.endsWith(`/${LOG_FILE}`));
  if (!log) refuse('not-an-archive', `${name} is not a Wheelhouse archive: it has no campaign in it.`);
  if (another) refuse('not-an-archive', `${name} holds more than one campaign. Archive each by itself.`);
  if (log.uncompressedSize > SAVE_LIMITS.logBytes) refuse('too-large', LOG_TOO_LARGE);
  const within = `${log.fileName.slice(0, -LOG_FILE.length)}${PICTURES}/`;
  const pictures = entries.filter(
    ({ fileName }) => fileName.startsWith(within) && isPictureName(fileName.slice(within.length)),
  );
  if (pictures.some(({ uncompressedSize }) => uncompressedSize > LIMITS.pictureBytes))
    refuse('too-large', `A picture in an archive can be at most ${megabytes(LIMITS.pictureBytes)}.`);
  return { log, pictures };
}

/** The reader fails as soon as an entry outgrows the size that it declared. */
async function unpacked(zip: OpenZip, entry: Entry): Promise<Buffer> {
  const chunks: Buffer[] = [];
  await pipeline(await zip.openReadStreamPromise(entry), async (source: AsyncIterable<Buffer>) => {
    for await (const chunk of source) chunks.push(chunk);
  });
  const bytes = Buffer.concat(chunks);
  if (crc32(bytes) !== entry.crc32) throw new Error('The checksum differs');
  return bytes;
}

async function unpackPictures(zip: OpenZip, pictures: Entry[], folder: string): Promise<number> {
  if (pictures.length === 0) return 0;
  await mkdir(folder, { recursive: true });
  let lost = 0;
  for (const entry of pictures) {
    const name = entry.fileName.slice(entry.fileName.lastIndexOf('/') + 1);
    const bytes = await unpacked(zip, entry).catch(() => null);
    if (bytes && isWhole(name, bytes)) await writeFile(join(folder, name), bytes, { flush: true });
    else lost++;
  }
  flushFolder(folder);
  return lost;
}

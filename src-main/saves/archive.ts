import { mkdir, open, readFile, stat, writeFile, type FileHandle } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ReadableStream as NodeStream } from 'node:stream/web';
import {
  ERR_UNSAFE_FILENAME,
  Reader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { ZipReader, ZipWriter, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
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
const LONG_PATH = `A path in an archive can be at most ${figure(SAVE_LIMITS.archivePath)} characters.`;
/** A ZIP's list of files is read in one piece. This has room for the most files with the longest paths. */
const LARGEST_DIRECTORY = SAVE_LIMITS.archiveFiles * SAVE_LIMITS.archivePath * 4;

/** A ZIP of the log and the pictures. Whatever was at the path stays until the new file is whole. */
export function writeArchive({ log, folder }: Contents, path: string): Promise<void> {
  return onDiskLater(`write ${path}`, async () => {
    const pictures = picturesIn(folder).map((name) => ({ name, file: join(folder, PICTURES, name) }));
    let bytes = 0;
    for (const { file } of pictures) bytes += (await stat(file)).size;
    // An archive that could not be imported again would be no backup.
    if (pictures.length >= SAVE_LIMITS.archiveFiles) refuse('too-large', TOO_MANY);
    if (bytes + SAVE_LIMITS.logBytes > SAVE_LIMITS.archiveBytes) refuse('too-large', TOO_LARGE);
    await writeWhole(path, async (file) => {
      const { readable, writable } = new TransformStream<Uint8Array>();
      const fill = async (): Promise<void> => {
        const zip = new ZipWriter(writable, { useWebWorkers: false, zip64: false });
        await zip.add(LOG_FILE, NodeStream.from(log) as ReadableStream);
        for (const { name, file: picture } of pictures)
          await zip.add(`${PICTURES}/${name}`, new Uint8ArrayReader(await readFile(picture)), { level: 0 });
        await zip.close();
      };
      await Promise.all([pipeline(readable, file), fill()]);
    });
  });
}

/**
 * Makes a campaign folder from an archive, and gives how many damaged pictures it left out. No name in the
 * archive is ever used as a path, and the limits are checked before anything is unpacked.
 */
export function unpackArchive(path: string, folder: string): Promise<{ lostPictures: number }> {
  const name = basename(path);
  return onDiskLater(`import ${name}`, async () => {
    if (!(await stat(path)).isFile()) refuse('not-an-archive', `${name} is not a Wheelhouse archive.`);
    const file = await open(path);
    let entries: FileEntry[] | undefined;
    try {
      entries = await entriesIn(file);
      const { log, pictures } = partsOf(entries, name);
      const bytes = await log.getData(new Uint8ArrayWriter());
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, LOG_FILE), bytes, { flush: true });
      const lostPictures = await unpackPictures(pictures, join(folder, PICTURES));
      flushFolder(folder);
      return { lostPictures };
    } catch (error) {
      if (error instanceof Refused || errorCode(error)) throw error;
      if ((error as Error).message === ERR_UNSAFE_FILENAME)
        refuse('bad-path', `${name} has a path in it that leads outside the archive, so it was not opened.`);
      return refuse(
        'damaged-archive',
        entries
          ? `${name} is damaged, or was packed in a way that Wheelhouse cannot read. Save the archive again.`
          : `${name} is not a Wheelhouse archive, or was cut short. Try copying it again.`,
      );
    } finally {
      await file.close();
    }
  });
}

/** Reads only the parts of a file that are asked for. */
class FileRanges extends Reader<FileHandle> {
  constructor(private readonly file: FileHandle) {
    super(file);
  }

  override async init(): Promise<void> {
    this.size = (await this.file.stat()).size;
  }

  override async readUint8Array(position: number, wanted: number): Promise<Uint8Array> {
    const length = Math.max(0, Math.min(wanted, this.size - position));
    if (length > LARGEST_DIRECTORY) refuse('too-large', TOO_MANY);
    const { buffer, bytesRead } = await this.file.read(new Uint8Array(length), 0, length, position);
    return buffer.subarray(0, bytesRead);
  }
}

/** Unpacking one fails if its checksum is wrong, or as soon as it outgrows the size that it declared. */
async function entriesIn(file: FileHandle): Promise<FileEntry[]> {
  const zip = new ZipReader(new FileRanges(file), {
    useWebWorkers: false,
    checkCrc32: true,
    strictness: 'tolerant',
    filenameValidation: 'balanced',
    // Some of Windows's own tools write backslashes.
    normalizeFilename: (path) => path.replaceAll('\\', '/'),
  });
  const entries: FileEntry[] = [];
  let [count, bytes] = [0, 0];
  for await (const entry of zip.getEntriesGenerator()) {
    if (++count > SAVE_LIMITS.archiveFiles) refuse('too-large', TOO_MANY);
    if (entry.filename.length > SAVE_LIMITS.archivePath) refuse('bad-path', LONG_PATH);
    if ((bytes += entry.uncompressedSize) > SAVE_LIMITS.archiveBytes) refuse('too-large', TOO_LARGE);
    if (!entry.directory) entries.push(entry);
  }
  return entries;
}

/** A campaign's folder zipped by hand is taken too, whatever else the system put in with it. */
function partsOf(entries: FileEntry[], name: string): { log: FileEntry; pictures: FileEntry[] } {
  const [log, another] = entries.filter(({ filename }) => `/${filename}`.endsWith(`/${LOG_FILE}`));
  if (!log) refuse('not-an-archive', `${name} is not a Wheelhouse archive: it has no campaign in it.`);
  if (another) refuse('not-an-archive', `${name} holds more than one campaign. Archive each by itself.`);
  if (log.uncompressedSize > SAVE_LIMITS.logBytes) refuse('too-large', LOG_TOO_LARGE);
  const within = `${log.filename.slice(0, -LOG_FILE.length)}${PICTURES}/`;
  const pictures = entries.filter(
    ({ filename }) => filename.startsWith(within) && isPictureName(filename.slice(within.length)),
  );
  if (pictures.some(({ uncompressedSize }) => uncompressedSize > LIMITS.pictureBytes))
    refuse('too-large', `A picture in an archive can be at most ${megabytes(LIMITS.pictureBytes)}.`);
  return { log, pictures };
}

async function unpackPictures(pictures: FileEntry[], folder: string): Promise<number> {
  if (pictures.length === 0) return 0;
  await mkdir(folder, { recursive: true });
  let lost = 0;
  for (const entry of pictures) {
    const name = entry.filename.slice(entry.filename.lastIndexOf('/') + 1);
    const bytes = await entry.getData(new Uint8ArrayWriter()).catch(() => null);
    if (bytes && isWhole(name, bytes)) await writeFile(join(folder, name), bytes, { flush: true });
    else lost++;
  }
  flushFolder(folder);
  return lost;
}

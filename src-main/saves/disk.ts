import { randomUUID } from 'node:crypto';
import {
  closeSync,
  createWriteStream,
  fsyncSync,
  openSync,
  readFileSync,
  statSync,
  type WriteStream,
} from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { refuse } from '@shared/outcome';

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the file would be too large for this disk',
  EACCES: 'Wheelhouse has no permission there',
  EPERM: 'Wheelhouse has no permission there',
  EROFS: 'the disk is read-only',
  ENOENT: 'the file or its folder is not there',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'something else already has that name',
  EISDIR: 'that is a folder, not a file',
  ENAMETOOLONG: 'the name is too long',
  EBUSY: 'another program is using the file',
  EIO: 'the disk reported a fault',
};

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error && 'code' in error ? String(error.code) : undefined;
}

/** Runs file work, and turns a failure of the disk into a sentence: "Could not `doing`: the disk is full." */
export function onDisk<T>(doing: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    return explain(doing, error);
  }
}

export function onDiskLater<T>(doing: string, work: () => Promise<T>): Promise<T> {
  return work().catch((error: unknown) => explain(doing, error));
}

function explain(doing: string, error: unknown): never {
  const code = errorCode(error);
  if (!code) throw error;
  return refuse('disk', `Could not ${doing}: ${CAUSES[code] ?? `the system reported ${code}`}.`);
}

/** How the name of a file ends while it is being written. */
export const PART = '.part';

/** Whatever is at the path stays until the new file is whole and flushed. */
export async function writeWhole(path: string, fill: (file: WriteStream) => Promise<void>): Promise<void> {
  const part = join(dirname(path), `.${randomUUID()}${PART}`);
  const file = createWriteStream(part, { flags: 'wx', flush: true });
  const closed = new Promise<void>((resolve) => file.once('close', resolve));
  try {
    await fill(file);
    await closed;
    await rename(part, path);
    flushFolder(dirname(path));
  } catch (error) {
    file.destroy();
    await closed;
    await rm(part, { force: true });
    throw error;
  }
}

/** Refuses a file that is too large without reading it. */
export function readAtMost(path: string, bytes: number, tooLarge: string): Buffer<ArrayBuffer> {
  return onDisk(`read ${path}`, () =>
    statSync(path).size > bytes ? refuse('too-large', tooLarge) : readFileSync(path),
  );
}

/** A new file only survives a power cut once its folder is flushed too. Windows has no way to ask. */
export function flushFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const handle = openSync(folder, 'r');
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

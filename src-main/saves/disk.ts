import { randomUUID } from 'node:crypto';
import {
  closeSync,
  createWriteStream,
  fsyncSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  type WriteStream,
} from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import writeFileAtomic from 'write-file-atomic';
import { refuse } from '@shared/outcome';

const IN_USE = 'it is open in another program. Close it there and try again';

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
  EBUSY: IN_USE,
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
  // Windows gives this code both for a file that a viewer has open and for one that is protected.
  const held =
    code === 'EPERM' && /^(rename|unlink|rm)/.test(String((error as { syscall: unknown }).syscall));
  const cause = held ? `${IN_USE}, unless it is write-protected` : CAUSES[code];
  return refuse('disk', `Could not ${doing}: ${cause ?? `the system reported ${code}`}.`);
}

/** Antivirus, indexers and sync tools hold a new file for a moment, and meanwhile Windows will not move it. */
const HELD = ['EPERM', 'EBUSY', 'EACCES', 'ENOTEMPTY'];
const PAUSES_MS = [10, 30, 60, 100, 200, 400, 600, 600];

function pauseAfter(error: unknown, tries: number): number {
  const pause = PAUSES_MS[tries];
  if (pause === undefined || !HELD.includes(errorCode(error) ?? '')) throw error;
  return pause;
}

function patiently(work: () => void): void {
  for (let tries = 0; ; tries++) {
    try {
      return work();
    } catch (error) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseAfter(error, tries));
    }
  }
}

async function patientlyLater(work: () => Promise<void>): Promise<void> {
  for (let tries = 0; ; tries++) {
    try {
      return await work();
    } catch (error) {
      await setTimeout(pauseAfter(error, tries));
    }
  }
}

export function move(from: string, to: string): void {
  patiently(() => renameSync(from, to));
}

/** A file or a whole folder, if it is there. */
export function remove(path: string): void {
  patiently(() => rmSync(path, { recursive: true, force: true }));
}

export function removeLater(path: string): Promise<void> {
  return patientlyLater(() => rm(path, { recursive: true, force: true }));
}

/** Whatever is at the path stays until the new file is whole and flushed. */
export function writeAtOnce(path: string, contents: Buffer | string): void {
  patiently(() => writeFileAtomic.sync(path, contents));
  flushFolder(dirname(path));
}

/** How the name of a file ends while it is being written. */
export const PART = '.part';

/** As `writeAtOnce`, for what is large or can wait. */
export async function writeWhole(path: string, fill: (file: WriteStream) => Promise<void>): Promise<void> {
  const part = join(dirname(path), `.${randomUUID()}${PART}`);
  const file = createWriteStream(part, { flags: 'wx', flush: true });
  const closed = new Promise<void>((resolve) => file.once('close', resolve));
  try {
    await fill(file);
    await closed;
    await patientlyLater(() => rename(part, path));
    flushFolder(dirname(path));
  } catch (error) {
    file.destroy();
    await closed;
    await removeLater(part);
    throw error;
  }
}

/** Refuses a file that is too large without reading it. */
export function readAtMost(path: string, bytes: number, tooLarge: string): Buffer<ArrayBuffer> {
  return onDisk(`read ${path}`, () =>
    statSync(path).size > bytes ? refuse('too-large', tooLarge) : readFileSync(path),
  );
}

/** For the small files that can be done without. Undefined if it is missing, unreadable or not JSON. */
export function readJson(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return undefined;
  }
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

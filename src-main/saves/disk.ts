import { closeSync, fsyncSync, openSync } from 'node:fs';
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
    const code = errorCode(error);
    if (!code) throw error;
    return refuse('disk', `Could not ${doing}: ${CAUSES[code] ?? `the system reported ${code}`}.`);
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

import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import { refuse } from '@shared/outcome';
import { errorCode } from './disk';

const LOCK_FILE = 'writer.lock';
const held = new Set<string>();

interface Holder {
  pid: number;
  host: string;
  at: number;
}

/**
 * One writer at a time; gives the function that lets go. The lock names a process rather than a time, so that
 * a campaign reopens at once after a crash.
 */
export function lock(folder: string): () => void {
  const file = join(folder, LOCK_FILE);
  if (!take(file)) {
    if (held.has(file) || isAlive(file)) inUse();
    rmSync(file, { force: true });
    if (!take(file)) inUse();
  }
  held.add(file);
  return () => {
    held.delete(file);
    rmSync(file, { force: true });
  };
}

function inUse(): never {
  return refuse('in-use', 'This campaign is open in another Wheelhouse. Close it there, then open it again.');
}

function take(file: string): boolean {
  const holder: Holder = { pid: process.pid, host: hostname(), at: Date.now() };
  try {
    writeFileSync(file, JSON.stringify(holder), { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  }
}

/** A lock synced from another machine cannot be checked. The writer notices a changed log in any case. */
function isAlive(file: string): boolean {
  try {
    const holder = JSON.parse(readFileSync(file, 'utf8')) as Holder;
    const sinceBoot = holder.at > Date.now() - uptime() * 1000;
    if (holder.host !== hostname() || !sinceBoot || holder.pid === process.pid) return false;
    return process.kill(holder.pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

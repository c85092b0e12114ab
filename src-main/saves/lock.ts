import { writeFileSync } from 'node:fs';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { refuse } from '@shared/outcome';
import { errorCode, readJson, remove } from './disk';

const LOCK_FILE = 'writer.lock';
/** Longer than an evening's play. It counts both ways, since the other computer's clock may be ahead. */
const FRESH_MS = 12 * 60 * 60_000;
const held = new Set<string>();

const holderSchema = z.object({ pid: z.int(), host: z.string(), at: z.number() });
type Holder = z.infer<typeof holderSchema>;

export interface Lock {
  release(): void;
  /** Another computer that has lately opened the campaign, and has not been seen to close it. */
  elsewhere: string | null;
}

/**
 * One writer at a time. The lock names a process rather than a time, so that a campaign reopens at once after a
 * crash. That number may since have gone to another program, so the player can take it `anyway`.
 */
export function lock(folder: string, anyway = false): Lock {
  const file = join(folder, LOCK_FILE);
  let before: Holder | undefined;
  if (!take(file)) {
    before = holderOf(file);
    if (held.has(file) || (!anyway && before && isAlive(before))) inUse();
    remove(file);
    if (!take(file)) inUse();
  }
  held.add(file);
  const fresh = before && before.host !== hostname() && Math.abs(Date.now() - before.at) < FRESH_MS;
  return { release: () => release(file), elsewhere: (fresh && before?.host) || null };
}

function release(file: string): void {
  held.delete(file);
  const holder = holderOf(file);
  // Whoever has taken it over still needs it.
  if (holder && (holder.host !== hostname() || holder.pid !== process.pid)) return;
  try {
    remove(file);
  } catch {
    // This process ignores a lock of its own, and any other does once this one has gone.
  }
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

function holderOf(file: string): Holder | undefined {
  return holderSchema.safeParse(readJson(file)).data;
}

/** A lock synced from another computer cannot be checked. The writer notices a changed log in any case. */
function isAlive({ pid, host, at }: Holder): boolean {
  if (host !== hostname() || at <= Date.now() - uptime() * 1000 || pid === process.pid) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

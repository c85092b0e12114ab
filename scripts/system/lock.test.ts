import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { tempTree } from '../temp-tree.testkit';
import { withLock } from './lock.mjs';

vi.mock('./report.mjs');

test('holders take turns', async () => {
  const lock = path.join(tempTree(), 'lock');
  const steps: string[] = [];
  const work = async () => {
    steps.push('in');
    await sleep(20);
    steps.push('out');
  };
  await Promise.all([withLock(lock, work), withLock(lock, work)]);
  expect(steps).toEqual(['in', 'out', 'in', 'out']);
});

test("a dead process's lock is taken over, and a failure releases it", async () => {
  const { pid } = spawnSync(process.execPath, ['--version']);
  const lock = path.join(tempTree({ lock: String(pid) }), 'lock');
  await expect(withLock(lock, () => Promise.reject(new Error('got in')))).rejects.toThrow('got in');
  expect(existsSync(lock)).toBe(false);
});

import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { newestBuild, verifyArchive } from './conda-runtime.mjs';

const archive = Buffer.from('an archive');
const sha256 = createHash('sha256').update(archive).digest('hex');
const listed = (build: string, number = 0) => ({
  build,
  build_number: number,
  fn: 'a.conda',
  url: '',
  sha256,
});

test('takes the highest build number', () => {
  expect(newestBuild([listed('a', 2), listed('b', 10), listed('c', 0)]).build).toBe('b');
  expect(() => newestBuild([])).toThrow('does not list');
});

test('a known build must match our checksum, whatever the channel says', () => {
  expect(() => verifyArchive(listed('h123220d_1'), archive)).toThrow(/not 93cf8d8b/);
});

test("another build must match the channel's checksum", () => {
  expect(() => verifyArchive(listed('later'), archive)).not.toThrow();
  expect(() => verifyArchive(listed('later'), Buffer.from('damaged'))).toThrow('SHA-256');
});

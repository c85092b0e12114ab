import { rmSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempTree, writeTree } from '../temp-tree.testkit';
import { fingerprintSources } from './fingerprint.mjs';

const SOURCE = 'src-main/engine/a.ts';

test.each<[string, boolean, (root: string) => void]>([
  ['an edit of the same length', true, (root) => utimesSync(path.join(root, SOURCE), 1, 1)],
  ['a deletion', true, (root) => rmSync(path.join(root, SOURCE))],
  ['a new rules page', true, (root) => writeTree(root, { 'docs/rules/a.md': '' })],
  ['a new test', false, (root) => writeTree(root, { 'src-main/engine/a.test.ts': '' })],
  ['another page of the docs', false, (root) => writeTree(root, { 'docs/setup.md': '' })],
])('%s calls for a build: %s', (_, expected, change) => {
  const root = tempTree({ [SOURCE]: 'a' });
  const before = fingerprintSources(root);
  change(root);
  expect(fingerprintSources(root) !== before).toBe(expected);
});

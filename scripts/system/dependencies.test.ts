import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needs } from '../needs.testkit';
import { tempTree } from '../temp-tree.testkit';
import { dependencyState } from './dependencies.mjs';

const lockfile = {
  'package-lock.json': JSON.stringify({
    packages: {
      '': { version: '0.1.0' },
      'node_modules/a': { version: '2.0.0' },
      'node_modules/for-another-platform': { version: '1.0.0', optional: true },
    },
  }),
};

test.each([
  ['installed', { 'node_modules/a': { version: '2.0.0' } }],
  ['outdated', { 'node_modules/a': { version: '1.0.0' } }],
  ['outdated', {}],
])('dependencies are %s when npm has recorded %j', (state, packages) => {
  const root = tempTree({ ...lockfile, 'node_modules/.package-lock.json': JSON.stringify({ packages }) });
  expect(dependencyState(root)).toBe(state);
});

test('a fresh clone and an interrupted install both count as missing', () => {
  expect(dependencyState(tempTree(lockfile))).toBe('missing');
  expect(dependencyState(tempTree({ ...lockfile, 'node_modules/a/index.js': '' }))).toBe('missing');
});

test('a linked node_modules is left alone, whatever it holds', () => {
  needs('junctions');
  const root = tempTree(lockfile);
  symlinkSync(tempTree(), path.join(root, 'node_modules'), 'junction');
  expect(dependencyState(root)).toBe('installed');
});

import { expect, test } from 'vitest';
import { tempTree } from '../temp-tree.testkit';
import { collisionsAmong, findCollisions } from './collisions.mjs';

test.each([
  ['README.md', 'readme.md', true],
  ['Table', 'table', true],
  ['Toasts.svelte', 'toasts.svelte.ts', true],
  ['Table.ts', 'table', true],
  ['Table.ts', 'table.json', true],
  ['caf\u00e9.md', 'cafe\u0301.md', true],
  ['Toasts.svelte', 'toasts.ts', false],
  ['Table.svelte', 'table', false],
  ['table.ts', 'table', false],
])('%s beside %s collides: %s', (one, other, collides) => {
  expect(collisionsAmong([one, 'between.ts', other])).toEqual(collides ? [[one, other]] : []);
});

test('every folder of ours is searched, and no library’s', () => {
  const pair = (folder: string) => ({ [`${folder}/Toasts.svelte`]: '', [`${folder}/toasts.svelte.ts`]: '' });
  const root = tempTree({ ...pair('src/ui'), ...pair('node_modules/x'), 'src/toasts.svelte.ts': '' });
  expect(findCollisions(root)).toEqual([
    'src/ui/Toasts.svelte and toasts.svelte.ts collide on a disk that ignores case. Rename one.',
  ]);
});

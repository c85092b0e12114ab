import { expect, test } from 'vitest';
import { freeName, parseGroup } from './conflicts';

test.each([
  ['Guard × 5', 'Guard', 5],
  ['Guard×5', 'Guard', 5],
  ['Temple guard x12 ', 'Temple guard', 12],
  ['Rex 2', 'Rex 2', 1],
  ['× 5', '× 5', 1],
])('“%s” is %s, %i of them', (typed, name, count) => {
  expect(parseGroup(typed)).toEqual({ name, count });
});

test('a name that is taken gets the next free number', () => {
  const cast = [{ name: 'guard' }, { name: 'Guard 2' }];
  expect(['Guard', 'Guard 2', 'Ogre'].map((name) => freeName(name, cast))).toEqual([
    'Guard 3',
    'Guard 3',
    'Ogre',
  ]);
});

import { expect, test } from 'vitest';
import { clone } from './plain-data';

test('a clone is equal, and shares nothing', () => {
  const before = { cast: [{ name: 'Odile', hurt: null }] };
  expect(clone(before)).toEqual(before);
  expect(clone(before).cast[0]).not.toBe(before.cast[0]);
});

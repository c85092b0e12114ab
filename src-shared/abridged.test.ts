import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchBetween, patched } from './abridged';

const data = fc.anything({
  key: fc.constantFrom('a', 'b', 'length', '0'),
  values: [fc.constantFrom(0, 1, 'x', true, null)],
  maxDepth: 4,
});

test('a patch that has crossed as JSON turns one value into the other, and changes neither', () => {
  fc.assert(
    fc.property(data, data, (before, after) => {
      const was = JSON.stringify(before);
      const { patch } = JSON.parse(JSON.stringify({ patch: patchBetween(before, after) }));
      expect(JSON.stringify(patched(before, patch))).toBe(JSON.stringify(after));
      expect(JSON.stringify(before)).toBe(was);
      expect(patchBetween(after, structuredClone(after))).toBeUndefined();
    }),
    { seed: 3, numRuns: 2_000 },
  );
});

test('a patch names only what changed, and the rest is shared', () => {
  const before = { cast: [{ name: 'Odile' }, { name: 'Tam', hurt: 'Earth' }] };
  const after = { cast: [{ name: 'Odile' }, { name: 'Tam', hurt: undefined }] };
  const patch = patchBetween(before, after);
  expect(patch).toEqual({ cast: { 1: { hurt: [] } } });
  expect((patched(before, patch) as typeof before).cast[0]).toBe(before.cast[0]);
});

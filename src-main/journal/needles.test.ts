import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compact, holds, needlesFor } from './needles';

test('a needle is found exactly where its word is', () => {
  const text = (maxLength: number) =>
    fc.string({ unit: fc.constantFrom(...'ezяр🜂'), minLength: 1, maxLength });
  fc.assert(
    fc.property(text(12), text(3), (within, word) => {
      expect(holds(compact(within), needlesFor([word])[0]!)).toBe(within.includes(word));
    }),
    { seed: 4, numRuns: 2_000 },
  );
});

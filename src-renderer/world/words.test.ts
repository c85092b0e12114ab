import { expect, test } from 'vitest';
import { cardInWords } from './words';

test('a card takes “the” in a sentence only if it would in speech', () => {
  expect((['major-9', 'major-10', 'major-11', 'swords-8'] as const).map(cardInWords)).toEqual([
    'the Hermit',
    'the Wheel of Fortune',
    'Justice',
    'the 8 of Swords',
  ]);
});

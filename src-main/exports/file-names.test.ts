import { expect, test } from 'vitest';
import { noteNamer, withEnding } from './file-names';

test('names that a disk or a wikilink would confuse or refuse are made plain and distinct', () => {
  const titles = [
    'Ana',
    'Ana (2)',
    'ANA',
    'ana?',
    'Café',
    'Cafe\u0301',
    'NUL',
    'com¹',
    'aux .x y',
    '...',
    '#[^]',
    'Map.md',
  ];
  expect(titles.map(noteNamer())).toEqual([
    ...['Ana', 'Ana (2)', 'ANA (3)', 'ana (4)', 'Café', 'Café (2)'],
    ...['NUL_', 'com¹_', 'aux_ .x y', 'Untitled', 'Untitled (2)', 'Map md'],
  ]);
});

test('the longest name fits a disk’s 255 bytes', () => {
  expect(Buffer.byteLength(`${noteNamer()('🔔'.repeat(120))} (9999).md`)).toBeLessThan(256);
});

test.each([
  ['Salt', 'Salt.md'],
  ['St. Elmo', 'St. Elmo.md'],
  ['Draft 1.2', 'Draft 1.2.md'],
  ['my.notes/Salt', 'my.notes/Salt.md'],
  ['Salt.txt', 'Salt.txt'],
])('%s is saved as %s', (typed, saved) => expect(withEnding(typed, '.md')).toBe(saved));

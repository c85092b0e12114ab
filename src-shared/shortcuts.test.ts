import { expect, test } from 'vitest';
import { keyOf, shortcutFor } from './shortcuts';

function press(chord: string, code = '') {
  const keys = chord.split(' ');
  const [ctrlKey, metaKey, altKey, shiftKey] = ['Ctrl', 'Meta', 'Alt', 'Shift'].map((key) =>
    keys.includes(key),
  );
  return { key: keys.at(-1)!, code, ctrlKey, metaKey, altKey, shiftKey };
}

test.each([
  ['Ctrl z', undefined, 'undo'],
  ['Meta z', 'undo', undefined],
  ['Meta Shift z', 'redo', undefined],
  ['Ctrl Shift Z', undefined, 'redo'],
  ['Ctrl y', undefined, 'redo'],
  ['Meta y', undefined, undefined],
  ['Ctrl Shift +', undefined, 'larger'],
  ['Ctrl Meta f', undefined, undefined],
  ['Ctrl Alt e', undefined, undefined],
  ['k', undefined, undefined],
])('%s is %s on a Mac and %s elsewhere', (chord, onMac, elsewhere) => {
  expect([shortcutFor(press(chord), 'mac'), shortcutFor(press(chord), 'linux')]).toEqual([onMac, elsewhere]);
});

test('a Latin keyboard goes by the letter, and any other by the place', () => {
  expect(shortcutFor(press('Ctrl z', 'KeyY'), 'linux')).toBe('undo');
  expect(shortcutFor(press('Ctrl я', 'KeyZ'), 'linux')).toBe('undo');
  expect(shortcutFor(press('Ctrl ;', 'KeyZ'), 'linux')).toBeUndefined();
});

test.each([
  ['Russian', 'в', 'KeyD', 'd'],
  ['Russian', 'Ctrl б', 'Comma', ','],
  ['Greek', 'δ', 'KeyD', 'd'],
  ['Greek', ';', 'KeyQ', 'q'],
  ['Hebrew', 'ג', 'KeyD', 'd'],
  ['Hebrew', "'", 'KeyW', 'w'],
  ['Hebrew', '/', 'KeyQ', 'q'],
  ['AZERTY', '&', 'Digit1', '1'],
  ['AZERTY', 'é', 'Digit2', '2'],
  ['AZERTY', 'Shift 1', 'Digit1', '1'],
  ['AZERTY', 'a', 'KeyQ', 'a'],
  ['AZERTY', 'Shift ?', 'KeyM', '?'],
  ['AZERTY', 'Ctrl -', 'Digit6', '-'],
  ['Dvorak', 'd', 'KeyH', 'd'],
  ['Dvorak', ',', 'KeyW', ','],
  ['Dvorak', "'", 'KeyQ', "'"],
  ['German', 'Shift /', 'Digit7', '/'],
])('on %s, %s at %s is %s', (_, chord, code, key) => {
  expect(keyOf(press(chord, code))).toBe(key);
});

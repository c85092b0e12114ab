import { expect, test } from 'vitest';
import { signalFor } from './command-keys';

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
  expect([signalFor(press(chord), true), signalFor(press(chord), false)]).toEqual([onMac, elsewhere]);
});

test('a Latin keyboard goes by the letter, and any other by the place', () => {
  expect(signalFor(press('Ctrl z', 'KeyY'), false)).toBe('undo');
  expect(signalFor(press('Ctrl я', 'KeyZ'), false)).toBe('undo');
  expect(signalFor(press('Ctrl ;', 'KeyZ'), false)).toBeUndefined();
});

import { expect, test } from 'vitest';
import { shownCaption } from './pictures';

test('a name that a camera or the clipboard made up is no caption', () => {
  const names = ['image', 'IMG_2034', 'DSCF0012', 'Screenshot 2026-03-01 at 9.41.07 PM', 'download (3)'];
  const captions = ['Image of the saint', 'Photo, torn', 'Harrowmere', '1847'];
  expect([...names, ...captions].map(shownCaption).filter(Boolean)).toEqual(captions);
});

import { expect, test } from 'vitest';
import { shownCaption } from './pictures';

test('a name that a camera or the clipboard made up is no caption', () => {
  const names = ['image', 'IMG_2034', 'DSCF0012', 'Screenshot 2026-03-01 at 9.41.07 PM', 'download (3)'];
  const captions = ['Image of the saint', 'Photo, torn', 'Harrowmere', '1847'];
  expect([...names, ...captions].map(shownCaption).filter(Boolean)).toEqual(captions);
});

test('nor is one from a phone, a messenger or a web site, though a date may be', () => {
  const names = [
    '20260312_104455',
    '1000012345',
    'WhatsApp Image 2026-03-01 at 21.04.11',
    'IMG-20260301-WA0007',
    'unnamed (2)',
    '8bcf119c707c3030db3c174e10fddc12',
    'ann_a_lighthouse_3f2a9c1e-77b0-4c1d-9e55-0a1b2c3d4e5f',
  ];
  const captions = ['1847', '1847-03-12', 'Capture of the fort', 'Unnamed grave'];
  expect([...names, ...captions].map(shownCaption).filter(Boolean)).toEqual(captions);
});

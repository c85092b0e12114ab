// What both windows look like.
import './no-eval';
import '@fontsource-variable/cinzel';
import '@fontsource-variable/eb-garamond';
import '@fontsource-variable/eb-garamond/wght-italic.css';
import '@fontsource-variable/inter';
import './theme.css';
import './base.css';

const FACES = [
  '1em "Inter Variable"',
  '1em "Cinzel Variable"',
  '1em "EB Garamond Variable"',
  'italic 1em "EB Garamond Variable"',
];

/** A page that is laid out before its fonts have come is laid out twice. */
export function loadFonts(): Promise<unknown> {
  return Promise.allSettled(FACES.map((face) => document.fonts.load(face)));
}

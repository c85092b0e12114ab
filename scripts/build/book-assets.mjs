import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { inProject } from '../project.mjs';

const FONTS = ['cinzel', 'eb-garamond'].map((name) => inProject('node_modules', '@fontsource', name));
/** Typst and e-readers take whole TrueType files, where a web page takes a small file for each script. */
const TRUE_TYPE = Object.entries({
  cinzel: ['Cinzel_400Regular', 'Cinzel_700Bold'],
  'eb-garamond': ['400Regular', '400Regular_Italic', '700Bold', '700Bold_Italic'].map(
    (face) => `EBGaramond_${face}`,
  ),
}).flatMap(([family, faces]) =>
  faces.map((face) =>
    inProject('node_modules', '@expo-google-fonts', family, face.replace(/^.*?_/, ''), `${face}.ttf`),
  ),
);

/** The files whose change makes the assets out of date. */
export const BOOK_INPUTS = [
  inProject('scripts', 'build', 'book-assets.mjs'),
  ...TRUE_TYPE,
  ...FONTS.map((font) => path.join(font, 'package.json')),
];

/**
 * What exports read at run time: each card as a JPEG either way up, and the book's faces.
 * @param {string} folder
 * @param {{ id: string, file: string }[]} cards
 * @param {{ width: number, height: number }} size
 */
export async function makeBookAssets(folder, cards, size) {
  mkdirSync(folder, { recursive: true });
  const conversions = cards.flatMap(({ id, file }) =>
    Object.entries({ day: 0, night: 180 }).map(([orientation, turn]) =>
      sharp(file)
        .rotate(turn)
        .resize({ ...size, fit: 'fill' })
        .flatten({ background: 'white' })
        .jpeg({ quality: 68 })
        .toFile(path.join(folder, `${id}-${orientation}.jpg`)),
    ),
  );
  await Promise.all(conversions);
  for (const font of FONTS) {
    const faces = readdirSync(path.join(font, 'files')).filter((name) => /-[47]00-\w+\.woff2$/.test(name));
    for (const name of faces) copyFileSync(path.join(font, 'files', name), path.join(folder, name));
  }
  for (const file of TRUE_TYPE) copyFileSync(file, path.join(folder, path.basename(file)));
  const licences = FONTS.map((font) => readFileSync(path.join(font, 'LICENSE'), 'utf8'));
  writeFileSync(path.join(folder, 'font-licences.txt'), licences.join('\n\n'));
}

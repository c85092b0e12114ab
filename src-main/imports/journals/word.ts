import { posix } from 'node:path';
import { Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import mammoth from 'mammoth';
import { sectionsOfHtml } from '@shared/markup/html';
import type { Section } from '@shared/markup/sections';
import { refuse } from '@shared/outcome';
import type { Found } from './found';

const MOST_UNPACKED = { xml: 60_000_000, all: 300_000_000 };

const STYLES = [
  "p[style-name='Title'] => h1:fresh",
  ...[1, 2, 3, 4, 5].map((level) => `p[style-name='Heading ${level}'] => h${level + 1}:fresh`),
  ...[1, 2, 3, 4, 5].map((level) => `p.Heading${level} => h${level + 1}:fresh`),
  ...['Quote', 'Intense Quote', 'Block Text'].map(
    (style) => `p[style-name='${style}'] => blockquote > p:fresh`,
  ),
  "r[style-name='Emphasis'] => em",
  'comment-reference => sup',
];

export async function sectionsOfWord(path: string, bytes: Uint8Array, found: Found): Promise<Section[]> {
  const name = posix.basename(path);
  const unreadable = (): never =>
    refuse(
      'not-text',
      `${name} is damaged, has a password, or is not a Word document. Save it again as .docx.`,
    );
  const entries = await new ZipReader(new Uint8ArrayReader(bytes)).getEntries().catch(unreadable);
  const unpacked = (pattern: RegExp): number =>
    entries.reduce((sum, each) => sum + (pattern.test(each.filename) ? each.uncompressedSize : 0), 0);
  if (unpacked(/\.xml$/) > MOST_UNPACKED.xml || unpacked(/^/) > MOST_UNPACKED.all)
    refuse('too-large', `${name} holds more than one import can read. Split it, and bring it in parts.`);

  const inside: Uint8Array[] = [];
  const convertImage = mammoth.images.imgElement(async (image) => ({
    src: String(inside.push(new Uint8Array(await image.readAsBuffer())) - 1),
  }));
  const { value } = await mammoth
    .convertToHtml({ buffer: Buffer.from(bytes) }, { styleMap: STYLES, convertImage })
    .catch(unreadable);
  // Each footnote and comment ends in an arrow that leads back to its place.
  return sectionsOfHtml(value.replace(/ <a href="#[^"]*-ref-[^"]*">↑<\/a>/g, ''), {
    picture(at, alt) {
      const picture = found.picture(`Picture ${Number(at) + 1} in ${path}`, inside[Number(at)]);
      return [{ type: 'picture', attrs: { picture, alt } }];
    },
  });
}

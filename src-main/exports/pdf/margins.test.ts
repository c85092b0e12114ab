import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { USUAL_CHOICES } from '@shared/exports';
import { readHistory } from '../../campaign/history';
import { makeBook } from '../book';
import { assets, exported, newFolder } from '../exports.testkit';
import { PictureCache } from '../picture-cache';
import { layOut, prepare } from './pdf';
import { boxesOf, pagesOf } from './pdf.testkit';
import { writeSeeded } from './seeded.testkit';
import { geometryOf } from './setup';

/** Measured on the PDF itself. Gives how many notes stand in the margins. */
function expectNotesInPlace(pdf: string, paper, questions: number) {
  const { width, inner, text, gap, note, top, depth } = geometryOf(paper, 'book');
  const pages = boxesOf(pdf);
  let inMargins = 0;
  for (const [index, boxes] of pages.entries()) {
    if (!boxes.some((box) => /^q\d+$/.test(box.text))) continue;
    const fromBinding = ({ left, right }) => (index % 2 ? [width - right, width - left] : [left, right]);
    const furniture = (box) =>
      box.text && (box.bottom < top - 10 || (box.top > top + depth + 15 && box.text === `${index + 1}`));
    const margin = boxes.filter((box) => fromBinding(box)[1] > inner + text + gap / 2 && !furniture(box));
    inMargins += margin.filter((box) => /^q\d+$/.test(box.text)).length;
    // A word's box has room for accents, which its letters do not fill.
    const inked = margin.map((box) =>
      box.text ? { ...box, top: box.top + 2.5, bottom: box.bottom - 1 } : box,
    );
    for (const [at, box] of inked.entries()) {
      const where = `“${box.text}” on page ${index + 1}`;
      const [near, far] = fromBinding(box);
      expect(near, where).toBeGreaterThan(inner + text + gap - 2);
      expect(far, where).toBeLessThan(inner + text + gap + note + 2);
      expect(box.top, where).toBeGreaterThan(top - 1);
      expect(box.bottom, where).toBeLessThan(top + depth + 1);
      const overlaps = (other) =>
        Math.min(box.right, other.right) - Math.max(box.left, other.left) > 0.5 &&
        Math.min(box.bottom, other.bottom) > Math.max(box.top, other.top);
      expect(inked.slice(at + 1).filter(overlaps), where).toEqual([]);
    }
  }
  // Each is there once, and whole on one page.
  const on = (pattern: RegExp) =>
    pages
      .flatMap((boxes, page) =>
        boxes.flatMap((box) => (pattern.test(box.text) ? [[Number(/\d+/.exec(box.text)), page]] : [])),
      )
      .sort(([a], [b]) => a - b);
  expect(on(/^q\d+$/).map(([number]) => number)).toEqual(
    Array.from({ length: questions }, (_, at) => at + 1),
  );
  expect(on(/^end\d+\?$/)).toEqual(on(/^q\d+$/));
  return inMargins;
}

test.each([
  [1, '6x9', 'classic', 100, 40],
  [2, 'a5', 'plain', 85, 30],
  [3, 'a4', 'midnight', 50, 15],
  [4, 'letter', 'classic', 20, 1],
  [5, '6x9', 'midnight', 0, 0],
])(
  'seed %i on %s in %s, with prose after %i in 100 questions: no note collides or strays',
  async (seed, paper, design, prose, least) => {
    const campaign = await writeSeeded(join(newFolder(), 'seeded'), seed, 70, prose);
    const pdf = await exported(campaign, 'pdf', { detail: 'book', paper, edition: { design } });
    expect(expectNotesInPlace(pdf, paper, 70)).toBeGreaterThanOrEqual(least);
  },
);

test('notes that no margin could hold move into the text, and none is lost', async () => {
  const campaign = await writeSeeded(join(newFolder(), 'seeded'), 6, 60, 0);
  const book = makeBook(readHistory(campaign).history, { ...USUAL_CHOICES, detail: 'book' }, 'host');
  const notes = book.reading.flatMap(({ pieces }) => pieces.flatMap((piece) => piece.notes ?? []));
  const block = { type: 'paragraph', content: [{ type: 'text', text: 'So.' }] };
  const pieces = notes.map((note) => ({ type: 'text', anchor: '', names: [], block, notes: [note] }));
  book.reading = [{ ...book.reading[0], pieces }];
  const pictures = await PictureCache.open({ campaign, assets }, book);
  const prepared = await prepare(book, { paper: '6x9', assets, pictures });
  layOut(prepared, prepared.volumes[0]);
  const pdf = join(newFolder(), 'crowded.pdf');
  writeFileSync(pdf, prepared.typesetter.pdf());
  const inMargins = expectNotesInPlace(pdf, '6x9', 60);
  expect(inMargins).toBeGreaterThan(15);
  expect(inMargins).toBeLessThan(60);
  expect(pagesOf(pdf).join(' ').match(/So\./g)).toHaveLength(60);
});

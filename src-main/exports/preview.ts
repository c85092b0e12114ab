import type { ExportChoices, ExportPreview } from '@shared/exports';
import { pictureUrl } from '@shared/pictures';
import { makeBook, type Book } from './book';
import { fileNameFor } from './file-names';
import { escape, type HtmlTarget } from './html/markup';
import { bookHtml } from './html/parts';
import { stylesFor } from './html/styles';
import { lonelogOf } from './lonelog/lonelog';
import { linksJpeg, markdownOf, picturesBeside } from './markdown/markdown';
import { Vault } from './markdown/vault';
import type { Exportable } from './source';

const ENTRIES = 40;

const noProgress = (): void => undefined;

/** The opening of the export, from the same writers. It reads no file. */
export function previewOf(
  id: string,
  history: Exportable,
  seatId: string,
  choices: ExportChoices,
): ExportPreview {
  const opening = makeBook(history, choices, seatId, ENTRIES);
  const more = opening.cutShort;
  const book: Book = more ? { ...opening, sheets: [], cast: [], plates: [] } : opening;
  switch (choices.format) {
    case 'md': {
      const folder = picturesBeside(`${fileNameFor(book.title)}.md`);
      const fileOf = (picture: string): string =>
        linksJpeg(book) ? picture.replace('.webp', '.jpg') : picture;
      return { more, text: markdownOf(book, noProgress, folder, fileOf) };
    }
    case 'lonelog':
      return { more, text: lonelogOf(book, noProgress, choices.markdown) };
    case 'vault': {
      const vault = new Vault(book, {
        card: (card) => `${card.id}-${card.orientation}.jpg`,
        picture: (picture) => picture,
      });
      const notes = vault.notes(noProgress).map(([path, text]) => `━━ ${path} ━━\n\n${text}`);
      return { more, text: notes.join('\n') };
    }
    default:
      return { more, css: stylesFor(book.edition.design), html: bookHtml(inWindow(book, id), noProgress) };
  }
}

function inWindow(book: Book, campaign: string): HtmlTarget {
  return {
    book,
    card({ id, orientation }, name) {
      const own = book.art[id];
      const source = own ? pictureUrl(campaign, own) : `cards/${id}.webp`;
      return `<img class="card ${orientation}" src="${escape(source)}" alt="${escape(name)}"/>`;
    },
    source: (picture) => pictureUrl(campaign, picture),
    address: () => undefined,
  };
}

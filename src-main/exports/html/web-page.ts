import type { Book } from '../book';
import type { Picture } from '../picture-cache';
import type { WriterContext } from '../context';
import { fontsFor } from './fonts';
import { escape, type HtmlTarget } from './markup';
import { bookHtml } from './parts';
import marginStyles from './styles/margins.css?raw';
import { stylesFor } from './styles';
import screenStyles from './styles/screen.css?raw';

/** Nothing in a book runs, and nothing in it reaches beyond `sources`. */
function pageOf(book: Book, sources: string, styles: string, body: string): string {
  const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src ${sources}; font-src data:`;
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8"/>
<meta http-equiv="Content-Security-Policy" content="${policy}"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<title>${escape(book.title)}</title>${book.edition.author && `\n<meta name="author" content="${escape(book.edition.author)}"/>`}
<style>${stylesFor(book.edition.design, screenStyles + marginStyles)}${styles}</style>
</head>
<body><main class="book${book.detail === 'book' ? ' with-margins' : ''}">${body}</main></body>
</html>
`;
}

function embeddedFonts(text: string, assets: string): string {
  return fontsFor(text, assets)
    .map(({ rule, bytes }) => rule(dataUrl('font/woff2', bytes)))
    .join('');
}

/** One file that needs no other. A card's picture is in a style rule, so it is there once however often it is drawn. */
export async function webPageOf(book: Book, { pictures, assets, onChapter }: WriterContext): Promise<string> {
  const plates = await pictures.plates(book.plates);
  const cards = new Set<Picture>();
  const styleOf = ({ file }: Picture): string => `art-${file.replace('.jpg', '')}`;
  const target: HtmlTarget = {
    book,
    card(card, name) {
      const picture = pictures.card(card);
      cards.add(picture);
      return `<span class="card ${styleOf(picture)}" role="img" aria-label="${escape(name)}"></span>`;
    },
    source(name) {
      const picture = pictures.copy(name);
      return picture ? dataUrl('image/webp', picture.bytes) : undefined;
    },
    plate(anchor) {
      const plate = plates.get(anchor);
      return plate && dataUrl('image/jpeg', plate.bytes);
    },
    address: (anchor) => `#${anchor}`,
  };
  const body = bookHtml(target, onChapter);
  const art = [...cards].map(
    (picture) => `.${styleOf(picture)}{background-image:url(${dataUrl('image/jpeg', picture.bytes)})}\n`,
  );
  return pageOf(book, 'data:', embeddedFonts(body, assets) + art.join(''), body);
}

function dataUrl(type: string, bytes: Uint8Array): string {
  return `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
}

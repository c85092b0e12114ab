import type { Book } from '../book';
import type { Images } from './images';
import type { Chapter, Front, Part } from './input';
import { line } from './prose';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });
/** With more scenes than this, a book's contents list only its chapters. */
const MOST_SCENES_LISTED = 40;

export function frontOf(
  book: Book,
  volume: string,
  chapters: Chapter[],
  parts: Part[],
  images: Images,
): Front {
  const { title, subtitle, author, dedication, cover, printersCover } = book.edition;
  const isBook = book.detail === 'book';
  const scenesIn = ({ pieces }: Chapter): Front['contents'] =>
    pieces.flatMap((piece) =>
      piece.kind === 'scene' && piece.title
        ? { anchor: piece.anchor, number: '', name: piece.title, under: true }
        : [],
    );
  const listsScenes = !isBook || chapters.flatMap(scenesIn).length <= MOST_SCENES_LISTED;
  const contents = [
    ...chapters.flatMap((chapter) => [
      { anchor: chapter.anchor, number: chapter.number, name: chapter.title, under: false },
      ...(listsScenes ? scenesIn(chapter) : []),
    ]),
    ...parts.map(({ anchor, title }) => ({ anchor, number: '', name: title, under: false })),
  ];
  const hasCover = isBook || printersCover;
  return {
    title: line(title),
    subtitle: line(subtitle),
    author: line(author),
    volume,
    dates: DAY.formatRange(Math.min(book.begunAt, book.playedAt), book.playedAt),
    dedication: line(dedication),
    colophon: [
      `Played with ${book.game}, and written in Wheelhouse.`,
      'The standard card pictures are by Pamela Colman Smith, 1909.',
      'Set in EB Garamond and Cinzel.',
    ],
    cover: !hasCover
      ? null
      : 'card' in cover
        ? images.card({ id: cover.card, orientation: 'day' })
        : images.picture(cover.picture, title),
    // A printer binds the cover round the pages, so it must not be one of them too.
    covered: isBook && !printersCover,
    leaves: isBook || dedication !== '',
    contents: chapters.length > 0 ? contents : [],
  };
}

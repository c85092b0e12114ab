import { isBlank, type Block } from '@shared/prose';
import type { Chapter } from '../book';
import { Fight } from './fights';
import { hung } from './hanging';
import type { Figure, Note, Piece, ReadingChapter, Text } from './model';
import { figureOf, noteOf } from './notes';
import { withPremise } from './premise';
import { typeset, typesetBlock } from './typography';

const SMALL =
  `One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen Fifteen Sixteen Seventeen
  Eighteen Nineteen`.split(/\s+/);
const TENS = ['Twenty', 'Thirty', 'Forty', 'Fifty', 'Sixty', 'Seventy', 'Eighty', 'Ninety'];

export interface Plan {
  /** Each scene is a chapter, where otherwise each session is. */
  byScene: boolean;
  firstNumber: number;
  /** A vault is made of links, so there mentions stay. */
  keepsLinks: boolean;
  /** The ids of the subjects that a block of an entry names. */
  namesIn(block: Block, entry: string): string[];
}

/** The story as the `book` detail tells it. A scene or a session with only bookkeeping in it is left out. */
export function readingOf(scenes: Chapter[], plan: Plan): ReadingChapter[] {
  const chapters: ReadingChapter[] = [];
  let session = 0;
  for (const scene of scenes) {
    const pieces = hung(itemsOf(scene, plan));
    if (pieces.length === 0) continue;
    const opens = plan.byScene || scene.session !== session;
    session = scene.session;
    if (opens) {
      const number = plan.firstNumber + chapters.length;
      const title = typeset(plan.byScene ? scene.title : scene.sessionName);
      chapters.push({
        anchor: `chapter${number}`,
        number,
        label: `Chapter ${inWords(number)}`,
        title,
        pieces: [],
      });
    }
    const chapter = chapters.at(-1) as ReadingChapter;
    const title = opens && typeset(scene.title) === chapter.title ? '' : typeset(scene.title);
    const heading: Piece = { type: 'scene', anchor: scene.anchor, title, date: typeset(scene.date) };
    const first = pieces.find((piece) => !isHeadpiece(piece));
    if (first?.type === 'text' && first.block.type === 'paragraph') first.opens = opens ? 'chapter' : 'scene';
    chapter.pieces = chapter.pieces.concat(opens && !title && !scene.date ? [] : heading, pieces);
  }
  return chapters;
}

/** A spread or an epigraph can stand before the first paragraph. */
function isHeadpiece(piece: Piece): boolean {
  return piece.type === 'figure' || (piece.type === 'text' && piece.block.type === 'blockquote');
}

function itemsOf({ passages }: Chapter, plan: Plan): (Text | Figure | Note)[] {
  const items: (Text | Figure | Note | Fight)[] = [];
  let fight: Fight | null = null;
  for (const { anchor, entry = '', result, body, secret } of withPremise(passages)) {
    if (result && !fight && Fight.beginsWith(result)) items.push((fight = new Fight(anchor)));
    if (result && (secret || !fight?.take(result))) {
      const item = result.kind === 'spread' ? figureOf(result, anchor) : noteOf(result, anchor);
      if (item && secret && 'kind' in item) item.title = `Secret. ${item.title}`;
      else if (item && secret && 'caption' in item) item.caption = `Secret. ${item.caption}`;
      if (item) items.push(item);
    }
    if (fight?.over) fight = null;
    body.forEach((block, at) => {
      if (isBlank([block])) return;
      const names = plan.namesIn(block, entry);
      items.push({
        type: 'text',
        anchor: `${anchor}p${at + 1}`,
        names,
        block: typesetBlock(block, plan.keepsLinks),
        notes: [],
      });
    });
  }
  return items.flatMap((item) => (item instanceof Fight ? (item.note() ?? []) : item));
}

function inWords(number: number): string {
  if (number >= 100) return String(number);
  if (number < 20) return SMALL[number - 1] ?? '';
  const unit = SMALL[(number % 10) - 1];
  return `${TENS[Math.floor(number / 10) - 2]}${unit ? `-${unit}` : ''}`;
}

import { cardAt, cardInRun, isMajorMarker, knightsAreKings, labelWords } from '@shared/card-labels';
import { majorIn, numbersIn, rankIn, suitIn, suitWord } from '@shared/card-labels';
import type { CardId, Suit } from '@shared/cards';

/** What file names that give only a number leave open. */
export interface Numbering {
  suits: readonly Suit[];
  justiceIsEight: boolean;
}

export const USUAL_NUMBERING: Numbering = {
  suits: ['wands', 'cups', 'swords', 'coins'],
  justiceIsEight: false,
};

export interface Match {
  card: CardId | null;
  /** `run` is a number alone, and `number` a number with a suit or a sign that it is a Major. */
  by: 'name' | 'number' | 'run';
  /** A thumbnail or a reversed copy, which any other picture of the card beats. */
  lesser: boolean;
  back: boolean;
}

interface Name {
  words: string[];
  /** Innermost first. */
  folders: string[][];
  /** The 2 of "fool (2)", which is a copy's number unless nothing else tells the files apart. */
  bracketed: number | null;
}

/** A number that can be read only beside those of the other files in its series. */
interface Numbered {
  series: string;
  kind: Suit | 'major' | 'run';
  number: number;
}

const LESSER = /^(thumbs?|thumbnails?|tn|small|sm|previews?|icons?|lowres|reversed|rev|rx|inverted|night)$/;
const BACK = /^(card)?(backs?|backside|cover|box|verso)$/;
const SIZES = /\d{2,}\s?[x×]\s?\d{2,}|@\dx|\d+\s?(px|dpi|ppi)|(?<![a-z])v\d+/gi;
const PLAIN_FOLDER = /^(suit|minors?|arcana|cards?|\d+)$/;

/** Which card each file shows. Names are read together, since a deck's numbering shows only in the whole. */
export function matchFiles(paths: string[], numbering: Numbering = USUAL_NUMBERING): Match[] {
  const names = withoutTitle(paths.map(nameOf));
  const knightIsKing = knightsAreKings(names.map(({ words }) => words));
  const read = names.map((name) => readName(name, knightIsKing));
  const series = new Map<string, Set<number>>();
  for (const each of read) {
    if (each && typeof each === 'object')
      series.set(each.series, (series.get(each.series) ?? new Set<number>()).add(each.number));
  }
  return names.map(({ words, folders }, index): Match => {
    const back = words.some((word) => BACK.test(word));
    const lesser = [...words, ...(folders[0] ?? [])].some((word) => LESSER.test(word));
    const found = back ? null : (read[index] ?? null);
    if (found === null || typeof found === 'string') return { card: found, by: 'name', lesser, back };
    const card = cardNumbered(found, [...(series.get(found.series) ?? [])], numbering.suits);
    const by = found.kind === 'run' ? 'run' : 'number';
    return { card: numbering.justiceIsEight ? otherWayRound(card) : card, by, lesser, back };
  });
}

function nameOf(path: string): Name {
  const [file = '', ...folders] = path.split(/[\\/]/).reverse();
  const stem = file
    .slice(0, 255)
    .replace(/\.\w+$/, '')
    .replace(SIZES, ' ');
  const bracketed = /\((\d+)\)\s*$/.exec(stem);
  return {
    words: labelWords(stem.slice(0, bracketed?.index).replace(/\bcopy( \d+)?\s*$/i, '')),
    folders: folders.slice(0, 4).map((folder) => labelWords(folder.slice(0, 255))),
    bracketed: bracketed && Number(bracketed[1]),
  };
}

/** Words that most files share are the deck's title, and "Moon Tarot 05" is not The Moon. */
function withoutTitle(names: Name[]): Name[] {
  const counts = new Map<string, number>();
  for (const { words } of names)
    for (const word of new Set(words)) counts.set(word, (counts.get(word) ?? 0) + 1);
  const isTitle = (word: string): boolean =>
    (counts.get(word) ?? 0) >= Math.max(8, names.length * 0.7) &&
    !suitIn([word, '1']) &&
    !isMajorMarker(word) &&
    !LESSER.test(word);
  return names.map((name) => ({
    ...name,
    words: name.words.filter((word, at) => !isTitle(word) || name.words.indexOf(word) !== at),
  }));
}

function readName({ words: all, folders, bracketed }: Name, knightIsKing: boolean): CardId | Numbered | null {
  const words = all.filter((word) => !LESSER.test(word));
  const number = numbersIn(words).at(-1) ?? bracketed;
  const major = majorIn(words);
  const ownSuit = suitIn(words);
  const suit = ownSuit ?? (major ? null : folderSuit(folders));
  const rank = suit && rankIn(words, knightIsKing);
  if (suit && rank !== null) return cardAt(suit, rank);
  if (major && !ownSuit) return major;
  if (number === null) return null;
  if (suit) return { series: suit, kind: suit, number };
  const others = words.filter((word) => numbersIn([word]).length === 0);
  const roman = others.length === 0 && words.some((word) => /^[ivx]+$/.test(word));
  if (roman || [...words, ...(folders[0] ?? [])].some(isMajorMarker))
    return { series: 'major', kind: 'major', number };
  if (folders[0]?.some((word) => /^minors?$/.test(word)))
    return { series: `minor ${others.join(' ')}`, kind: 'run', number };
  return { series: others.join(' '), kind: 'run', number };
}

function folderSuit(folders: string[][]): Suit | null {
  const plain = (word: string): boolean => !!suitWord(word) || PLAIN_FOLDER.test(word) || LESSER.test(word);
  return folders.map((words) => (words.every(plain) ? suitIn(words) : null)).find(Boolean) ?? null;
}

function cardNumbered(
  { series, kind, number }: Numbered,
  all: number[],
  suits: readonly Suit[],
): CardId | null {
  const [least, most] = [Math.min(...all), Math.max(...all)];
  const span = most - least + 1;
  if (kind === 'major') return cardAt(null, least === 1 && most === 22 ? number - 1 : number);
  if (kind !== 'run') return cardAt(kind, span === 14 ? number - least + 1 : number);
  if (span === 56 && series.startsWith('minor')) return cardInRun(number - least + 22, suits);
  // "Holiday 3" is no card, though one of many "Scan 3" is.
  if (series !== '' && all.length < 10) return null;
  const whole = span === 78 || span === 22;
  // From 1 to 79 there is a back or a title card at the end.
  const first = whole ? least : least > 0 && most >= 78 && most <= 80 ? 1 : 0;
  return cardInRun(number - first, suits);
}

function otherWayRound(card: CardId | null): CardId | null {
  return card === 'major-8' ? 'major-11' : card === 'major-11' ? 'major-8' : card;
}

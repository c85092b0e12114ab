import { MAJOR_SPELLINGS, numberOf, RANK_WORDS, SUIT_WORDS, vocabulary, wordsOf } from './card-names';
import { MAJOR_NAMES, SUITS, type CardId, type Suit } from './cards';

// `parseCard` refuses whatever it does not know. A label in someone's files holds other words too, and these
// functions pick the card out from among them.

const MORE_SUITS = vocabulary<Suit>([
  ['wands', 'club clubs bastos bastoni'],
  ['coins', 'diamond diamonds denier deniers oros denari'],
  ['cups', 'heart hearts coupe coupes copas coppe'],
  ['swords', 'spades epee epees espadas spade'],
]);

const SUIT_LETTERS = vocabulary<Suit>([
  ['wands', 'w'],
  ['coins', 'p d'],
  ['cups', 'c'],
  ['swords', 's'],
]);

const MORE_RANKS = vocabulary([
  [1, 'ac as'],
  [11, 'pa valet daughter'],
  [12, 'prince chevalier son'],
  [13, 'qu reine reyne mother'],
  [14, 'ki roi roy father'],
]);

/** Thoth and Marseille titles. They are ordinary words too, so they count only when nothing else is there. */
const OTHER_TITLES = new Map(
  (
    'mat fou,bateleur,papesse,imperatrice,empereur,pape highpriest,amoureux lover,,force lust,hermite ermite,' +
    'wheel rouedefortune,adjustment,hanged pendu,mort,art,diable,maisondieu,etoile,lune,soleil,aeon jugement,monde'
  )
    .split(',')
    .flatMap((titles, rank) => titles.split(' ').map((title) => [title, rank] as const))
    .filter(([title]) => title),
);

const MAJORS = new Map(
  MAJOR_SPELLINGS.flatMap(({ spellings }, rank) => spellings.map((each) => [each, rank])),
);

/** Lowercase words, with "TheFool", "aceofcups" and "cuac" taken apart. */
export function labelWords(label: string): string[] {
  return wordsOf(label.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).flatMap(unglued);
}

function unglued(word: string): string[] {
  if (word.length > 24 || suitWord(word) || MAJORS.has(word) || OTHER_TITLES.has(word)) return [word];
  if (word.startsWith('of') && suitWord(word.slice(2))) return [word.slice(2)];
  for (let at = 2; at < word.length - 1; at++) {
    const [head, tail] = [word.slice(0, at), word.slice(at).replace(/^of/, '')];
    if ((suitWord(head) && isRank(tail)) || (isRank(head) && suitWord(tail))) return [head, tail];
  }
  return [word];
}

const isRank = (word: string): boolean => (rankWord(word) ?? numberOf(word)) !== null;

export function suitWord(word: string): Suit | null {
  return SUIT_WORDS.get(word) ?? MORE_SUITS.get(word) ?? null;
}

function rankWord(word: string): number | null {
  return RANK_WORDS.get(word) ?? MORE_RANKS.get(word) ?? null;
}

export function numbersIn(words: string[]): number[] {
  return words.flatMap((word) => numberOf(word) ?? []);
}

/** The one suit that is named, or whose letter is all that stands beside a rank, as in "c01". */
export function suitIn(words: string[]): Suit | null {
  const named = new Set(words.flatMap((word) => suitWord(word) ?? []));
  if (named.size > 0) return named.size === 1 ? ([...named][0] ?? null) : null;
  const others = words.filter((word) => !isRank(word));
  return others.length === 1 && words.length > 1 ? (SUIT_LETTERS.get(others[0] ?? '') ?? null) : null;
}

/** Where there are Princes and no Kings, as in the Thoth deck, the Knight is the highest of a court. */
export function knightsAreKings(labels: string[][]): boolean {
  const has = (word: string): boolean => labels.some((words) => words.includes(word));
  return has('prince') && !has('king');
}

/** A rank that is given in words. A lone letter, as in "cups 3 a", counts only where there is no number. */
export function rankIn(words: string[], knightIsKing: boolean): number | null {
  if (knightIsKing && words.includes('knight')) return 14;
  const numbered = numbersIn(words).length > 0;
  const ranks = words.filter((word) => word.length > 2 || !numbered).flatMap((word) => rankWord(word) ?? []);
  return ranks[0] ?? numbersIn(words.filter((word) => /^[a-z]{3,}$/.test(word)))[0] ?? null;
}

/** The Major that is named. Its name outranks any number, because decks number Strength and Justice both ways. */
export function majorIn(words: string[]): CardId | null {
  const named = new Set<number>();
  for (let start = 0; start < words.length; start++) {
    for (let length = 1; length <= 3; length++) {
      const rank = MAJORS.get(words.slice(start, start + length).join(''));
      if (rank !== undefined) named.add(rank);
    }
  }
  const title = words.filter((word) => numberOf(word) === null && !/^(l[ae]?|major|m)$/.test(word)).join('');
  const [rank = OTHER_TITLES.get(title)] = named;
  return rank === undefined || named.size > 1 ? null : `major-${rank}`;
}

export function isMajorMarker(word: string): boolean {
  return /^(m|ar|maj|majors?|majorarcana|trumps?|atu|key)$/.test(word);
}

export function cardAt(suit: Suit | null, rank: number): CardId | null {
  if (suit) return rank >= 1 && rank <= 14 ? `${suit}-${rank}` : null;
  return rank >= 0 && rank < MAJOR_NAMES.length ? `major-${rank}` : null;
}

/** The card at a place in a whole deck, counted from 0: the Majors, then each suit from its Ace. */
export function cardInRun(place: number, suits: readonly Suit[]): CardId | null {
  if (place < MAJOR_NAMES.length) return cardAt(null, place);
  const among = place - MAJOR_NAMES.length;
  const suit = among < SUITS.length * 14 ? suits[Math.floor(among / 14)] : undefined;
  return suit ? cardAt(suit, (among % 14) + 1) : null;
}

import { MAJOR_NAMES, SUIT_NAMES, cardName, rankOf, suitOf } from './cards';
import type { Card, CardId, Orientation, Suit } from './cards';
import { attempt, refuse, type Outcome } from './outcome';

const MAX_LENGTH = 200;

const SUIT_CODES: Record<Suit, string> = { wands: 'Wa', coins: 'Pe', cups: 'Cu', swords: 'Sw' };
const RANK_CODES: Record<number, string> = { 1: 'A', 11: 'Pg', 12: 'Kn', 13: 'Q', 14: 'K' };

/** Digits are split off first, so this sees "KnPer" whole but only the "War" of "7War". */
const CODE_LETTERS = /^(a|pg|kn|q|k)?(wa|pe|cu|sw)(r)?$/;

/** Allows IIII and VIIII, which Marseille decks print. */
const ROMAN_NUMERAL = /^(x*)(ix|iv|v?i{0,4})$/;

const ORIENTATION_WORDS = vocabulary<Orientation>([
  ['day', 'day upright up'],
  ['night', 'night reversed reverse reversal rev rx r inverted'],
]);

export const SUIT_WORDS = vocabulary<Suit>([
  ['wands', 'wa wand wands rod rods stave staves staff staffs baton batons'],
  ['coins', 'pe coin coins pentacle pentacles pent pents disk disks disc discs'],
  ['cups', 'cu cup cups chalice chalices goblet goblets'],
  ['swords', 'sw sword swords blade blades'],
]);

export const RANK_WORDS = vocabulary([
  [1, 'a ace'],
  [11, 'pg page knave princess jack'],
  [12, 'kn knight cavalier'],
  [13, 'q queen'],
  [14, 'k king'],
]);

const NUMBER_WORDS = (
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen ' +
  'sixteen seventeen eighteen nineteen twenty twentyone twentytwo'
).split(' ');

const MAJOR_MARKERS = new Set(['m', 'major', 'trump', 'arcana']);

/** Short forms, other spellings and other decks' titles, run together as `majorNamed` compares them. */
const MAJOR_ALIASES: Record<number, string[]> = {
  1: ['magus'],
  2: ['priestess', 'popess'],
  5: ['heirophant', 'pope'],
  8: ['fortitude'],
  10: ['fortune'],
  12: ['hangman', 'hangingman'],
  20: ['judgment', 'lastjudgement', 'lastjudgment'],
  21: ['universe'],
};

export const MAJOR_SPELLINGS = MAJOR_NAMES.map((name, rank) => ({
  id: `major-${rank}` as const,
  spellings: [
    wordsOf(name).join(''),
    wordsOf(name.replaceAll(' ', '')).join(''),
    ...(MAJOR_ALIASES[rank] ?? []),
  ],
}));

/** Reads a card as a person might type it. It lies as Day unless the text says otherwise. */
export function parseCard(typed: string): Outcome<Card> {
  return attempt(() => {
    if (typed.length > MAX_LENGTH) {
      refuse('card-too-long', `That is too long for a card's name: it is over ${MAX_LENGTH} characters.`);
    }
    const shown = `"${typed.replace(/[\s\p{Cc}]+/gu, ' ').trim()}"`;
    if (typed.trim() === '') refuse('no-card', 'The name is empty. Type a card, such as "8 of Swords".');

    const words = wordsOf(typed);
    const orientations = new Set(words.flatMap((word) => ORIENTATION_WORDS.get(word) ?? []));
    if (orientations.size > 1) refuse('two-orientations', `${shown} gives both Day and Night. Choose one.`);
    const [orientation = 'day'] = orientations;

    const name = words.filter((word) => !ORIENTATION_WORDS.has(word));
    const [suit, secondSuit] = name.flatMap((word) => SUIT_WORDS.get(word) ?? []);
    if (secondSuit) refuse('several-cards', `${shown} names more than one suit. Type one card at a time.`);
    const rest = name.filter((word) => !SUIT_WORDS.has(word));
    return { id: suit ? readMinor(suit, rest, shown) : readMajor(rest, shown), orientation };
  });
}

/** The way up that a text names, if it names one. */
export function orientationIn(text: string): Orientation | null {
  return wordsOf(text).flatMap((word) => ORIENTATION_WORDS.get(word) ?? [])[0] ?? null;
}

/** The Lonelog short code: "M16r", "7Wa", "KnPe". */
export function cardCode(card: Card): string {
  const rank = rankOf(card.id);
  const suit = suitOf(card.id);
  const code = suit ? `${RANK_CODES[rank] ?? rank}${SUIT_CODES[suit]}` : `M${rank}`;
  return card.orientation === 'night' ? `${code}r` : code;
}

function readMinor(suit: Suit, words: string[], shown: string): CardId {
  const ranks = words.map((word) => {
    if (word === 'prince') {
      refuse('ambiguous-card', `${shown} could be the Knight or King, as decks differ. Type one of those.`);
    }
    return (
      RANK_WORDS.get(word) ??
      numberOf(word) ??
      refuse('no-such-rank', `${shown} is not a card: there is no such rank as "${word}".`)
    );
  });
  const [rank] = ranks;
  if (rank === undefined) {
    refuse('no-rank', `${shown} names no rank. Add one, as in "Knight of ${SUIT_NAMES[suit]}".`);
  }
  if (ranks.length > 1)
    refuse('several-cards', `${shown} names more than one rank. Type one card at a time.`);
  if (rank < 1 || rank > 14) {
    refuse(
      'no-such-rank',
      `${shown} is not a card: there is no such rank. A suit has Ace to 10, Page, Knight, Queen and King.`,
    );
  }
  return `${suit}-${rank}`;
}

function readMajor(allWords: string[], shown: string): CardId {
  const words = allWords.filter((word) => !MAJOR_MARKERS.has(word));
  if (words.length === 0) refuse('no-card', `${shown} names no card. Type one, such as "8 of Swords".`);
  if (RANK_WORDS.has(words[0] ?? '')) {
    refuse('no-suit', `${shown} names no suit. Use Wands, Coins, Cups or Swords.`);
  }

  const [number, secondNumber] = words.flatMap((word) => numberOf(word) ?? []);
  if (secondNumber !== undefined) {
    refuse('several-cards', `${shown} has more than one number. Type one card at a time.`);
  }

  const letters = words.filter((word) => numberOf(word) === null).join('');
  if (letters || number === undefined) {
    const id = majorNamed(letters, shown);
    // Decks disagree on the numbers of Strength and Justice, so neither half can be trusted over the other.
    if (number !== undefined && number !== rankOf(id)) {
      refuse(
        'ambiguous-card',
        `${shown} has a number and a name that disagree: ${cardName(id)} is ${rankOf(id)} in this deck.`,
      );
    }
    return id;
  }

  const marked = words.length < allWords.length;
  if (!marked && !words.some((word) => ROMAN_NUMERAL.test(word))) {
    refuse(
      'ambiguous-card',
      `${shown} is ambiguous: a number alone names no suit. Add one, or put M before it for a Major.`,
    );
  }
  if (number >= MAJOR_NAMES.length) {
    refuse('no-such-card', `${shown} is not a card: the Majors run from 0 to 21 (XXI).`);
  }
  return `major-${number}`;
}

function majorNamed(letters: string, shown: string): CardId {
  // A single letter is more likely a slip of the finger than a name.
  const matches = MAJOR_SPELLINGS.filter(
    ({ spellings }) => letters.length > 1 && spellings.some((spelling) => spelling.startsWith(letters)),
  );
  const [match] = matches;
  if (!match) {
    refuse(
      'no-such-card',
      `${shown} is not a card in this deck. Try a name like "8 of Swords" or "The Tower".`,
    );
  }
  if (matches.length > 1) {
    const names = matches.map(({ id }) => cardName(id).replace(/^The /, '')).join(' or ');
    refuse('ambiguous-card', `${shown} could be ${names}. Type more of the name.`);
  }
  return match.id;
}

export function numberOf(word: string): number | null {
  if (/^\d+$/.test(word)) return Number(word);
  if (NUMBER_WORDS.includes(word)) return NUMBER_WORDS.indexOf(word);
  const [numeral, tens = '', units = ''] = ROMAN_NUMERAL.exec(word) ?? [];
  if (!numeral) return null;
  if (units === 'ix') return tens.length * 10 + 9;
  if (units === 'iv') return tens.length * 10 + 4;
  return tens.length * 10 + units.length + (units.startsWith('v') ? 4 : 0);
}

/** The words and numbers that carry meaning, in plain lowercase, with short codes taken apart. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/\bupside ?down\b/g, 'night')
    .replace(/\bright ?(side|way) ?up\b/g, 'day')
    .replace(/\btwenty (one|two)\b/g, 'twenty$1');
  return (plain.match(/\p{L}+|\p{N}+/gu) ?? [])
    .flatMap((word) => CODE_LETTERS.exec(word)?.slice(1).filter(Boolean) ?? word)
    .filter((word) => word !== 'the' && word !== 'of');
}

/** A Map, because a typed "constructor" would find something in a plain object. */
export function vocabulary<T>(entries: [value: T, words: string][]): Map<string, T> {
  return new Map(entries.flatMap(([value, words]) => words.split(' ').map((word) => [word, value] as const)));
}

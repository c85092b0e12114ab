import type { Card, CardId } from '@shared/cards';
import type { Die, DieColour } from '@shared/dice';
import type { Centre, Cue, Hand, TableCard, TableView, Throw } from '@shared/table';

/** "swords-8n" is the 8 of Swords, Night. */
export const card = (code: string): Card => ({
  id: code.replace(/n$/, '') as CardId,
  orientation: code.endsWith('n') ? 'night' : 'day',
});

const cards = (codes: string): Card[] => codes.split(' ').filter(Boolean).map(card);

export const drawn = (codes: string): Cue[] => cards(codes).map((each) => ({ type: 'drawn', card: each }));

const COLOURS: Record<string, DieColour> = { s: 'scarlet', e: 'ebon', o: 'stunt', d: 'decadence' };

/** "s62" is a Scarlet 6 that exploded to a 2, and "e1x" an Ebon 1 set aside. */
const dice = (codes: string): Die[] =>
  codes.split(' ').map((code) => ({
    colour: COLOURS[code[0]!]!,
    faces: [...code.replace(/\D/g, '')].map(Number),
    setAside: code.endsWith('x'),
  }));

export const viewOf = (centre: Centre, discards = 'cups-2 wands-3 swords-10n', deck = 64): TableView => ({
  deck,
  discards: cards(discards),
  centre,
  reading: centre.kind === 'compass' || centre.kind === 'row',
});

export const EMPTY: Centre = { kind: 'empty' };

export const WHEEL = ['major-18', 'coins-5n', 'cups-12', 'major-16n'];

export const compass = (stacks = WHEEL, title = 'The Chapel'): Centre => ({
  kind: 'compass',
  title,
  slots: (['fire', 'earth', 'water', 'air'] as const).map((element, point) => ({
    id: element,
    element,
    label: ['Known', 'The place', 'Hidden', 'History'][point]!,
    cards: cards(stacks[point]!),
  })),
});

export const answer = (...stack: TableCard[]): Centre => ({
  kind: 'row',
  title: 'Is the door unlocked?',
  slots: [{ id: 'answer', label: 'Answer', cards: stack }],
  verdict: {
    text: 'No',
    tone: 'bad',
    detail:
      'The long rest is over, ready or not. Someone who should be sleeping is up and walking the halls.',
  },
});

export const faceOff = (mine: TableCard[], theirs: TableCard[]): Centre => ({
  kind: 'face-off',
  title: 'Odile forces the door',
  sides: [
    {
      id: 'actor',
      label: 'Odile Marsh',
      element: 'earth',
      cards: mine,
      sum: 'Earth 8 + card 2 − tide 2',
      total: mine.length ? 8 : null,
    },
    { id: 'foe', label: 'The door', cards: theirs, sum: 'Difficulty 7 + card 4', total: 11 },
  ],
  verdict: mine.length ? { text: 'Lost by 3', detail: 'Earth 8 → 5', tone: 'bad' } : undefined,
});

export const cast = (id: string, codes: string, label = 'Ledaal Sumi'): Throw => ({
  id,
  label,
  dice: dice(codes),
  total: 30,
  sum: '20 + Stunt 8 + Specialty 2, against 20',
  setAside: codes.includes('x') ? 'Lowest set aside' : undefined,
});

export const rolled = (...throws: Throw[]): Centre => ({
  kind: 'dice',
  title: 'Tea with the Magistrate',
  throws,
  verdict: { text: 'Success, two Whammies', tone: 'good' },
  whammies: 2,
});

export const HAND: Hand = {
  label: 'Odile’s hand',
  caption: 'Persuade 3 reaches three',
  cards: [
    { ...card('wands-6'), badge: '72%' },
    { ...card('swords-8n'), badge: '15%' },
    card('major-7'),
    { ...card('major-10'), outOfReach: 'Persuade 3 reaches only the first three cards.' },
  ],
};

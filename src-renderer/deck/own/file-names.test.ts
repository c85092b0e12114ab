import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CARD_IDS, cardName, rankOf, suitOf, type CardId } from '@shared/cards';
import { matchFiles, USUAL_NUMBERING } from './file-names';
import { bestOf } from './placing';

const cardsOf = (paths: string[], numbering = USUAL_NUMBERING) =>
  matchFiles(paths, numbering).map(({ card }) => card);
const two = (number: number) => String(number).padStart(2, '0');

const IN_USUAL_ORDER = [null, ...USUAL_NUMBERING.suits].flatMap((suit) =>
  CARD_IDS.filter((id) => suitOf(id) === suit),
);

describe('one file’s name', () => {
  it.each([
    ['00-TheFool.png', 'major-0'],
    ['m00.jpg', 'major-0'],
    ['c01.jpg', 'cups-1'],
    ['p14.jpg', 'coins-14'],
    ['Cups14.png', 'cups-14'],
    ['ace_of_pentacles.webp', 'coins-1'],
    ['minor_arcana/wands/two.png', 'wands-2'],
    ['Deck\\Suit of Swords\\Knight.JPG', 'swords-12'],
    ['major_arcana/13.png', 'major-13'],
    ['RWS_Tarot_08_Strength.jpg', 'major-8'],
    ['08-Justice.png', 'major-11'],
    ['XI La Force.png', 'major-8'],
    ['XVI.png', 'major-16'],
    ['thehighpriestess.png', 'major-2'],
    ['10_wheel.png', 'major-10'],
    ['wheeloffortune.png', 'major-10'],
    ['Judgment (2).png', 'major-20'],
    ['queenofcups.png', 'cups-13'],
    ['cuac.jpg', 'cups-1'],
    ['swkn.jpg', 'swords-12'],
    ['waki.jpg', 'wands-14'],
    ['ar07.jpg', 'major-7'],
    ['37_cups_02.png', 'cups-2'],
    ['Three of Disks 600x1050@2x.png', 'coins-3'],
    ['Rods VIII - Copy.png', 'wands-8'],
    ['Reine d’Épées.png', 'swords-13'],
    ['Golden Cups Tarot/Death.png', 'major-13'],
    ['CardBacks.png', null],
    ['back 2.png', null],
    ['holiday 3.png', null],
    ['cups 15.png', null],
    ['sun and moon.png', null],
    ['box art.png', null],
  ])('%s is %s', (path, card) => expect(cardsOf([path])).toEqual([card]));
});

describe('a whole deck’s names', () => {
  it.each<[string, (id: CardId, place: number) => string]>([
    ['00 to 77', (_, place) => `${two(place)}.png`],
    ['1 to 78', (_, place) => `card_${place + 1}.png`],
    ['renamed together in Windows', (_, place) => `tarot (${place + 1}).jpg`],
    ['from a camera', (_, place) => `IMG_${4012 + place}.jpg`],
    ['a title that names a card', (_, place) => `Moon Tarot 1909 - ${two(place)}.png`],
    ['that title, with names', (id) => `Moon Tarot - ${cardName(id)}.png`],
    ['a place and a name', (id, place) => `${place + 1} ${cardName(id)}.png`],
    ['a letter and a number', (id) => `${id.replace('coins', 'p')[0]}${two(rankOf(id))}.jpg`],
    ['suit folders', (id) => `deck/${suitOf(id) ?? 'majors'}/${rankOf(id)}.png`],
    ['suit folders, numbered right through', (id, place) => `${suitOf(id) ?? 'trumps'}/${place + 1}.png`],
    ['run together', (id) => `${cardName(id).replaceAll(' ', '').toLowerCase()}.png`],
  ])('%s', (_, name) => expect(cardsOf(IN_USUAL_ORDER.map(name))).toEqual(IN_USUAL_ORDER));

  it('keeps its places when files are missing, and leaves a 79th out', () => {
    const paths = Array.from({ length: 79 }, (_, place) => `${two(place)}.png`).toSpliced(5, 1);
    expect(cardsOf(paths)).toEqual([...IN_USUAL_ORDER.toSpliced(5, 1), null]);
  });

  it('follows the player’s numbering for numbers, and never for names', () => {
    const numbering = { suits: ['coins', 'swords', 'cups', 'wands'], justiceIsEight: true } as const;
    expect(cardsOf(['08.png', 'm11.png', '22.png', '08 Strength.png'], numbering)).toEqual([
      'major-11',
      'major-8',
      'coins-1',
      'major-8',
    ]);
  });

  it('reads a Thoth court', () => {
    const paths = ['Princess', 'Prince', 'Queen', 'Knight'].map((rank) => `${rank} of Disks.png`);
    expect(cardsOf(paths)).toEqual(['coins-11', 'coins-12', 'coins-13', 'coins-14']);
  });

  it('prefers the largest full picture of a card', () => {
    const files = { 'thumbs/fool.png': 900, 'fool_reversed.png': 900, 'fool.jpg': 100, 'fool.png': 400 };
    const pictures = Object.entries(files).map(([path, pixels]) => ({ path, pixels }));
    const candidates = matchFiles(Object.keys(files)).map((match, at) => ({ match, picture: pictures[at]! }));
    expect([...bestOf(candidates)]).toEqual([['major-0', { path: 'fool.png', pixels: 400 }]]);
  });

  it('gives only real cards, whatever the names', () => {
    const piece = fc.oneof(
      fc.constantFrom('cups', 'm', 'king', 'XXX', '/', '(', ')', '.png', 'constructor', 'fool', '_'),
      fc.nat().map(String),
      fc.nat(80).map(String),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    const path = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(fc.array(path, { maxLength: 30 }), (paths) =>
        cardsOf(paths).every((card) => card === null || CARD_IDS.includes(card)),
      ),
      { seed: 5, numRuns: 500 },
    );
  });
});

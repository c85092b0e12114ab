import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { commandSchema } from '@shared/commands';
import { attempt } from '@shared/outcome';
import { holdsMeanings, readMeanings } from './read-meanings';

const CLEAN = `Card,Day keywords,Day meaning,Night keywords,Night meaning
Justice,"scales, a debt",It falls due.,bribe,Someone paid.
2 of Coins,juggling,,,
`;

const EXPECTED = {
  'major-11': {
    day: { keywords: ['scales', 'a debt'], text: 'It falls due.' },
    night: { keywords: ['bribe'], text: 'Someone paid.' },
  },
  'coins-2': { day: { keywords: ['juggling'], text: '' } },
};

describe('meanings read the same', () => {
  it.each([
    ['a row for each card', CLEAN],
    [
      'with other headings, under a title',
      'My deck;;\n\nname;desc;meaning_up;meaning_rev;keywordsUpright;Keywords (reversed)\nVIII Justice;A throne;It falls due.;Someone paid.;scales, a debt;bribe\nTwo of Pentacles;;;-;juggling;',
    ],
    [
      'a row for each way up',
      'Card\tOrientation\tKeywords\tMeaning\nJustice\tReversed\tbribe\tSomeone paid.\nJustice\tUpright\tscales; a debt\tIt falls due.\n2Pe\t\tjuggling',
    ],
    [
      'with the way up in the name',
      'Card,Keywords,Meaning\nJustice,scales · a debt,It falls due.\nJustice (Night),bribe,Someone paid.\n2 of Disks,juggling,',
    ],
    [
      'by suit and rank',
      'Suit,Rank,Keywords,Meaning,Reversed keywords,Reversed\nMajor,11,scales|a debt,It falls due.,bribe,Someone paid.\nCoins,2,juggling,,,',
    ],
  ])('%s', (_, source) => {
    expect(readMeanings(source)).toEqual({ kind: 'meanings', meanings: EXPECTED, notes: [] });
    expect(holdsMeanings(source)).toBe(true);
  });

  it('as a list of keywords', () => {
    expect(readMeanings('The Fool: a leap, a dog\nThe Fool reversed – a fall').meanings).toEqual({
      'major-0': {
        day: { keywords: ['a leap', 'a dog'], text: '' },
        night: { keywords: ['a fall'], text: '' },
      },
    });
  });
});

it('names a row that is no card, and keeps the rest', () => {
  expect(readMeanings(`${CLEAN}The Squirrel,nuts,,,`)).toMatchObject({
    meanings: EXPECTED,
    notes: ['Line 4 is left out: “The Squirrel” is not a card.'],
  });
});

it.each([
  [`${CLEAN}justice,again,,,`, 'Line 4: Justice, Day is on line 2 too.'],
  [CLEAN.replaceAll('"', ''), 'Line 2: there are more cells than headings.'],
  ['Card,Side,Meaning\nDeath,Sideways,Odd.', 'Line 2: “Sideways” is not a way up.'],
  ['Death,an end,a delay', 'Line 1: nothing says what these columns hold.'],
  [`Card,Meaning\nDeath,${'a'.repeat(5_001)}`, 'Line 2: a meaning can be at most 5,000'],
  ['Rain\nFog', 'No meanings were found.'],
])('refuses with the cause (%#)', (source, message) => expect(() => readMeanings(source)).toThrow(message));

it.each([
  '1,The Fool\n2,Death',
  'Death\nThe Sun',
  'Roll,Name,Description\n1,Wolf,Hungry\n2,Death,Patient\n3,Bear,Big',
])('does not take the table %j for meanings', (source) => expect(holdsMeanings(source)).toBe(false));

it('knows its own headings with nothing under them', () => {
  expect(holdsMeanings('Card,Upright,Reversed')).toBe(true);
  expect(() => readMeanings('Card,Upright,Reversed')).toThrow('no meanings under them');
});

it('refuses any damaged file, or reads from it meanings that a campaign accepts', () => {
  const piece = fc.oneof(
    fc.constantFrom('\n', ',', ';', '"', 'Death', '.'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(CLEAN.length), fc.nat(6), piece), { maxLength: 5 });
  let accepted = 0;
  fc.assert(
    fc.property(edits, (changes) => {
      const source = changes.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        CLEAN,
      );
      const reading = attempt(() => readMeanings(Buffer.from(source)));
      if (!reading.ok) return;
      commandSchema.parse({ type: 'set-meanings', meanings: reading.value.meanings });
      accepted++;
    }),
    { seed: 6, numRuns: 2_000 },
  );
  expect(accepted).toBeGreaterThan(500);
});

it.each([
  {
    about: 'Mine',
    cards: [
      {
        name: 'The Fool',
        keywords: ['a leap'],
        meanings: { light: ['Setting out'], shadow: ['Turning back'] },
      },
    ],
  },
  [
    {
      name: 'The Fool/The Jester',
      suit: 'major',
      keywords: 'a leap',
      meaning_up: 'Setting out.',
      meaning_rev: 'Turning back.',
    },
  ],
  {
    'The Fool': {
      upright: { keywords: ['a leap'], text: 'Setting out.' },
      reversed: { text: 'Turning back.' },
    },
  },
])('reads meanings from JSON (%#)', (data) => {
  expect(readMeanings(JSON.stringify(data)).meanings).toEqual({
    'major-0': {
      day: { keywords: ['a leap'], text: 'Setting out.' },
      night: { keywords: [], text: 'Turning back.' },
    },
  });
});

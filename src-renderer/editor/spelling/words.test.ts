import { expect, test } from 'vitest';
import { checkerOf } from './checker';
import { KnownWords, wordsIn } from './words';

test.each([
  ['“Odile’s well-kept boat,” I said—‘twice’.', "Odile's well kept boat said twice"],
  ['’Twas nothin’ but 2d6 for 0’s @Marg, x_y', 'but for'],
  ['see https://exmaple.org/rudness or me@exmaple.org', 'see or'],
  ['Cafe\u0301 灯台の鐘 Туман', 'Café Туман'],
])('the words of %s', (text, words) =>
  expect(
    wordsIn(text)
      .map(({ word }) => word)
      .join(' '),
  ).toBe(words),
);

test('a name is known word by word, in the forms that a sentence gives it', () => {
  const known = new KnownWords(['Margarethe “Mags” Voss', 'Ka’ru’s Well', 'saltwort']);
  const right = ['Margarethe', "Mags's", "Voss'll", 'Vosses', 'VOSS', "Ka'ru", "d'Voss", 'Saltworts'];
  expect(right.filter((word) => !known.has(word))).toEqual([]);
  expect(['margarethe', 'Margareth', 'Vos'].filter((word) => known.has(word))).toEqual([]);
  expect(["Margaerthe's", 'Margret', 'voss', 'Vsos'].map((word) => known.near(word))).toEqual([
    ["Margarethe's"],
    [],
    ['Voss'],
    ['Voss'],
  ]);
});

test.each([
  ['en-US', ['rudness', 'colour', 'travelled', 'london']],
  ['en-GB', ['rudness', 'color', 'traveled', 'london']],
] as const)('%s', async (id, wrong) => {
  const { isRight, suggest } = await checkerOf(id);
  const text = 'Rudeness rudness colour color travelled traveled london didn’t ferry’ll HUSH Туман';
  expect(
    wordsIn(text)
      .map(({ word }) => word)
      .filter((word) => !isRight(word)),
  ).toEqual(wrong);
  expect(suggest('rudness')).toContain('rudeness');
  expect(suggest('Teh')[0]).toBe('The');
});

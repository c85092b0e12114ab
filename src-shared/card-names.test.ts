import { describe, expect, it } from 'vitest';
import { cardCode, parseCard } from './card-names';
import { CARD_IDS, ORIENTATIONS, cardTitle, type Card } from './cards';

const cards = CARD_IDS.flatMap((id) => ORIENTATIONS.map((orientation): Card => ({ id, orientation })));

describe('parseCard', () => {
  it.each([
    ['8 Swords (Night)', 'swords-8', 'night'],
    ['3 of Coins', 'coins-3', 'day'],
    ['1 Pentacles (night)', 'coins-1', 'night'],
    ['ace of disks', 'coins-1', 'day'],
    ['Ten of Cups reversed', 'cups-10', 'night'],
    ['KNIGHT OF SWORDS rx', 'swords-12', 'night'],
    ['Queen of Staves, upright', 'wands-13', 'day'],
    ['the hanged man (inverted)', 'major-12', 'night'],
    ['Judgment', 'major-20', 'day'],
    ['Wheel of Fortune (Day)', 'major-10', 'day'],
    ['reversed Tower', 'major-16', 'night'],
    ['XVIII', 'major-18', 'day'],
    ['M16r', 'major-16', 'night'],
    ['M0', 'major-0', 'day'],
    ['7War', 'wands-7', 'night'],
    ['KnPe', 'coins-12', 'day'],
    ['PgSw', 'swords-11', 'day'],
    ['KWa', 'wands-14', 'day'],
    ['ACu', 'cups-1', 'day'],
    ['seven of rods', 'wands-7', 'day'],
    ['IX of Chalices', 'cups-9', 'day'],
    ['VIIII batons', 'wands-9', 'day'],
    ['cup 2', 'cups-2', 'day'],
    ['2cups', 'cups-2', 'day'],
    ['Knave of Blades', 'swords-11', 'day'],
    ['princess of discs, rev.', 'coins-11', 'night'],
    ['Night: Knight of Wands', 'wands-12', 'night'],
    ['major-16 night', 'major-16', 'night'],
    ['trump twenty-one', 'major-21', 'day'],
    ['IV', 'major-4', 'day'],
    ['xix r', 'major-19', 'night'],
    ['XVI - The Tower', 'major-16', 'day'],
    ['0 The Fool', 'major-0', 'day'],
    ['hiero', 'major-5', 'day'],
    ['empr', 'major-3', 'day'],
    ['judg', 'major-20', 'day'],
    ['star', 'major-17', 'day'],
    ['priestess', 'major-2', 'day'],
    ['wheel', 'major-10', 'day'],
    ['TheHangedMan', 'major-12', 'day'],
    ['WheelOfFortune', 'major-10', 'day'],
    ['Death, upside-down', 'major-13', 'night'],
    ['Sun (right side up)', 'major-19', 'day'],
    ['  tHe   MOON!! ', 'major-18', 'day'],
    ['Tower reversed (Night)', 'major-16', 'night'],
    ['８　ｏｆ　Ｓｗｏｒｄｓ（Ｎｉｇｈｔ）', 'swords-8', 'night'],
    ['Ⅻ', 'major-12', 'day'],
    ['Tempérance', 'major-14', 'day'],
    ['To\u200bwer', 'major-16', 'day'],
    ['knper', 'coins-12', 'night'],
  ])('reads "%s" as %s, %s', (typed, id, orientation) => {
    expect(parseCard(typed)).toEqual({ ok: true, value: { id, orientation } });
  });

  it.each([
    ['King', 'no-suit', 'names no suit'],
    ['15 of Cups', 'no-such-rank', 'no such rank'],
    ['the emp', 'ambiguous-card', 'Empress or Emperor'],
    ['0 of Cups', 'no-such-rank', 'no such rank'],
    ['Duke of Cups', 'no-such-rank', 'no such rank as "duke"'],
    ['Queen of Hearts', 'no-suit', 'names no suit'],
    ['Night of Swords', 'no-rank', 'names no rank'],
    ['Prince of Cups', 'ambiguous-card', 'Knight or King'],
    ['st', 'ambiguous-card', 'Strength or Star'],
    ['8', 'ambiguous-card', 'a number alone'],
    ['16 reversed', 'ambiguous-card', 'a number alone'],
    ['eight', 'ambiguous-card', 'a number alone'],
    ['VIII Justice', 'ambiguous-card', 'Justice is 11'],
    ['Tower day night', 'two-orientations', 'both Day and Night'],
    ['7War upright', 'two-orientations', 'both Day and Night'],
    ['2 Cups 3 Swords', 'several-cards', 'more than one suit'],
    ['1.5 Cups', 'several-cards', 'more than one rank'],
    ['M1 M2', 'several-cards', 'more than one number'],
    ['M22', 'no-such-card', '0 to 21'],
    ['XXII', 'no-such-card', '0 to 21'],
    ['Sun Moon', 'no-such-card', 'not a card'],
    ['Tower not reversed', 'no-such-card', 'not a card'],
    ['constructor', 'no-such-card', 'not a card'],
    ['s', 'no-such-card', 'not a card'],
    ['塔', 'no-such-card', 'not a card'],
    ['reversed', 'no-card', 'names no card'],
    ['?!', 'no-card', 'names no card'],
    ['', 'no-card', 'empty'],
    ['   ', 'no-card', 'empty'],
  ])('refuses "%s" as %s', (typed, code, cause) => {
    expect(parseCard(typed)).toEqual({
      ok: false,
      refusal: { code, message: expect.stringContaining(cause) },
    });
  });

  it('takes 200 characters and no more', () => {
    expect(parseCard('Tower'.padEnd(200)).ok).toBe(true);
    expect(parseCard('Tower'.padEnd(201))).toMatchObject({ refusal: { code: 'card-too-long' } });
  });

  it('reads back the title, code and id of every card, both ways up', () => {
    expect(cards).toHaveLength(156);
    for (const card of cards) {
      for (const typed of [cardTitle(card), cardCode(card), `${card.id} ${card.orientation}`]) {
        expect(parseCard(typed), typed).toEqual({ ok: true, value: card });
      }
    }
  });
});

describe('cardCode', () => {
  it.each([
    ['major-0', 'day', 'M0'],
    ['major-16', 'night', 'M16r'],
    ['wands-7', 'night', '7War'],
    ['cups-1', 'day', 'ACu'],
    ['cups-10', 'day', '10Cu'],
    ['swords-11', 'day', 'PgSw'],
    ['coins-12', 'day', 'KnPe'],
    ['swords-13', 'night', 'QSwr'],
    ['wands-14', 'day', 'KWa'],
  ] as const)('writes %s, %s as %s', (id, orientation, code) => {
    expect(cardCode({ id, orientation })).toBe(code);
  });
});

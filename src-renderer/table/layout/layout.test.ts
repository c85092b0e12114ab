import { CARD_IDS, ELEMENTS } from '@shared/cards';
import type { Centre, Hand, Slot } from '@shared/table';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answer, card, cast, compass, HAND, rolled, viewOf } from '../tables.testkit';
import { boxAround, CARD_RATIO, type Box, type Pose } from './geometry';
import { layOut, type Layout, type Room } from './layout';

const ROOM: Room = { width: 800, height: 850, inset: 72, rem: 16 };
const SMALL: Room = { width: 680, height: 670, inset: 72, rem: 16 };

const rooms = fc.record({
  width: fc.oneof(fc.constantFrom(680, 800, 1250), fc.integer({ min: 480, max: 1600 })),
  height: fc.oneof(fc.constantFrom(670, 850, 1030), fc.integer({ min: 670, max: 1300 })),
  inset: fc.oneof(fc.constantFrom(72, 300), fc.integer({ min: 0, max: 300 })),
  rem: fc.constantFrom(16, 20, 32),
});

const words = fc.oneof(fc.lorem({ maxCount: 3 }), fc.lorem({ maxCount: 60, size: 'max' }));
const maybe = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { nil: undefined });
const verdict = maybe(fc.record({ text: words, detail: maybe(words), tone: fc.constant('plain' as const) }));

/** Each slot takes its cards from a part of the deck of its own. */
const slot = (index: number): fc.Arbitrary<Slot> =>
  fc.record({
    id: fc.constant(`slot-${index}`),
    label: words,
    caption: maybe(words),
    element: maybe(fc.constantFrom(...ELEMENTS)),
    cards: fc
      .oneof(fc.constant(1), fc.nat(7))
      .map((count) => CARD_IDS.slice(index * 7, index * 7 + count).map(card)),
  });
const slots = (count: number) => fc.tuple(...Array.from({ length: count }, (_, index) => slot(index)));
const side = (index: number) =>
  fc.tuple(slot(index), words, fc.option(fc.nat(40))).map(([each, sum, total]) => ({ ...each, sum, total }));

const die = fc.record({
  colour: fc.constantFrom('scarlet' as const, 'ebon' as const, 'stunt' as const),
  faces: fc.constantFrom([1], [2], [3], [4], [5], [6], [6, 2], [6, 6, 6, 1]),
  setAside: fc.constantFrom(false, false, true),
});
const thrown = (most: number) =>
  fc.record({
    id: fc.uuid(),
    label: words,
    dice: fc.array(die, { minLength: 1, maxLength: most, size: 'max' }),
    total: fc.nat(400),
    sum: words,
    setAside: maybe(words),
  });

const kind = <K extends string>(name: K) => ({ kind: fc.constant(name), title: words });
const CENTRES: Record<Centre['kind'], fc.Arbitrary<Centre>> = {
  empty: fc.constant({ kind: 'empty' }),
  row: fc.record({ ...kind('row'), slots: fc.integer({ min: 1, max: 8 }).chain(slots), verdict }),
  compass: fc.record({ ...kind('compass'), slots: slots(4) }),
  'face-off': fc.record({ ...kind('face-off'), sides: fc.tuple(side(0), side(1)), verdict }),
  dice: fc.record({
    ...kind('dice'),
    throws: fc.oneof(fc.tuple(thrown(8)), fc.tuple(thrown(130)), fc.tuple(thrown(65), thrown(65))),
    verdict,
    whammies: fc.nat(12),
  }),
};

const hands: fc.Arbitrary<Hand | null> = fc.option(
  fc.nat(8).map((count) => ({ ...HAND, cards: CARD_IDS.slice(70, 70 + count).map(card) })),
  { freq: 2 },
);

function aroundCard({ x, y, size, angle }: Pose): Box {
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  return boxAround({ x, y }, size * (cos + CARD_RATIO * sin), size * (sin + CARD_RATIO * cos));
}

/** Everything that takes up room, by name. Things with the same name are one pile, and may overlap. */
function footprints({ deck, discards, hand, centre }: Layout): [string, Box][] {
  const named = (name: string, ...boxes: (Box | null | undefined)[]): [string, Box][] =>
    boxes.flatMap((box) => (box && box.h > 0 ? [[name, box] as [string, Box]] : []));
  return [
    ...named('deck', deck.box, ...deck.pieces.map(({ pose }) => aroundCard(pose))),
    ...named('discards', discards.box, ...discards.pieces.map(({ pose }) => aroundCard(pose))),
    ...named('hand', ...(hand?.cards.map(({ pose }) => aroundCard(pose)) ?? [])),
    ...named('hand plate', hand?.plate),
    ...named('title', centre.title),
    ...named('verdict', centre.verdict),
    ...centre.slots.flatMap(({ slot, box, cards, plate }) => [
      ...named(slot.id, box, ...cards.map(({ pose }) => aroundCard({ ...pose, angle: 0 }))),
      ...named(`${slot.id} plate`, plate),
    ]),
    ...centre.throws.flatMap(({ heading, aside, total }, index) => [
      ...named(`heading ${index}`, heading),
      ...named(`aside ${index}`, aside),
      ...named(`total ${index}`, total),
    ]),
    ...centre.pieces.flatMap(({ kind, id, pose }) =>
      kind === 'die' ? named(id, boxAround(pose, pose.size, pose.size)) : [],
    ),
  ];
}

const ROUNDING = 0.01;
const overlap = (one: Box, other: Box): boolean =>
  Math.min(one.x + one.w, other.x + other.w) - Math.max(one.x, other.x) > ROUNDING &&
  Math.min(one.y + one.h, other.y + other.h) - Math.max(one.y, other.y) > ROUNDING;

function faults(layout: Layout): string[] {
  const { width, height, inset } = layout.room;
  const all = footprints(layout);
  return all.flatMap(([name, box], index) => {
    const within = box.x >= 0 && box.y >= 0 && box.x + box.w <= width && box.y + box.h <= height - inset;
    const hit = all.slice(0, index).filter(([other, each]) => other !== name && overlap(box, each));
    return [
      ...(within ? [] : [`${name} is off the table`]),
      ...hit.map(([other]) => `${name} is on ${other}`),
    ];
  });
}

test.each(Object.entries(CENTRES))(
  'with a centre of kind %s, nothing overlaps or leaves the table',
  (_, centres) => {
    const property = fc.property(centres, hands, rooms, (centre, hand, room) => {
      const discards = CARD_IDS.slice(60, 68).join(' ');
      const layout = layOut(viewOf(centre, discards), hand, room);
      expect(faults(layout)).toEqual([]);
      expect(new Set(layout.pieces.map(({ layer }) => layer)).size).toBe(layout.pieces.length);
    });
    fc.assert(property, { seed: 78, numRuns: 300, endOnFailure: true });
  },
);

const plainDice = (count: number): string => Array.from({ length: count }, () => 's3').join(' ');
const dieSize = (room: Room, ...counts: number[]): number => {
  const centre = rolled(...counts.map((count, index) => cast(`${index}`, plainDice(count))));
  return Math.min(...layOut(viewOf(centre), null, room).centre.pieces.map(({ pose }) => pose.size));
};

test('every number of dice from 1 to 130 fits the smallest table, each die once', () => {
  for (let count = 1; count <= 130; count++) {
    const layout = layOut(viewOf(rolled(cast('a', plainDice(count)))), null, { ...SMALL, inset: 300 });
    expect(new Set(layout.centre.pieces.map(({ id }) => id)).size).toBe(count);
    expect(faults(layout)).toEqual([]);
  }
});

test('forty dice are large enough to read in the smallest window, and two throws of sixty to count', () => {
  expect(dieSize(SMALL, 40)).toBeGreaterThan(44);
  expect(dieSize(SMALL, 60, 60)).toBeGreaterThan(24);
});

test('the faces of an exploded die lie side by side', () => {
  const { throws } = layOut(viewOf(rolled(cast('a', 's1 s2 s3 s4 s664 s5'))), null, ROOM).centre;
  const [first, second, third] = throws[0]!.dice[4]!.faces as [Pose, Pose, Pose];
  expect(first.x < second.x && second.x < third.x).toBe(true);
  expect(Math.abs(first.y - third.y)).toBeLessThan(first.size / 4);
});

test('every card of a stack shows a strip wide enough to click', () => {
  const stacked = compass(['major-1 major-2 major-3 major-4', 'cups-1 cups-5 cups-6', 'coins-1', 'wands-1']);
  for (const { cards } of layOut(viewOf(stacked), HAND, ROOM).centre.slots) {
    cards.slice(1).forEach(({ pose }, index) => expect(pose.x - cards[index]!.pose.x).toBeGreaterThan(24));
  }
});

test('cards give way to a form, and take the room back', () => {
  const sizeAt = (inset: number) =>
    layOut(viewOf(answer(card('cups-1'))), HAND, { ...ROOM, inset }).centre.pieces[0]!.pose.size;
  expect(sizeAt(72)).toBeGreaterThan(sizeAt(300));
  expect(sizeAt(300)).toBeGreaterThan(100);
});

test('words grow with the text scale while there is room', () => {
  expect(layOut(viewOf(compass()), null, { width: 1250, height: 1030, inset: 72, rem: 32 }).em).toBe(32);
});

test('the deck thins as it is drawn', () => {
  const layers = [78, 40, 2, 1, 0].map((deck) => layOut(viewOf(compass(), '', deck), null, ROOM).deck.pieces);
  expect(layers.map(({ length }) => length)).toEqual([9, 5, 2, 1, 0]);
});

test('a name goes in the hub only if each of its words fits on a line', () => {
  const inHub = (title: string) =>
    !!layOut(viewOf(compass(undefined, title)), null, ROOM).centre.title?.inHub;
  expect(['The Chapel', 'Ines Calloway'].map(inHub)).toEqual([true, false]);
});

import type { Cue, Hand, TableView } from '@shared/table';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from '../layout/layout';
import {
  answer,
  card,
  cast,
  compass,
  drawn,
  EMPTY,
  faceOff,
  HAND,
  rolled,
  viewOf,
  WHEEL,
} from '../tables.testkit';
import { Animation } from './animation';

const lay = (view: TableView, hand: Hand | null = null, inset = 72) =>
  layOut(view, hand, { width: 800, height: 850, inset, rem: 16 });
type Laid = ReturnType<typeof lay>;

function between(before: Laid, after: Laid, cues: Cue[] = []): Animation {
  const animation = new Animation();
  animation.show(before, []);
  animation.show(after, cues);
  return animation;
}

/** Plays to the end, and gives every frame. */
function film(animation: Animation) {
  const frames = [animation.frame()];
  while (animation.moving) {
    animation.advance(20);
    frames.push(animation.frame());
  }
  const of = (id: string) => frames.map((frame) => frame.find(({ piece }) => piece.id === id));
  return { frames, of, firstSeen: (id: string) => of(id).findIndex((seen) => seen && seen.pose.alpha > 0) };
}

const atRest = ({ pieces }: Laid) => pieces.map((piece) => ({ piece, pose: piece.pose, still: true }));
const TURNED = [WHEEL[3]!, ...WHEEL.slice(0, 3)];

test('on first sight everything is simply there', () => {
  const animation = new Animation();
  const layout = lay(viewOf(compass()), HAND);
  animation.show(layout, drawn(WHEEL.join(' ')));
  expect(animation.moving).toBe(false);
  expect(animation.frame()).toEqual(atRest(layout));
});

test('however events and skips follow one another, the table ends as it was laid out', () => {
  const centres = fc.constantFrom(
    EMPTY,
    compass(),
    compass(TURNED),
    answer(card('major-18n')),
    faceOff([{ ...card('cups-12'), readAs: card('cups-1') }], [card('coins-5')]),
    rolled(cast('a', 's6 o662 e1x')),
    rolled(cast('b', 's1 d4'), cast('c', 'e2')),
  );
  const cues = fc.subarray<Cue>([
    { type: 'shuffled' },
    ...drawn('major-18 cups-2 wands-6'),
    { type: 'rolled' },
  ]);
  const step = fc.record({
    layout: fc
      .tuple(centres, fc.constantFrom('', 'cups-2 wands-1'), fc.option(fc.constant(HAND)), fc.nat(300))
      .map(([centre, discards, hand, inset]) => lay(viewOf(centre, discards), hand, inset)),
    cues: fc.option(cues),
    wait: fc.nat(2500),
    skip: fc.boolean(),
  });
  const property = fc.property(fc.array(step, { minLength: 1, maxLength: 5 }), (steps) => {
    const animation = new Animation();
    for (const { layout, cues, wait, skip } of steps) {
      animation.show(layout, cues);
      animation.advance(wait);
      if (skip) animation.finish();
    }
    const { frames } = film(animation);
    expect(frames.flat().every(({ pose }) => Object.values(pose).every(Number.isFinite))).toBe(true);
    expect(frames.at(-1)).toEqual(atRest(steps.at(-1)!.layout));
    expect([animation.busy, animation.awaited]).toEqual([false, []]);
  });
  fc.assert(property, { seed: 21, numRuns: 150 });
});

test('cards leave the deck face down, in the order in which they were drawn', () => {
  const after = lay(viewOf(compass()));
  const { of, firstSeen } = film(between(lay(viewOf(EMPTY)), after, drawn('cups-12 major-18 coins-5n')));
  expect(of('cups-12')[0]!.pose).toMatchObject({ x: expect.closeTo(after.deck.pose.x), face: 0 });
  expect(firstSeen('cups-12')).toBeLessThan(firstSeen('major-18'));
  expect(firstSeen('major-18')).toBeLessThan(firstSeen('coins-5'));
});

test('a deal carries on when a form closes, and ends when a newer view comes', () => {
  const view = viewOf(answer(card('cups-1')));
  const animation = between(lay(viewOf(EMPTY), null, 300), lay(view, null, 300), drawn('cups-1'));
  animation.show(lay(view), null);
  expect(animation.awaited).toEqual(['slot:answer']);
  animation.show(lay(view), []);
  expect(animation.awaited).toEqual([]);
});

test('the discards are swept back, then half the deck is turned, and only then is a card dealt', () => {
  const after = lay(viewOf(answer(card('cups-1')), '', 77));
  const cues: Cue[] = [{ type: 'shuffled' }, ...drawn('cups-1')];
  const { of, firstSeen, frames } = film(between(lay(viewOf(EMPTY)), after, cues));
  const start = firstSeen('shuffle:0');
  expect(of('swords-10')[start]).toBeUndefined();
  expect(of('swords-10').findLast(Boolean)!.pose).toMatchObject({
    x: expect.closeTo(after.deck.pose.x, -1),
    face: 0,
  });
  const last = frames[firstSeen('cups-1') - 2]!.filter(({ piece }) => piece.id.startsWith('shuffle'));
  expect(last.filter(({ pose }) => pose.angle > 3)).toHaveLength(last.length / 2);
  expect(firstSeen('cups-1')).toBeGreaterThan(start);
});

test('cards that move to the next point go round the compass, and it turns with them', () => {
  const after = lay(viewOf(compass(TURNED)));
  const { of } = film(between(lay(viewOf(compass())), after));
  const { rose } = after.centre;
  const distances = of('major-18').map((seen) => Math.hypot(seen!.pose.x - rose.x, seen!.pose.y - rose.y));
  expect(Math.min(...distances)).toBeCloseTo(Math.min(distances[0]!, distances.at(-1)!));
  expect(of('rose')[0]!.pose.angle).toBeCloseTo(-Math.PI / 2);
});

test('an enchanted card changes while it is face down', () => {
  const enchanted = { ...card('cups-2'), readAs: card('cups-9n') };
  const [before, after] = [card('cups-2'), enchanted].map((each) => lay(viewOf(answer(each), '')));
  const seen = film(between(before!, after!)).of('cups-2');
  const change = seen.findIndex((each) => each?.piece.kind === 'card' && each.piece.enchanted);
  expect(seen[0]!.piece).toMatchObject({ shows: card('cups-2') });
  expect(seen[change]!.piece).toMatchObject({ shows: card('cups-9n') });
  expect(seen[change]!.pose.face).toBeLessThan(0.1);
});

test('a hand that appears slides in from below the table', () => {
  const { of } = film(between(lay(viewOf(EMPTY)), lay(viewOf(EMPTY), HAND)));
  expect(of('wands-6')[0]!.pose.y).toBeGreaterThan(850);
});

test('explosions follow one another, and dice are set aside after the last', () => {
  const after = lay(viewOf(rolled(cast('a', 's662 e1x'))));
  const { of, firstSeen } = film(between(lay(viewOf(EMPTY)), after, [{ type: 'rolled' }]));
  const stops = (id: string) => of(id).findIndex((seen) => seen!.pose.tumble === 0);
  expect(firstSeen('die:0:a:0:1')).toBeGreaterThanOrEqual(stops('die:0:a:0:0'));
  expect(firstSeen('die:0:a:0:2')).toBeGreaterThanOrEqual(stops('die:0:a:0:1'));
  expect(of('die:0:a:1:0').findIndex((seen) => seen!.pose.dim > 0)).toBeGreaterThan(stops('die:0:a:0:2'));
});

test('a reroll tumbles, and a change to the sum does not', () => {
  const first = cast('a', 's4 s5');
  const tumbles = (next: typeof first) =>
    between(lay(viewOf(rolled(first))), lay(viewOf(rolled(next))), [{ type: 'rolled' }])
      .frame()
      .some(({ pose }) => pose.tumble > 0);
  expect(tumbles({ ...first, id: 'b' })).toBe(true);
  expect(tumbles({ ...first, total: 32 })).toBe(false);
});

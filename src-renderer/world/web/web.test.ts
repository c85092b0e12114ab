import { expect, test } from 'vitest';
import { playedAt, readAt } from '../view/scenes';
import { CARD, Layout } from '@shared/maps/web-layout';
import { webOf } from '@shared/maps/web';

const scene = (number) => ({ session: 1, scene: number });
const person = (id, more = {}) => ({ id, name: id, kind: 'person', began: scene(1), ended: null, ...more });
const tie = (from, to, more = {}) => ({ id: from + to, from, to, began: scene(1), ended: null, ...more });
const worldOf = (subjects, ties, scenes, at?) => ({
  subjects,
  ties,
  at,
  later: [],
  scenes: scenes.map((each) => ({ subjects: each.split(' ') })),
});
const ids = (things) => things.map(({ id }) => id).join(' ');

/** Each is in one scene, with the one before. */
const crowd = Array.from({ length: 1000 }, (_, index) => person(`p${index}`, { player: index === 0 }));
const crowded = worldOf(
  crowd,
  [tie('p999', 'p5')],
  crowd.slice(1).map(({ id }, index) => `p${index} ${id}`),
);

test('of a thousand, it shows the party, the scene, their ties and the last seen, and counts the rest', () => {
  const web = webOf(crowded, { most: 6, chosen: 'p400' });
  expect([ids(web.cards), web.leftOut]).toEqual(['p0 p5 p400 p996 p997 p998 p999', 993]);
});

test('in focus, it shows one subject’s ties and everyone who shared a scene with them', () => {
  const web = webOf(crowded, { most: 18, focus: 'p5' });
  expect([ids(web.cards), ids(web.ties), web.shared.map(({ to }) => to)]).toEqual([
    'p4 p5 p6 p999',
    'p999p5',
    ['p4', 'p6'],
  ]);
});

test('at an earlier scene, it has the subjects and ties of that time', () => {
  const subjects = [person('a'), person('b'), person('c', { began: scene(3) })];
  const ties = [tie('a', 'b', { began: scene(2), ended: scene(3) }), tie('a', 'c', { began: scene(3) })];
  const stood = [scene(1), scene(2), undefined].map((at) =>
    webOf(worldOf(subjects, ties, ['a b'], at), { most: 9 }),
  );
  expect(stood.map((web) => [ids(web.cards), ids(web.ties), web.shared.length])).toEqual([
    ['a b', '', 1],
    ['a b', 'ab', 0],
    ['a b c', 'ac', 1],
  ]);
});

test('someone with no date of their own is there from the scene in which they first come up', () => {
  const world = {
    ...worldOf([person('a'), person('b')], [], ['a'], scene(1)),
    later: [{ subjects: ['a', 'b'] }],
  };
  expect(ids(webOf(world, { most: 9 }).cards)).toBe('a');
});

test('a thread is a card only once it is tied', () => {
  const subjects = [person('a'), person('x', { kind: 'thread' }), person('y', { kind: 'thread' })];
  expect(ids(webOf(worldOf(subjects, [tie('a', 'y')], ['a x y']), { most: 9 }).cards)).toBe('a y');
});

test('cards never cover one another, and stay put as others come', () => {
  const layout = new Layout();
  const kept = { p0: { x: 40, y: 40 }, p999: { x: 41, y: 40 } };
  const few = layout.places(webOf(crowded, { most: 18 }), kept);
  const many = layout.places(webOf(crowded, { most: 72 }), kept);
  expect(few.get('p0')).toEqual(kept.p0);
  expect(new Map([...many].filter(([id]) => few.has(id)))).toEqual(few);
  const gaps = [...many.values()].flatMap((a, index, all) =>
    all.slice(index + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(CARD.height);
});

test('the slider follows the journal’s scene breaks, wherever they have been put', () => {
  const outline = [scene(1), undefined, scene(3)].map((played, index) => ({ ...scene(index + 1), played }));
  expect([0, 1, 2].map((index) => playedAt(outline, index).scene)).toEqual([1, 1, 3]);
  expect([1, 2, 3].map((number) => readAt(outline, scene(number)).scene)).toEqual([1, 1, 3]);
});

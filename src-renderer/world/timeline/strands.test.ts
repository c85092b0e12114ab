import { expect, test } from 'vitest';
import type { SceneCast } from '@shared/appearances';
import type { Subject } from '@shared/subjects';
import { MOST_LANES, strandsIn, turnAt } from './strands';

const moment = (scene: number) => ({ session: 1, scene });
const scenesOf = (...casts: string[]) =>
  casts.map((cast, at) => ({ played: moment(at + 1), subjects: [...cast] }) as SceneCast);
const thread = (id: string, ended?: number, status = ended ? 'achieved' : 'open') =>
  ({ id, kind: 'thread', status, began: moment(1), ended: ended ? moment(ended) : null }) as Subject;

test('a thread runs from where it first comes up to where it was settled, or else to today', () => {
  const scenes = scenesOf('a', 'b', 'a', 'c', 'a');
  const strands = strandsIn(scenes, [thread('a', 3), thread('b'), thread('c', 4, 'failed')]);
  const turns = Object.fromEntries(
    strands.map((each) => [each.thread.id, scenes.map((_, at) => turnAt(each, at))]),
  );
  expect(turns).toEqual({
    a: ['begins', null, 'ends', null, 'comes up'],
    b: [null, 'begins', null, null, null],
    c: [null, null, null, 'begins and fails', null],
  });
  expect(strands.map(({ thread: { id }, lane, to }) => [id, lane, to])).toEqual([
    ['b', 0, 4],
    ['a', 1, 2],
    ['c', 1, 3],
  ]);
});

test('with more threads than lanes, the chosen one is still drawn', () => {
  const ids = [...'abcdefghijkl'];
  const drawn = (first?: string) =>
    strandsIn(
      scenesOf(...ids),
      ids.map((id) => thread(id)),
      first,
    ).flatMap(({ lane, thread: { id } }) => (lane === null ? [] : id));
  expect(drawn()).toEqual(ids.slice(-MOST_LANES).reverse());
  expect(drawn('a')).toContain('a');
});

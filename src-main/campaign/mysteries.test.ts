import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { parseCard } from '@shared/card-names';
import { GAME_IDS } from '@shared/games';
import { unwrap } from '@shared/outcome';
import { ONLOOKER } from '@shared/seats';
import { subjectsIn } from '@shared/subjects';
import { copyFolder } from '../../scripts/copy-folder.mjs';
import { testStreams } from '../engine/campaign/table.testkit';
import { scriptedChance } from '../engine/chance/scripted';
import { exported } from '../exports/exports.testkit';
import { refusalOf, tempFolder } from './campaign.testkit';
import { freshStreams } from './entropy';
import { TestGroup } from './group.testkit';
import { withHost } from './host';
import { branch } from './library/branch';
import { Library } from './library/library';
import { SeatSession } from './session';

vi.mock(import('./entropy'), { spy: true });

const NAMES = ['Crake', 'Hale', 'Tam', 'Pell', 'Odile'];
const SEAL = { type: 'seal', question: 'Who rang?', candidates: NAMES.map((name) => ({ name })) };
const whole = (command) => ({ type: 'oracle', command: { type: 'mystery', command } });

class Sleuth extends TestGroup {
  get mystery() {
    return this.view.oracle.mysteries.at(-1);
  }

  get left() {
    return [...NAMES.keys()].filter((at) => !this.mystery.clues.some(({ cleared }) => cleared === at));
  }

  seal() {
    this.do(whole(SEAL));
    return this;
  }

  clue() {
    this.do(whole({ type: 'clue', mystery: this.mystery.id }));
    return this.mystery.clues.at(-1).cleared;
  }

  accuse(candidate = this.left[0]) {
    this.do(whole({ type: 'accuse', mystery: this.mystery.id, candidate }));
    return this.mystery.opened.truth;
  }
}

/** The truth that a campaign comes to, if the system's randomness is `seed` at that moment. */
function truthIn(folder, seed) {
  return withHost(folder, (host) => {
    const session = new SeatSession(host);
    const { revision, oracle } = session.view();
    vi.mocked(freshStreams).mockReturnValueOnce(testStreams(seed));
    const accusation = whole({ type: 'accuse', mystery: oracle.mysteries[0].id, candidate: 0 });
    const { view } = session.command({ id: 'accuse', expect: revision }, accusation);
    return view.oracle.mysteries[0].opened.truth;
  });
}

describe.each(GAME_IDS)('in %s', (game) => {
  test('twins with the very same files come to different truths, so nothing read from those can hold one', () => {
    const sleuth = new Sleuth(game).seal();
    sleuth.close();
    const truths = [1, 2, 3, 4].map((seed) => {
      const twin = join(tempFolder(), 'twin');
      copyFolder(sleuth.folder, twin);
      return truthIn(twin, seed);
    });
    expect(new Set(truths).size).toBeGreaterThan(1);
  });

  test.each([false, true])('an accusation taken back is marked for good, behind a screen: %s', (screened) => {
    const sleuth = new Sleuth(game, 'gm');
    const sit = () => (screened ? sleuth.screen() : sleuth);
    const truth = sit().seal().accuse();
    sleuth.undo();
    sleuth.reopen();
    expect(sit().mystery).toMatchObject({ opened: null, peek: 'truth' });
    const accusation = whole({ type: 'accuse', mystery: sleuth.mystery.id, candidate: truth });
    expect(sleuth.campaign.preview(accusation)).toEqual({ results: [], needsChance: true });
    expect([sleuth.clue(), sleuth.clue(), sleuth.clue()]).not.toContain(truth);
    expect(sleuth.accuse(truth)).toBe(truth);
    expect(sleuth.lines).toEqual([
      `Accused: ${NAMES[truth]}. That is the truth.`,
      'The seal was broken. The truth was seen, and the accusation taken back.',
    ]);
  });
});

test('a clue taken back is marked until it is earned again, and is then the same clue', () => {
  const sleuth = new Sleuth().seal();
  const clues = [sleuth.clue(), sleuth.clue()];
  sleuth.undo();
  sleuth.undo();
  expect(sleuth.mystery).toMatchObject({ clues: [], peek: 'clue' });
  expect([sleuth.clue(), sleuth.mystery.peek]).toEqual([clues[0], 'clue']);
  sleuth.accuse();
  expect(sleuth.lines.at(-1)).toBe('The seal was broken. A clue was seen, and then taken back.');
  const other = new Sleuth().seal();
  const first = other.clue();
  other.undo();
  expect([other.clue(), other.mystery.peek]).toEqual([first, null]);
});

test('undoing and redoing leaves no mark, and a mystery sealed anew owes nothing to the last', () => {
  const sleuth = new Sleuth().seal();
  sleuth.accuse();
  sleuth.undo();
  sleuth.redo();
  expect(sleuth.mystery.peek).toBeNull();
  const truths = [1, 2, 3, 4].map((seed) => {
    sleuth.undo();
    sleuth.undo();
    expect(sleuth.seal().mystery.peek).toBeNull();
    vi.mocked(freshStreams).mockReturnValueOnce(testStreams(seed));
    return sleuth.accuse();
  });
  expect(new Set(truths).size).toBeGreaterThan(1);
});

test('a branch from before the accusation has a truth of its own', () => {
  const library = new Library(tempFolder());
  const sleuth = new Sleuth('fortunes-wheel', 'solo', join(library.folder, 'bell')).seal();
  const scene = sleuth.do({ type: 'end-scene' }).journal.changed.at(-1).id;
  sleuth.accuse();
  const truths = [1, 2, 3, 4].map((seed) =>
    truthIn(library.folderOf(branch(library, sleuth.host, scene, `If ${seed}`)), seed),
  );
  expect(new Set(truths).size).toBeGreaterThan(1);
});

test('one sealed behind a screen is in nothing that the table is told', () => {
  const sleuth = new Sleuth('exalted-fate', 'gm');
  const told = () => JSON.stringify([sleuth.sit(ONLOOKER).view, sleuth.entries]);
  const before = told();
  sleuth.screen().seal().clue();
  const { id } = sleuth.mystery;
  sleuth.undo();
  expect(told()).toBe(before);
  expect(refusalOf(() => sleuth.sit('host').do(whole({ type: 'clue', mystery: id }))).code).toBe('gone');
});

test('one sealed behind a screen is revealed with its clues, and with any peek', () => {
  const sleuth = new Sleuth('exalted-fate', 'gm');
  const cleared = sleuth.screen().seal().clue();
  sleuth.clue();
  sleuth.undo();
  sleuth.do({ type: 'secret', command: { type: 'reveal-mystery', mystery: sleuth.mystery.id } });
  expect(sleuth.view.oracle.mysteries).toEqual([]);
  sleuth.reopen();
  expect(sleuth.sit(ONLOOKER).mystery).toMatchObject({ clues: [{ cleared }], opened: null, peek: 'clue' });
  expect(sleuth.lines.join()).not.toContain(NAMES[cleared]);
  sleuth.sit('host').undo();
  expect([sleuth.mystery, sleuth.screen().mystery.clues.length]).toEqual([undefined, 1]);
});

test('one with a secret candidate stays behind the screen', () => {
  const sleuth = new Sleuth('exalted-fate', 'gm');
  sleuth.screen().do({ type: 'subject', command: { type: 'make', kind: 'place', name: 'The Crypt' } });
  const [crypt] = subjectsIn(sleuth.view.world);
  sleuth.do(whole({ ...SEAL, candidates: [...SEAL.candidates, { subject: crypt.id }] }));
  const reveal = { type: 'secret', command: { type: 'reveal-mystery', mystery: sleuth.mystery.id } };
  expect(refusalOf(() => sleuth.do(reveal)).message).toMatch(/^The Crypt is still secret/);
});

test('a real deck is asked for the clue’s card, and for nothing that would tell the truth', () => {
  const sleuth = new Sleuth().seal();
  for (const what of ['cards', 'dice']) sleuth.arrange({ type: 'set-real', seat: null, what, real: true });
  const clue = whole({ type: 'clue', mystery: sleuth.mystery.id });
  expect(sleuth.do(clue).wanted).toMatchObject({ kind: 'card', purpose: 'A clue: Who rang?' });
  const entered = [{ card: unwrap(parseCard('M18')) }];
  sleuth.campaign.command({ ...sleuth.move, entered }, clue, scriptedChance({ dice: [3] }));
  expect(sleuth.lines).toEqual(['It is not Tam.', 'From a real deck.']);
  expect(sleuth.left).toContain(sleuth.accuse());
});

test.each(['md', 'html', 'lonelog'])('%s has the clues and the accusation', async (format) => {
  const sleuth = new Sleuth().seal();
  const cleared = sleuth.clue();
  sleuth.accuse();
  const text = readFileSync(await exported(sleuth.folder, format), 'utf8');
  expect(text).toMatch(new RegExp(`A mystery is sealed[^]*It is not ${NAMES[cleared]}[^]*Accused: `));
});

describe('candidates that are merged', () => {
  function amongPeople() {
    const table = new Sleuth();
    const ids = NAMES.map((name) => table.add(name));
    table.do(whole({ ...SEAL, candidates: ids.map((subject) => ({ subject })) }));
    const merge = (double, kept) =>
      table.do({ type: 'subject', command: { type: 'merge', subject: ids[double], into: ids[kept] } });
    return { table, merge };
  }

  test('are cleared together, and Undo parts them', () => {
    const { table, merge } = amongPeople();
    const cleared = table.clue();
    const [twin, ...others] = table.left;
    merge(cleared, twin);
    expect(table.mystery.candidates.filter(({ double }) => double)).toHaveLength(1);
    expect(table.mystery.clues).toMatchObject([{ cleared: Math.min(cleared, twin) }]);
    expect(refusalOf(() => table.accuse(twin)).code).toMatch(/gone|no-choice/);
    table.undo();
    expect(table.mystery.candidates.filter(({ double }) => double)).toEqual([]);
    merge(twin, cleared);
    expect(others).toContain(table.clue());
    expect(table.mystery.whyNoClue).toMatch(/^Two are left/);
    expect(others).toContain(table.accuse(others.find((at) => table.left.includes(at))));
  });

  test('stay apart if nobody would be left', () => {
    const { table, merge } = amongPeople();
    const cleared = [table.clue(), table.clue(), table.clue()];
    const { left } = table;
    merge(left[0], cleared[0]);
    expect(table.mystery.whyNoClue).toBe('Only one is left to accuse.');
    merge(left[1], cleared[1]);
    expect(left).toContain(table.accuse(left[0]));
  });
});

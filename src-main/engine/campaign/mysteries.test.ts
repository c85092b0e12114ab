import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULES } from '../games';
import { TestTable } from './table.testkit';

const NAMES = ['Crake', 'Hale', 'Tam', 'Pell', 'Odile', 'Brann', 'Voss'];

function sealed(count, seed = 1) {
  const table = new TestTable('exalted-fate', RULES['exalted-fate'], { seed });
  const attempt = (command, script?) =>
    table.attempt({ type: 'oracle', command: { type: 'mystery', command } }, script);
  attempt({
    type: 'seal',
    question: 'Who rang?',
    candidates: NAMES.slice(0, count).map((name) => ({ name })),
  });
  const now = () => table.state.mysteries[0];
  const clue = (script?) => attempt({ type: 'clue', mystery: now().id }, script);
  const accuse = (candidate, script?) => attempt({ type: 'accuse', mystery: now().id, candidate }, script);
  return { table, attempt, now, clue, accuse };
}

test('a clue clears a candidate with a card, two are always left, and an accusation opens the seal', () => {
  const { table, clue, accuse } = sealed(3);
  clue({ cards: 'M18r', dice: [2] });
  expect(table.view.table.centre).toMatchObject({
    slots: [{ label: 'How' }],
    verdict: { text: 'It is not Hale' },
  });
  expect(clue().refusal.message).toBe('Two are left, and only an accusation can part them.');
  expect(accuse(1).refusal.message).toBe('A clue has cleared Hale.');
  expect(accuse(3).refusal.code).toBe('gone');
  accuse(0, { dice: [2] });
  expect(table.journal).toEqual([
    ['A mystery is sealed: Who rang?', 'It is Crake, Hale or Tam.'],
    ['A clue: Who rang?', 'It is not Hale.'],
    ['The seal is opened: Who rang?', 'Accused: Crake. Wrong. It is Tam.'],
  ]);
  expect(table.view.table.centre.verdict).toMatchObject({ text: 'It is Tam', tone: 'bad' });
  expect([clue().refusal.code, accuse(2).refusal.code]).toEqual(['revealed', 'revealed']);
  table.expectWholeDeck();
  table.expectReplayToMatch();
});

test.each([
  [['A', 'B'], 'A mystery needs at least 3 candidates.'],
  [['Zoë', 'B', 'zoe'], 'zoe is listed twice.'],
  [['A', 'B', ' '], 'A candidate needs a name.'],
])('the candidates %j are refused', (names, message) => {
  const candidates = names.map((name) => ({ name }));
  expect(sealed(3).attempt({ type: 'seal', question: 'Who?', candidates }).refusal.message).toBe(message);
});

test('whatever is played and undone, no clue ever seen clears the truth, and there is only one truth', () => {
  const moves = fc.array(fc.constantFrom('clue', 'clue', 'accuse', 'undo', 'undo', 'stir'), {
    maxLength: 20,
  });
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 7 }), fc.nat(), moves, (count, seed, played) => {
      const { table, attempt, now, clue, accuse } = sealed(count, seed);
      const [cleared, truths] = [new Set(), new Set()];
      for (const move of [...played, 'accuse']) {
        if (move === 'clue') clue();
        if (move === 'accuse')
          accuse([0, 1, 2, 3, 4, 5].find((at) => !now().clues.some((c) => c.cleared === at)));
        if (move === 'undo' && table.journal.length > 1) table.undo();
        // Another mystery's accusation moves chance on, so that doing a thing again does not simply repeat it.
        if (move === 'stir') {
          attempt({ type: 'seal', question: 'And?', candidates: now().candidates });
          attempt({ type: 'accuse', mystery: table.state.mysteries.at(-1).id, candidate: 0 });
        }
        for (const each of now().clues) cleared.add(each.cleared);
        if (now().opened) truths.add(now().opened.truth);
      }
      expect(truths.size).toBe(1);
      expect(cleared).not.toContain([...truths][0]);
      expect(cleared.size).toBeLessThanOrEqual(count - 2);
    }),
    { seed: 1, numRuns: 120 },
  );
});

test('over every way that two clues and an accusation can fall, each of four is the truth equally often', () => {
  const truths = [0, 0, 0, 0];
  for (let fall = 0; fall < 24; fall++) {
    const { now, clue, accuse } = sealed(4);
    clue({ cards: 'M1', dice: [1 + (fall % 4)] });
    clue({ cards: 'M2', dice: [1 + (Math.floor(fall / 4) % 3)] });
    const suspect = [0, 1, 2].find((at) => !now().clues.some(({ cleared }) => cleared === at));
    accuse(suspect, { dice: [1 + Math.floor(fall / 12)] });
    truths[now().opened.truth]++;
  }
  expect(truths).toEqual([6, 6, 6, 6]);
});

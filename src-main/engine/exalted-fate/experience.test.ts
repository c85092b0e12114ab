import { expect, test } from 'vitest';
import { DiceTable, side, target, traits } from './table.testkit';

const BODY = { kind: 'trait', trait: 'body' };

function seat(sheet = {}, experience = 100) {
  const table = new DiceTable();
  const character = table.add(sheet, { experience });
  const raise = (what, times = 1) => {
    for (let time = 0; time < times; time++) table.play({ type: 'advance', character, raise: what });
    return table.of(character);
  };
  const refusal = (what) => table.refused({ type: 'advance', character, raise: what }).message;
  return { table, character, raise, refusal };
}

test('one sentence a session becomes a Held die, which is checked off once and can still be spent', () => {
  const { table, character, raise, refusal } = seat({}, 0);
  const earn = { type: 'earn-experience', character, text: 'Outstared a magistrate' };
  table.play(earn);
  expect(table.refused(earn).code).toBe('used-up');
  const actor = side(character, 'body', { kind: 'held', id: table.of(character).experience[0].id });
  table.roll(actor, target(5), [1, 1, 1]);
  expect(table.dice(actor)).toContain('has been checked off');
  expect(refusal(BODY)).toBe('That costs 2 XP, and Sumi has 1.');
  for (const text of ['Second', 'Third']) {
    table.do({ type: 'end-session' });
    table.play({ ...earn, text });
  }
  expect(raise(BODY).experience).toMatchObject([{ text: 'Third', checked: false }]);
});

test('the fourth pip becomes a die, one for each century begun', () => {
  const { table, character, raise, refusal } = seat({ age: 100 });
  expect(raise(BODY, 3).traits[0].rating).toBe('2d+3');
  expect(raise(BODY).traits[0].rating).toBe('3d');
  expect(table.of(character).experience).toHaveLength(92);
  expect(refusal(BODY)).toContain('one die for each century');
  table.play({ type: 'edit-character', character, sheet: { ...table.of(character).sheet, age: 101 } });
  expect(raise(BODY).experience).toHaveLength(89);
});

test('a Trait gains at most twice its original rating', () => {
  const { raise, refusal } = seat({ age: 500, traits: traits(1, 2, 2) });
  expect(raise(BODY, 8).traits[0].rating).toBe('3d');
  expect(refusal(BODY)).toContain('twice its original rating');
});

test.each([
  [{ kind: 'pool', pool: 'soldier' }, 12],
  [{ kind: 'pool', pool: 'scholar' }, 4],
  [{ kind: 'expert', id: 'thief' }, 8],
  [{ kind: 'new-expert', name: 'Poet' }, 4],
])('%j costs %i XP, and is outside the starting budgets', (what, cost) => {
  const { table, character, raise } = seat({
    pools: { soldier: 3 },
    experts: [{ id: 'thief', name: 'Thief', dice: 2 }],
  });
  const { notices } = table.of(character);
  expect(raise(what)).toMatchObject({ notices, experience: { length: 100 - cost } });
});

test.each([
  [{ school: 'cloister', pools: { monk: 7 } }, 'monk', 'stops at 7'],
  [{ school: 'heptagram', pools: { sorcerer: 6 } }, 'sorcerer', 'without an Artifact'],
  [{ school: 'bells' }, 'sorcerer', 'taught only at the Heptagram'],
])('%j cannot raise %s', (sheet, pool, sentence) => {
  expect(seat(sheet).refusal({ kind: 'pool', pool })).toContain(sentence);
});

test('an Artifact takes Sorcerer past six', () => {
  const { raise } = seat({ school: 'heptagram', artifact: true, pools: { sorcerer: 6 } });
  expect(raise({ kind: 'pool', pool: 'sorcerer' }).sheet.pools.sorcerer).toBe(7);
});

test('a sentence that was not written in its session can be written in the next, once, and no later', () => {
  const table = new DiceTable();
  const [sumi, ash] = [table.add(), table.add({ name: 'Ash' })];
  const oru = table.addOpponent();
  const earn = (character, late) => table.play({ type: 'earn-experience', character, text: 'Swam', late });
  earn(ash, false);
  table.do({ type: 'end-session' });
  expect([sumi, ash, oru].map((id) => table.of(id).unwritten)).toEqual([1, null, null]);
  earn(sumi, true);
  earn(sumi, false);
  expect(table.of(sumi).experience.map(({ session }) => session)).toEqual([1, 2]);
  expect(() => earn(sumi, true)).toThrow('no experience point left from the last session');
  table.do({ type: 'end-session' });
  table.do({ type: 'end-session' });
  expect(table.of(ash).unwritten).toBe(3);
});

import { expect, test } from 'vitest';
import { DiceTable, side, target, traits } from './table.testkit';

function seat(points = {}) {
  const table = new DiceTable();
  const character = table.add({ aspects: [{ id: 'blood', name: 'Old blood', breeding: true }] }, points);
  return { table, character, aspect: { owner: character, id: 'blood' } };
}

test('a declaration costs a FATE point, and a compel earns one', () => {
  const { table, character, aspect } = seat({ fate: 1 });
  table.play({ type: 'declare', character, aspect, text: 'The steward knew my mother.' });
  expect(table.entry).toEqual([
    'Sumi invokes “Old blood” to declare a fact',
    'The steward knew my mother.',
    'Sumi: FATE 1 → 0',
  ]);
  expect(table.refused({ type: 'declare', character, aspect, text: 'More' }).message).toBe(
    'That costs 1 FATE point, and Sumi has none.',
  );
  table.play({ type: 'compel', character, aspect, text: 'She will not bow.' });
  expect(table.of(character).fate).toBe(1);
});

test('a dramatic invocation lasts the scene, or until the refresh if it is locked', () => {
  const { table, character, aspect } = seat();
  const invoke = { type: 'invoke-dramatically', character, aspect, text: 'Her skin shines.' };
  table.play(invoke);
  table.do({ type: 'end-scene' });
  expect(table.of(character).effects).toEqual([]);
  table.play(invoke);
  table.play({ type: 'lock', character, effect: table.of(character).effects[0].id });
  table.do({ type: 'end-scene' });
  expect(table.of(character).effects).toHaveLength(1);
  expect(table.refused(invoke).code).toBe('locked');
  table.play({ type: 'refresh-fate', character });
  expect(table.of(character)).toMatchObject({ fate: 5, effects: [], aspects: [{ locked: false }] });
});

test('a locked Breeding Aspect is worth 5 Essence, at once and in each refresh while it is locked', () => {
  const { table, character, aspect } = seat();
  table.play({ type: 'invoke-dramatically', character, aspect, text: 'The blood wakes.', lock: true });
  expect(table.of(character).essence).toBe(45);
  table.play({ type: 'refresh-essence', character }, { dice: [6, 6, 1, 2] });
  expect(table.of(character).essence).toBe(20);
  table.do({ type: 'end-session' }, { dice: [1, 1, 1, 1] });
  expect(table.of(character)).toMatchObject({ essence: 9, fate: 5, effects: [], breeding: [] });
});

test('it gives its 5 once between refreshes, however the lock is undone', () => {
  const { table, character, aspect } = seat();
  const lock = { type: 'invoke-dramatically', character, aspect, text: 'The blood wakes.', lock: true };
  table.play(lock);
  table.play({ type: 'end-effect', character, effect: table.of(character).effects[0].id });
  expect(table.refused(lock).code).toBe('locked');
  table.play({ type: 'refresh-fate', character });
  table.play(lock);
  expect(table.of(character).essence).toBe(45);
});

test('each refresh offers the Breeding Aspects that are not locked, until the scene ends or it is declined', () => {
  const { table, character, aspect } = seat();
  const offered = () => table.of(character).breeding;
  table.do({ type: 'end-scene' });
  expect(offered()).toEqual([]);
  table.do({ type: 'end-session' }, { dice: [1, 1, 1, 1] });
  expect(offered()).toEqual([{ aspect, name: 'Old blood', essence: 5 }]);
  table.play({ type: 'decline-breeding', character });
  expect(offered()).toEqual([]);
  table.undo();
  table.play({ type: 'invoke-dramatically', character, aspect, text: 'The blood wakes.', lock: true });
  expect(table.of(character)).toMatchObject({ essence: 9, fate: 4, breeding: [] });
});

test('an Aspect compels once a scene, and only one’s own is invoked dramatically', () => {
  const { table, character, aspect } = seat();
  const compel = { type: 'compel', character, aspect, text: 'She will not bow.' };
  table.play(compel);
  expect(table.refused(compel).code).toBe('used-up');
  table.do({ type: 'end-scene' });
  table.play(compel);
  table.play({ type: 'place-aspect', name: 'Fog' });
  const fog = { owner: null, id: table.view.game.aspects[0].id };
  expect(table.refused({ ...compel, type: 'invoke-dramatically', aspect: fog }).code).toBe('not-own-aspect');
  table.play({ ...compel, aspect: fog });
  table.play({ type: 'place-aspect', name: 'More fog' });
  const more = { owner: null, id: table.view.game.aspects[1].id };
  expect(table.refused({ ...compel, aspect: more }).code).toBe('used-up');
});

test('a refresh never takes FATE away', () => {
  const { table, character } = seat({ fate: 8 });
  table.do({ type: 'end-session' });
  expect(table.of(character).fate).toBe(8);
});

test('the options change Essence and the refresh', () => {
  const table = new DiceTable();
  table.do({ type: 'set-option', option: 'essence', value: 'product' });
  table.do({ type: 'set-option', option: 'fate-refresh', value: 3 });
  expect(table.of(table.create({ name: 'Ash', traits: traits(2, 5, 3) }, []))).toMatchObject({
    essence: 15,
    fate: 3,
  });
});

test('a scene Aspect gives its free tags before it costs FATE, and goes with the scene unless it is lasting', () => {
  const { table, character } = seat();
  table.play({ type: 'place-aspect', name: 'Paper walls', freeTags: 1 });
  table.play({ type: 'place-aspect', name: 'A debt', on: character, lasting: true });
  const actor = side(character, 'body', { kind: 'aspect', owner: null, id: table.view.game.aspects[0].id });
  table.roll(actor, target(5), [1, 1, 1]);
  expect(table.of(character).fate).toBe(5);
  table.roll(actor, target(5), [1, 1, 1]);
  expect(table.of(character).fate).toBe(4);
  table.do({ type: 'end-scene' });
  expect(table.view.game.aspects).toMatchObject([{ name: 'A debt', note: 'on Sumi, lasting' }]);
});

import { describe, expect, test } from 'vitest';
import { behindScreen } from '@shared/seats';
import type { Waiting } from '../campaign/real-table';
import { DiceTable, opponent, pool, side, target, traits } from './table.testkit';

const GUARD = { name: 'Guard', chosen: false, player: false, traits: traits(1, 1, 1) };
const sabres = { kind: 'specialty', id: 'sabres' };

/** Ana and Bo against three guards. */
function brawl(style = 'solo') {
  const table = new DiceTable({ style });
  const sheet = { pools: { soldier: 1, assassin: 2 }, specialties: [{ id: 'sabres', name: 'Sabres' }] };
  const [ana, bo] = ['Ana', 'Bo'].map((name) => table.add({ name, ...sheet }, { fate: 0 }));
  table.play({ type: 'create-character', sheet: GUARD, count: 3 });
  const guards = table.view.game.characters.slice(2).map(({ id }) => id);
  table.play({ type: 'set-sides', fighters: table.view.game.lineUp });
  const fell = (character, trait = 'body') =>
    table.play({ type: 'correct', character, stress: { [trait]: 3 } });
  const game = () => table.view.game;
  const targetOf = (id) => game().attacks[id]?.against.character;
  return { table, ana, bo, guards, fell, game, targetOf };
}

describe('a conflict', () => {
  test('has sides and an order, marks who has acted, and passes over the taken-out', () => {
    const { table, ana, bo, guards, fell, game } = brawl();
    expect(table.entry).toEqual(['A conflict begins', 'Party: Ana, Bo', 'Foes: Guard 1, Guard 2, Guard 3']);
    table.roll(side(bo, 'mind'), target(5));
    expect(game().conflict.turn).toBe(ana);
    table.play({ type: 'pass', character: ana });
    fell(guards[0]);
    expect(game().conflict.turn).toBe(guards[1]);
    for (const character of guards.slice(1)) table.play({ type: 'pass', character });
    expect(game().conflict.turn).toBeNull();
    table.play({ type: 'next-round' });
    expect(game().conflict.turn).toBe(ana);
    table.undo();
    expect(game().conflict.turn).toBeNull();
    table.expectReplayToMatch();
  });

  test('keeps a fighter on their foe, and never offers an ally or the beaten', () => {
    const { table, ana, bo, guards, fell, game, targetOf } = brawl();
    table.roll(side(ana, 'body', sabres), opponent(guards[1]), [1, 1, 4], { conflict: 'body' });
    expect([ana, bo, guards[1]].map(targetOf)).toEqual([guards[1], guards[0], ana]);
    expect(game().attacks[ana]).toMatchObject({ actor: { sources: [sabres] }, conflict: 'body' });
    table.roll(side(ana, 'body'), opponent(bo), [1, 1, 1, 1], { conflict: 'body' });
    fell(guards[0], 'mind');
    expect([ana, bo].map(targetOf)).toEqual([guards[1], guards[1]]);
    expect(game().conflict.decided).toBeNull();
    guards.slice(1).forEach((guard) => fell(guard));
    expect([game().attacks, game().conflict.decided]).toEqual([{}, 'Only the party is left standing.']);
  });

  test('leaves no foe or target behind for the next scene, and remembers a friend’s side', () => {
    const { table, ana, bo, guards, game } = brawl();
    table.play({
      type: 'set-sides',
      fighters: game().conflict.fighters.with(2, { id: guards[0], side: 'party' }),
    });
    table.roll(side(bo, 'mind'), target(17));
    table.roll(side(ana, 'body'), opponent(guards[1]), [1, 1, 2], { conflict: 'body' });
    expect(game().usualOpposition).toEqual(target(17));
    table.do({ type: 'end-scene' });
    expect([game().conflict, game().attacks, game().usualOpposition]).toEqual([null, {}, target(10)]);
    table.roll(side(guards[0], 'mind'), target(5));
    expect(game().lineUp).toEqual([ana, bo, guards[0]].map((id) => ({ id, side: 'party' })));
  });

  test('is not recalled at the end of later scenes, though its foes go on mending', () => {
    const { table, guards, fell } = brawl();
    fell(guards[0]);
    for (let scene = 0; scene < 2; scene++) table.do({ type: 'end-scene' });
    expect(table.journal.flat().filter((line) => /^Guard 1: Body stress [32]/.test(line))).toHaveLength(1);
    expect(table.stress(guards[0])).toEqual([1, 0, 0]);
  });

  test('takes in a duplicate and whoever trades blows, and lets go of whoever leaves the story', () => {
    const { table, ana, guards, fell, game } = brawl();
    fell(guards[0]);
    table.play({ type: 'duplicate-character', character: guards[0] });
    expect(game().characters.at(-1)).toMatchObject({ sheet: { name: 'Guard 4' }, down: null });
    table.roll(side(table.addOpponent('Oru'), 'body'), opponent(ana), [2, 1, 1], { conflict: 'body' });
    table.play({ type: 'remove-character', character: guards[1] });
    expect(
      game()
        .conflict.fighters.slice(2)
        .map((each) => [table.of(each.id).sheet.name, each.side, each.acted]),
    ).toEqual([
      ['Guard 1', 'foes', false],
      ['Guard 3', 'foes', false],
      ['Guard 4', 'foes', false],
      ['Oru', 'foes', true],
    ]);
  });

  test('offers to end when the foes flee or yield, but not when there never were any', () => {
    const { table, ana, bo, guards, game } = brawl();
    const party = [ana, bo].map((id) => ({ id, side: 'party' }));
    table.play({ type: 'set-sides', fighters: party });
    expect(game().conflict.decided).toBeNull();
    table.roll(side(ana, 'body'), opponent(guards[0]), [1, 1, 2], { conflict: 'body' });
    for (const fighters of [party, [...party, { id: guards[0], side: 'party' }]]) {
      table.play({ type: 'set-sides', fighters });
      expect(game().conflict.decided).toBe('Only the party is left standing.');
    }
  });

  test('counts helping an attack as a turn, and calls off a roll that is still unanswered at its end', () => {
    const { table, ana, bo, guards, game } = brawl('gm');
    table.roll(side(ana, 'body', { kind: 'helper', character: bo, trait: 'body' }), target(5));
    expect(game().conflict.turn).toBe(guards[0]);
    table.play({ type: 'hand-over', ...game().attacks[guards[0]] });
    table.play({ type: 'end-rounds' });
    expect(game().handed).toBeNull();
  });

  test('shows nothing of an attack from behind the screen', () => {
    const { table, ana, game } = brawl('gm');
    const before = game();
    table.seat = behindScreen('host');
    const sniper =
      table.play({ type: 'create-character', sheet: GUARD, side: 'foes' }) && game().characters.at(-1).id;
    table.roll(side(sniper, 'body'), opponent(ana, 'mind'), [2, 1, 1], { conflict: 'body' });
    expect(game().attacks[sniper].against.character).toBe(ana);
    table.seat = 'host';
    expect(game()).toEqual(before);
  });
});

describe('a defender', () => {
  test('starts from their best pool, and then from what they used last, while it is on their sheet', () => {
    const { table, ana, guards, game } = brawl();
    const defence = () => table.of(ana).defences.body;
    expect(defence()).toEqual(side(ana, 'body', pool('assassin')));
    const stunt = { kind: 'stunt', setback: 'She trips' };
    table.roll(side(guards[0], 'body'), opponent(ana, 'body', pool('soldier'), sabres, stunt));
    table.do({ type: 'end-session' });
    expect(defence()).toEqual(side(ana, 'body', pool('soldier'), sabres));
    table.play({
      type: 'edit-character',
      character: ana,
      sheet: { ...game().characters[0].sheet, specialties: [] },
    });
    expect(defence()).toEqual(side(ana, 'body', pool('soldier')));
  });

  test('has it set only from their own seat', () => {
    const { table, ana, bo } = brawl('gm');
    const set = { type: 'set-defence', against: 'body', ...side(bo, 'mind', sabres) };
    table.seat = `player:${bo}`;
    table.play(set);
    table.seat = `player:${ana}`;
    expect(table.refused(set).code).toBe('not-your-seat');
    table.roll(side(ana, 'body'), opponent(bo, 'spirit'));
    expect(table.of(bo).defences.body).toEqual(side(bo, 'mind', sabres));
    table.play({ type: 'repeat-roll' });
    expect(table.state.game.lastRoll.against).toEqual(opponent(bo, 'mind', sabres));
  });

  test('who is taken out in any Trait is a target, but rolls nothing', () => {
    const { table, ana, bo, fell } = brawl();
    fell(bo, 'mind');
    expect(table.plan(side(ana, 'body'), opponent(bo)).odds.success).toBeCloseTo(1, 12);
    table.roll(side(ana, 'body'), opponent(bo, 'body', pool('soldier')), [3, 3], { conflict: 'body' });
    expect(table.entry).toContain('Bo is taken out, and cannot resist');
    expect(table.choice).toMatchObject({ who: 'Bo', stress: 2 });
    expect(table.refused({ type: 'repeat-roll' }).message).toBe('Bo is already taken out.');
  });

  test('who is a player’s is cheered for winning, and not for being hit', () => {
    const { table, ana, guards } = brawl();
    expect(table.view.table.centre.kind).toBe('empty');
    const tones = [1, 6].map((face) => {
      table.roll(side(guards[face % 2], 'body'), opponent(ana), [face, 1, 1]);
      return table.view.table.centre.verdict.tone;
    });
    expect(tones).toEqual(['good', 'bad']);
  });

  test('who is taken out turns nothing aside with an Anima', () => {
    const { table, ana, fell } = brawl();
    const cy = table.add({ name: 'Cy', element: 'earth' });
    table.power(cy, 'anima');
    fell(cy, 'mind');
    table.roll(side(ana, 'body'), opponent(cy), [1, 1], { conflict: 'body' });
    expect(table.choice).toMatchObject({ who: 'Cy', stress: 1 });
  });
});

test('Keep can apply the stress that it announced, and a reroll does not take back a setback', () => {
  const { table, guards } = brawl();
  const cy = table.add({ name: 'Cy', element: 'air', school: 'bells' });
  const stunt = { kind: 'stunt', setback: 'The rope parts' };
  table.roll(side(cy, 'body', stunt), opponent(guards[0]), [1, 1, 1, 6], { conflict: 'body' });
  table.play({ type: 'reroll', character: cy, aspect: { owner: cy, id: 'element' } }, { dice: [4, 4, 4] });
  expect(table.choice.stress).toBe('Guard 1 takes 2 Body stress, and is taken out');
  table.play({ type: 'keep', withStress: true });
  expect(table.entry.slice(-3)).toEqual([
    'The Stunt die showed 1, so Cy suffers the setback: The rope parts',
    'Guard 1: Body stress 0 → 2',
    'Guard 1 is taken out: incapacitated.',
  ]);
});

describe('with real dice set by seat', () => {
  function askedFor(realSeat, sitting, against) {
    const table = new DiceTable({ style: 'gm' });
    const monk = table.add({ name: 'Ren', pools: { monk: 5 } }, { stress: { body: 1 } });
    const seats = { gm: 'host', monk: `player:${monk}` };
    table.do({
      type: 'seating',
      command: { type: 'set-real', seat: seats[realSeat], what: 'dice', real: true },
    });
    table.seat = seats[sitting];
    try {
      return table.roll(side(monk, 'spirit'), against) ?? [];
    } catch (error) {
      const { wanted } = error as Waiting;
      return [wanted.purpose, wanted['next']?.purpose].filter(Boolean);
    }
  }

  test.each(['gm', 'monk'])(
    'resistance is the GM’s roll and stress the monk’s, with the laptop at the %s',
    (sitting) => {
      const [resistance, stress] = [
        { kind: 'resistance', dice: 2 },
        { kind: 'stress', trait: 'body' },
      ];
      expect(askedFor('gm', sitting, resistance)).toEqual(['Resistance']);
      expect(askedFor('monk', sitting, resistance)).toEqual(['Ren']);
      expect(askedFor('gm', sitting, stress)).toEqual([]);
      expect(askedFor('monk', sitting, stress)).toEqual(['Ren', 'Stress']);
    },
  );
});

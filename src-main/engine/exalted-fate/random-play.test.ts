import fc from 'fast-check';
import { expect, test } from 'vitest';
import { POWERS, TRAITS } from '@shared/exalted-fate/terms';
import { STARTING_CHARMS, STARTING_SPELLS } from './starting-points';
import { DiceTable, opponent, pool, side, target, traits } from './table.testkit';

const CHARMS = [
  { id: 'amplify', name: 'Amplify', effects: { scarlet: 1 } },
  { id: 'heighten', name: 'Heighten', effects: { heighten: 1 } },
  { id: 'miracle', name: 'Miracle', effects: { miracle: 1 } },
  { id: 'lend', name: 'Lend', effects: { ebon: 1 }, confer: true },
];

function seatEveryone(seed) {
  const table = new DiceTable({ seed });
  const sheet = {
    traits: traits(2, 3, 2),
    charms: [...CHARMS, ...STARTING_CHARMS.slice(14, 16)],
    aspects: [{ id: 'old', name: 'Old blood', breeding: true }],
  };
  const sorcerer = { element: 'earth', school: 'heptagram', pools: { sorcerer: 6 }, spells: STARTING_SPELLS };
  const cast = [
    table.add({ ...sheet, ...sorcerer }, { essence: 200 }),
    table.add({ ...sheet, element: 'fire', school: 'cloister', pools: { monk: 5 } }, { experience: 20 }),
    table.add({ ...sheet, element: 'wood', school: 'spiral', pools: { soldier: 2 }, player: false }),
    table.addOpponent(),
  ];
  return { table, cast };
}

/** Plays with a table, and a way to choose one of anything. */
function forSeeds(numRuns, play) {
  const property = fc.property(fc.nat(), fc.infiniteStream(fc.noBias(fc.nat())), (seed, numbers) => {
    play(seatEveryone(seed), (items) => items[numbers.next().value % items.length]);
  });
  fc.assert(property, { seed: 15, numRuns, endOnFailure: true });
}

/** What might give FATE or Essence. An effect is named by its place, since each has a new id. */
function pointMoves(table, character) {
  const aspect = { owner: character, id: 'old' };
  const effect = () => table.state.game.characters.find(({ id }) => id === character).effects.at(-1)?.id;
  const newest = () => ({ owner: null, id: table.state.game.aspects.at(-1)?.id });
  return [
    () => ({ type: 'place-aspect', name: 'Fog' }),
    () => ({ type: 'compel', character, aspect: newest(), text: 'So it is' }),
    () => ({ type: 'invoke-dramatically', character, aspect, text: 'So it is', lock: true }),
    () => ({ type: 'end-effect', character, effect: effect() }),
    () => ({ type: 'compel', character, aspect, text: 'So it is' }),
    () => ({ type: 'refresh-fate', character }),
    () => ({ type: 'refresh-essence', character }),
    () => ({ type: 'use-power', character, power: 'essential-breath' }),
  ];
}

function someMove({ table, cast }, one) {
  const [character, other] = [one(cast), one(cast)];
  const rerolling = table.state.game.roll?.waiting === 'reroll';
  const source = one([
    pool('soldier'),
    { kind: 'helper', character: one(cast), trait: one(TRAITS) },
    { kind: 'charm', id: one(CHARMS).id },
  ]);
  const attack = {
    type: 'roll',
    actor: side(character, one(TRAITS), source),
    against: opponent(other, one(TRAITS), pool('soldier')),
    conflict: one(TRAITS),
  };
  return one([
    attack,
    attack,
    { ...attack, actor: side(cast[0], 'mind'), spell: one(STARTING_SPELLS).id },
    { type: 'repeat-roll' },
    rerolling
      ? { type: 'reroll', character, aspect: { owner: character, id: 'element' } }
      : { type: 'recapture', essence: 1 },
    { type: one(['keep', 'next-round', 'next-round', 'end-rounds']) },
    { type: 'use-power', character, power: one(POWERS), text: 'So it is' },
    { type: 'use-charm', character, charm: one(CHARMS).id },
    { type: 'win-decadence', character, own: true },
    { type: 'advance', character, raise: { kind: 'trait', trait: 'body' } },
    { type: 'correct', character, stress: { [one(TRAITS)]: one([0, 0, 5]) } },
    one(pointMoves(table, character))(),
    one(pointMoves(table, character))(),
  ]);
}

/** Each accepted move but a correction, with the state before it and the game's events. */
function playOn(seated, one, check) {
  for (let turn = 0; turn < 40; turn++) {
    const [command, before] = [someMove(seated, one), seated.table.state.game];
    const done = seated.table.attempt({ type: 'game', command });
    if (!done.ok || command.type === 'correct') continue;
    check(
      command,
      before,
      done.value.events.flatMap((each) => each.event ?? []),
    );
  }
}

test('the taken-out never act, help, resist or profit', () => {
  forSeeds(20, (seated, one) =>
    playOn(seated, one, (command, before, events) => {
      const out = before.characters
        .filter(({ sheet, stress }) => TRAITS.some((trait) => stress[trait] > sheet.traits[trait]))
        .map(({ id }) => id);
      const involved = events.flatMap(({ type, character, effect, roll, change }) => {
        if (type === 'fate-set' || type === 'essence-set' || (type === 'effect-set' && !effect.ended))
          return character;
        const { actor, opposition, request } = roll ?? change ?? {};
        const rollers = [actor, opposition].filter((each) => each?.dice?.length > 0);
        return [...rollers, ...(request?.actor.sources ?? [])].map((each) => each.character);
      });
      expect(
        involved.filter((id) => out.includes(id)),
        JSON.stringify(command),
      ).toEqual([]);
    }),
  );
});

test('in a conflict, nothing is refreshed or bought, and stress only mounts', () => {
  forSeeds(12, (seated, one) => {
    seated.table.play({ type: 'next-round' });
    playOn(seated, one, (command, before) => {
      if (before.round === null) return;
      const paidFor = ['recapture', 'invoke-dramatically', 'use-power'].includes(command.type);
      seated.table.state.game.characters.forEach(({ sheet, stress, fate, essence }, at) => {
        const was = before.characters[at];
        const gains = [
          JSON.stringify(sheet) !== JSON.stringify(was.sheet) && 'sheet',
          TRAITS.some((trait) => stress[trait] < was.stress[trait]) && 'stress',
          fate > was.fate && command.type !== 'compel' && 'FATE',
          essence > was.essence && !paidFor && 'Essence',
        ];
        expect(gains.filter(Boolean), command.type).toEqual([]);
      });
    });
  });
});

test('within a scene, no loop of moves goes on raising FATE or Essence at no cost in the other', () => {
  forSeeds(40, ({ table, cast: [character] }, one) => {
    const moves = pointMoves(table, character);
    const loop = Array.from({ length: one([1, 2, 3, 4, 5]) }, () => one(moves));
    const after = (times) => {
      for (let time = 0; time < times; time++)
        for (const move of loop) table.attempt({ type: 'game', command: move() });
      return table.state.game.characters[0];
    };
    const [early, late] = [after(3), after(3)];
    const [fate, essence] = [late.fate - early.fate, late.essence - early.essence];
    expect(fate < 0 || essence < 0 || fate + essence === 0, loop.map((move) => move().type).join()).toBe(
      true,
    );
  });
});

test('a round takes one Charm, or Sorcery, in whatever order', () => {
  forSeeds(40, ({ table, cast: [character, friend] }, one) => {
    const counted = one([true, false]);
    const charm = one(CHARMS).id;
    const alone = [
      { type: 'use-charm', character, charm },
      { type: 'use-charm', character, charm: one(CHARMS).id },
      { type: 'use-charm', character, charm: 'lend', conferOn: [friend] },
      { type: 'use-power', character, power: 'cantrip', text: 'A light' },
    ];
    const source = { kind: 'charm', id: charm };
    // Outside a conflict, a roll would end the round.
    const rolled = [
      { type: 'roll', actor: side(character, 'body', source), against: target(5) },
      { type: 'roll', actor: side(friend, 'body'), against: opponent(character, 'body', source) },
      {
        type: 'roll',
        actor: side(character, 'mind'),
        against: opponent(friend),
        spell: STARTING_SPELLS[0].id,
      },
    ];
    if (counted) table.play({ type: 'next-round' });
    const pair = [0, 1].map(() => one(counted ? [...alone, ...rolled] : alone));
    const bothSorcery = pair.every(({ power, spell }) => power || spell);
    for (const [first, second] of [pair, pair.toReversed()]) {
      table.play(first);
      const { ok } = table.attempt({ type: 'game', command: second });
      expect(ok, JSON.stringify([first, second])).toBe(bothSorcery);
      if (ok) table.undo();
      table.undo();
    }
  });
});

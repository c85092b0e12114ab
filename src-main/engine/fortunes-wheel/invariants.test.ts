import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { ELEMENTS } from '@shared/cards';
import { apply } from './apply';
import { candidates } from './random-play.testkit';
import { difficulty, four, FortunesTable } from './table.testkit';

function diceFrom(seed) {
  const generator = xoroshiro128plus(seed);
  return (sides) => (sides === 0 ? 0 : uniformInt(generator, 0, sides - 1));
}

/** Two skilled heroes with a spell each, and two foes with Fortune. */
function tavern(seed) {
  const table = new FortunesTable({ seed });
  const skills = ELEMENTS.map((element) => ['Grit', element, 2]);
  const cast = [
    table.enter('Ana', four(9, 8, 7, 6), { fortune: 40, hand: '2Wa 3Wa 4Wa 5Wa', skills }),
    table.enter('Bo', four(2, 9, 4, 8), { fortune: 30, hand: '2Cu 3Cu 4Cu 5Cu', skills }),
    table.enter('Ogre', four(9, 10, 3, 2), { fortune: 5 }),
    table.enter('Imp', four(7, 2, 9, 9), { fortune: 5 }),
  ];
  for (const owner of cast.slice(0, 2)) {
    const design = { master: 'fire', target: 'earth', properties: four(2, 0, 9, 0), form: 'tome' };
    table.play({ type: 'add-spell', name: 'Ember', owner, ...design });
  }
  return { table, cast };
}

/** Follows a command's events one at a time, and names each that the rulings forbid. */
function breachesIn(before, events, command, downAtStart) {
  const game = structuredClone(before.game);
  const sheet = (id) => game.characters.find((each) => each.id === id);
  const isDown = (id) => Object.values(sheet(id)?.elements ?? {}).some((each) => each?.energy === 0);
  const breaches = [];
  for (const { type, event, to, cards } of events) {
    const breach = (happened, what) => happened && breaches.push(what);
    const [actor, opposition] = game.action?.stage === 'settling' ? game.action.sides : [];
    const hands = Object.entries(before.deck.places).filter(([place]) => place.startsWith('hand'));
    if (game.conflict && type === 'shuffled')
      breach(
        hands.some(([, hand]) => cards.includes(hand[0]?.id)),
        'a hand is returned in a conflict',
      );
    if (game.conflict && type === 'card-drawn' && to.startsWith('hand'))
      breach(command.type !== 'choose-card', 'a hand is dealt in a conflict');
    if (type !== 'game') continue;
    const rating = sheet(event.character)?.elements[event.element];
    const gained = rating ? (event.energy ?? event.rating.energy) - rating.energy : 0;
    if (event.type === 'action-begun') {
      breach(isDown(event.action.sides[0].character), 'the taken-out act');
      downAtStart.clear();
      for (const { id } of game.characters) if (isDown(id)) downAtStart.add(id);
    }
    if (event.type === 'side-changed' && event.changes.played && !opposition)
      breach(isDown(game.action.sides[event.side].character), 'the taken-out resist');
    if (event.type === 'fortune-changed' && event.amount > 0) {
      breach(isDown(event.character), 'the taken-out gain Fortune');
      breach(downAtStart.has(opposition?.character), 'the taken-out are beaten for Fortune');
    }
    if (gained < 0 && actor?.character === event.character)
      breach(downAtStart.has(opposition.character), 'the taken-out deal damage');
    if (game.conflict) {
      breach(gained > 0, 'energy is recovered in a conflict');
      const form = game.items.find(({ id }) => id === event.item?.id)?.form;
      breach(form && form !== event.item.form && event.item.owner, 'a spell changes form in a conflict');
      const fighting = game.conflict.fighters.some(({ character }) => character === event.character);
      const author = actor?.character ?? game.action?.sides[0].character;
      if (gained < 0 && fighting && command.type === 'sacrifice' && !actor)
        breach(![command.by, author].includes(game.conflict.turn), 'blood is drawn out of turn');
      if (gained < 0 && fighting && opposition?.character === event.character)
        breach(author !== game.conflict.turn, 'a blow lands out of turn');
    }
    apply(game, structuredClone(event));
  }
  return breaches;
}

const IN_A_FIGHT = `act act act act again cast cast heal pass sacrifice award restore rest advance keep-spell
  return-hand deal-hand begin-conflict begin-conflict join-conflict leave-conflict find-edge`.split(/\s+/);
const WAITING = {
  choosing: ['choose-card', 'choose-card', 'defend', 'withdraw'],
  settling: ['settle', 'enchant-card'],
};

test('in random fights the taken-out never act, resist or profit, and nothing is recovered or swapped', () => {
  const breaches = new Set();
  const seen = { inConflict: 0, againstTheFallen: 0 };
  for (let seed = 1; seed <= 20; seed++) {
    const { table } = tavern(seed);
    const roll = diceFrom(seed);
    const downAtStart = new Set();
    for (let tries = 0; tries < 150; tries++) {
      const { state: before, game } = table;
      const types = WAITING[game.action?.stage] ?? IN_A_FIGHT;
      const command = candidates(game, roll)(types[roll(types.length)]);
      const decision = table.attempt({ type: 'game', command });
      if (!decision.ok) continue;
      for (const each of breachesIn(before, decision.value.events, command, downAtStart)) breaches.add(each);
      if (game.conflict) seen.inConflict++;
      if (command.type === 'act' && downAtStart.has(command.opposition.character)) seen.againstTheFallen++;
    }
  }
  expect([...breaches]).toEqual([]);
  expect(seen.inConflict).toBeGreaterThan(200);
  expect(seen.againstTheFallen).toBeGreaterThan(10);
});

test('no round of commands that turns no card and costs nothing goes on raising Fortune', () => {
  const loops = new Set();
  let repeatable = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const { table, cast } = tavern(seed);
    const [ana, bo] = cast;
    const roll = diceFrom(seed);
    table.play({ type: 'add-stranger', name: 'The ring', nature: 'place' });
    const place = table.game.characters.at(-1).id;
    table.play({ type: 'go-to', place });
    table.play({ type: 'set-dampening', place, value: 13 });
    const actor = { character: ana, element: 'water', card: false };
    const victim = [ana, bo][roll(2)];
    const gains = [
      { type: 'sacrifice', by: ana, victim, damage: 2 },
      { type: 'act', actor, opposition: difficulty(5) },
      { type: 'act', actor, opposition: { ...actor, kind: 'character', element: 'air' }, harm: 'none' },
      { type: 'cast', spell: table.game.spells[0].id, actor, opposition: difficulty(15) },
      { type: 'find-edge', name: 'Rope', by: ana, properties: four(1, 0, 0, 0) },
    ];
    const mends = [
      { type: 'rest', character: victim },
      { type: 'heal', actor, patient: victim, element: 'earth' },
      { type: 'restore', character: victim, by: ana, element: 'earth', points: 2 },
    ];
    const round = [gains[seed % gains.length], mends[roll(mends.length)]];
    const standing = () => {
      const people = table.game.characters.filter(({ fortune }) => fortune);
      const fortune = people.reduce((sum, each) => sum + each.fortune.points, 0);
      return { fortune, energy: JSON.stringify(people.map(({ elements }) => elements)) };
    };
    let before;
    for (let count = 0; count < 7; count++) {
      before = standing();
      for (const command of [...round, { type: 'settle' }]) table.attempt({ type: 'game', command });
    }
    if (standing().energy !== before.energy) continue;
    repeatable++;
    if (standing().fortune > before.fortune) loops.add(round.map(({ type }) => type).join(', then '));
  }
  expect([...loops]).toEqual([]);
  expect(repeatable).toBeGreaterThan(25);
});

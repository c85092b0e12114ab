import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { fortunesCommandSchema } from '@shared/fortunes-wheel/commands';
import { decide } from '../campaign/decide';
import { seatOf } from '../campaign/seats';
import { testStreams } from '../campaign/table.testkit';
import { seededChance } from '../chance/seeded';
import { fortunesWheel } from './game';
import { candidates } from './random-play.testkit';
import { FortunesTable } from './table.testkit';

const TYPES = fortunesCommandSchema.options.map((option) => option.shape.type.value);
const OFTEN = [
  'act',
  'act',
  'act',
  'work',
  'work',
  'work',
  'cast',
  'again',
  'set-skill',
  'set-skill',
  'remove-character',
  'rest',
  'begin-conflict',
  'join-conflict',
  'finish-task',
  'use-item',
  'fix-item',
  'restore',
];
const CAMPAIGN = [
  { type: 'draw' },
  { type: 'end-scene' },
  { type: 'shuffle' },
  { type: 'spread', subject: '', kind: 'story' },
];

function faultsIn(game) {
  const faults = [];
  for (const { name, fortune, elements, hand } of game.characters) {
    const balance = fortune?.ledger.reduce((sum, line) => sum + line.amount, fortune.broughtForward);
    if (fortune && (fortune.points < 0 || fortune.points > fortune.ceiling)) faults.push(`${name}: Fortune`);
    if (fortune && (balance !== fortune.points || fortune.ledger.length > 30)) faults.push(`${name}: ledger`);
    if (Object.values(elements).some((each) => each && (each.energy < 0 || each.energy > each.score)))
      faults.push(`${name}: energy`);
    if (game.action?.stage !== 'choosing' && ![0, 4].includes(hand.length)) faults.push(`${name}: hand`);
  }
  const turn = game.characters.find(({ id }) => id === game.conflict?.turn);
  if (game.conflict && game.action?.stage !== 'settling' && (!turn || turn.incapacitated))
    faults.push('turn');
  return faults;
}

/** The plainest way on from wherever play has got to. It must always be open. */
function wayForward({ creation, action, conflict }) {
  if (creation) return { type: 'game', command: { type: 'finish-creation' } };
  if (action?.stage === 'choosing') return { type: 'game', command: { type: 'choose-card', card: 'blind' } };
  if (action?.stage === 'settling') return { type: 'game', command: { type: 'settle' } };
  return conflict ? { type: 'game', command: { type: 'pass' } } : { type: 'end-scene' };
}

test('random play keeps the deck whole and the ledger balanced, and always has a way forward', () => {
  const accepted = new Map();
  // A new command shifts every roll, so play goes on until the rarest has come up.
  for (let seed = 1; seed <= 16 || (seed <= 48 && accepted.size < TYPES.length); seed++) {
    const table = new FortunesTable({ seed });
    const generator = xoroshiro128plus(seed);
    const roll = (sides) => (sides === 0 ? 0 : uniformInt(generator, 0, sides - 1));
    if (seed % 2) table.set('loser-pays', true);
    if (seed % 4 === 0)
      table.do({ type: 'seating', command: { type: 'set-real', seat: null, what: 'hands', real: true } });
    let { game } = table;
    for (let done = 0; done < 200;) {
      const waiting = game.creation
        ? ['rotate', 'gift', 'draw-detail', 'finish-creation']
        : {
            choosing: ['choose-card', 'name-card', 'defend', 'withdraw'],
            settling: ['settle', 'enchant-card'],
          }[game.action?.stage];
      const types = waiting && roll(4) ? waiting : roll(3) ? TYPES : OFTEN;
      const command = candidates(game, roll)(types[roll(types.length)]);
      const ofGame = roll(25) > 0;
      if (!table.attempt(ofGame ? { type: 'game', command } : CAMPAIGN[roll(4)]).ok) continue;
      done++;
      if (ofGame) accepted.set(command.type, (accepted.get(command.type) ?? 0) + 1);
      ({ game } = table);
      table.expectWholeDeck();
      expect(faultsIn(game), `seed ${seed}, ${JSON.stringify(command)}`).toEqual([]);
      if (game.creation || game.conflict || game.action || done % 10 === 0) {
        const circumstances = {
          chance: seededChance(testStreams(done)),
          seat: seatOf(fortunesWheel, table.state, 'host'),
          serial: '0',
        };
        expect(decide(fortunesWheel, table.state, wayForward(game), circumstances).refusal).toBeUndefined();
      }
    }
    table.expectReplayToMatch();
  }
  expect(TYPES.filter((type) => !accepted.has(type))).toEqual([]);
});

import { describe, expect, test } from 'vitest';
import { Timeline, type Step } from '../engine/campaign/timeline';
import { RULES } from '../engine/games';
import { refusalOf } from './campaign.testkit';
import { TestGroup } from './group.testkit';

const CLEARED = { verdict: { text: 'This table was cleared' } };
const MOVES = {
  'fortunes-wheel': {
    award: (character) => ({ type: 'award', character, award: 'story' }),
    attack: (spy, character) => ({
      type: 'act',
      purpose: 'Stab',
      harm: 'none',
      actor: { character: spy, element: 'fire' },
      opposition: { kind: 'character', character, element: 'earth' },
    }),
  },
  'exalted-fate': {
    award: (character) => ({ type: 'correct', character, fate: 9 }),
    attack: (spy, character) => ({
      type: 'roll',
      purpose: 'Stab',
      actor: { character: spy, trait: 'body' },
      against: { kind: 'opponent', character, trait: 'body' },
    }),
  },
};

const centreBehind = (group) => group.screen().view.table.centre;

function stepsOf(group): Step[] {
  const lines = group.log.trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line)).filter(({ kind }) => kind === 'play');
}

function replayed(group, rules, steps) {
  const recall = (seq) => steps.find((step) => step.seq === seq);
  const timeline = new Timeline(rules, group.campaign.history.header, recall);
  for (const step of steps) timeline.play(step);
  return timeline;
}

/** As format 1 saved it: only the moves themselves, and no record of how someone defended. */
function inFormat1({ seq, label, streams, keeper, events }: Step): Step {
  const plain = events.flatMap((event) => {
    if (event.type === 'character-revealed') return { ...event, members: undefined };
    return event.type === 'played-in-secret' ? event.events : event;
  });
  return { seq, label, streams, keeper, events: plain.filter(({ event }) => event?.type !== 'defended') };
}

describe.each(['fortunes-wheel', 'exalted-fate'] as const)('in %s', (game) => {
  const { award, attack } = MOVES[game];

  function ambush() {
    const group = new TestGroup(game, 'gm');
    const [guard, cook] = [group.add('Guard'), group.add('Cook')];
    const spy = group.screen().add('Spy');
    group.play(attack(spy, guard));
    return { group, guard, cook, spy };
  }

  test('an open award, and even the loss of its target, leaves the GM’s secret spread', () => {
    const { group, guard } = ambush();
    const spread = group.do({ type: 'spread', subject: 'The plot', kind: 'story' }).view.table.centre;
    group.sit('host').play(award(guard));
    expect(centreBehind(group)).toEqual(spread);
    group.sit('host').play({ type: 'remove-character', character: guard });
    expect(centreBehind(group)).toEqual(spread);
    expect(group.do({ type: 'put-away' }).view.table.centre).toMatchObject(CLEARED);
  });

  test('a secret table is cleared only when what it depends on goes, and tells its keeper alone', () => {
    const { group, guard, cook } = ambush();
    const laid = centreBehind(group);
    group.sit('host').play(award(guard));
    group.play({ type: 'remove-character', character: cook });
    expect(centreBehind(group)).toEqual(laid);

    const reply = group.sit('host').play({ type: 'remove-character', character: guard });
    expect(JSON.stringify(reply)).not.toContain('cleared');
    group.reopen();
    expect(centreBehind(group)).toMatchObject(CLEARED);
    expect(centreBehind(group).verdict.detail).toContain('Guard');
    expect(group.view.table.deck + group.view.table.discards.length).toBe(78);
    group.undo();
    expect(centreBehind(group)).toEqual(laid);
    group.sit('host').play({ type: 'remove-character', character: guard });
    group.screen().add('Thief');
    expect(centreBehind(group)).toEqual({ kind: 'empty' });
  });

  test('changing a game’s rules for secrets cannot change how a stored step of either format replays', () => {
    const { group, guard, spy } = ambush();
    group.secretly({ type: 'reveal-character', character: group.add('Thief') });
    group.play(attack(spy, guard));
    const { start, apply } = RULES[game];
    const changed = { ...RULES[game], ownedBy: {}, tableOf: () => ({}), cast: () => [] };
    const { state } = group.campaign.history.timeline;
    const asInFormat1 = structuredClone(state);
    if (game === 'fortunes-wheel') asInFormat1.screens.host.game.defences = {};
    for (const rules of [changed, { start, apply }]) {
      expect(replayed(group, rules, stepsOf(group)).state).toEqual(state);
      expect(replayed(group, rules, stepsOf(group).map(inFormat1)).state).toEqual(asInFormat1);
    }
  });

  test('each step of a mixed log replays as its own format did, through undo and redo', () => {
    const group = new TestGroup(game, 'gm');
    const guard = group.add('Guard');
    group.screen().do({ type: 'draw' });
    group.sit('host').play(award(guard));
    const again = stepsOf(group)
      .slice(1)
      .map((step) => ({ ...step, seq: step.seq + 2 }));
    const timeline = replayed(group, RULES[game], [...stepsOf(group).map(inFormat1), ...again]);
    const readings = (way) =>
      [0, 1, 2].map(() => {
        timeline[way]();
        return timeline.state.screens.host.reading !== null;
      });
    expect([readings('undo'), readings('redo')]).toEqual([
      [true, false, true],
      [false, true, true],
    ]);
  });
});

test('a result that can never be accepted in secret does not hold the secret table for good', () => {
  const group = new TestGroup('fortunes-wheel', 'gm');
  const guard = group.add('Guard');
  group.play({
    type: 'add-edge',
    owner: null,
    name: 'Door',
    properties: { fire: 3, earth: 3, water: 3, air: 3 },
  });
  const opposition = { kind: 'edge', edge: group.view.game.edges[0].id };
  const actor = { character: group.screen().add('Spy'), element: 'fire' };
  group.play({ type: 'act', purpose: 'Force it', actor, opposition }, { cards: '10Wa' });
  expect(refusalOf(() => group.play({ type: 'settle' })).code).toBe('not-in-secret');
  group.sit('host').play({ type: 'award', character: guard, award: 'story' });
  expect(centreBehind(group)).toMatchObject(CLEARED);
});

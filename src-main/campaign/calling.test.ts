import { expect, test } from 'vitest';
import { card } from '../engine/fortunes-wheel/table.testkit';
import { refusalOf } from './campaign.testkit';
import { TestGroup } from './group.testkit';
import { SeatSession } from './session';

const brawl = (character) => ({ character, element: 'earth', skill: 'Brawl' });
const strike = (by, at) => ({
  type: 'act',
  actor: brawl(by),
  opposition: { kind: 'character', ...brawl(at), chooses: true },
});
const naming = (code) => ({ type: 'name-card', card: card(code) });

/** Bo acts first, against Cy. Ana has the laptop, and no part in it. */
function brawlers() {
  const group = new TestGroup('fortunes-wheel', 'gm');
  const ana = group.add('Ana', '1Wa 2Wa 3Wa 4Wa');
  const bo = group.add('Bo', '9Cu 2Cu 3Cu 4Cu');
  const cy = group.add('Cy', '1Sw 2Swr 3Sw 4Sw');
  for (const character of [bo, cy])
    group.play({ type: 'set-skill', character, name: 'Brawl', element: 'earth', points: 2 });
  group.play({
    type: 'begin-conflict',
    fighters: [
      { character: bo, element: 'earth', side: 'party' },
      { character: cy, element: 'earth', side: 'foes' },
    ],
  });
  return { group: group.sit(`player:${ana}`), ana, bo, cy };
}

test('the laptop enters a whole exchange of cards for two other seats, and can undo it', () => {
  const { group, bo, cy } = brawlers();
  const before = group.view.game;
  group.play(strike(bo, cy));
  group.play(naming('9Cu'));
  group.play({ type: 'defend', ...brawl(cy), modifier: 1 });
  const { events } = group.play(naming('2Sw'));
  expect(group.entries.at(-1).result.cards.at(-1)).toMatchObject(card('2Swr'));
  expect(group.lines).toContain('Called by Cy, and entered by Ana.');
  expect([events, group.hand(bo), group.hand(cy)]).toEqual([[], [], []]);
  group.play({ type: 'settle', shrug: 6 });
  expect(group.view.game.characters[2].fortune.points).toBe(14);
  expect(group.seating.calls).toEqual([cy]);
  for (let step = 0; step < 5; step++) group.campaign.undoOrRedo(group.move, 'undo');
  expect(group.view.game).toEqual(before);
});

test('calling lends only the open choice, and tells nothing of a hand but the card that is played', () => {
  const { group, bo, cy } = brawlers();
  for (const command of [
    strike(cy, bo),
    { type: 'set-skill', character: bo, name: 'Brawl', element: 'earth', points: 4 },
    { type: 'remove-character', character: bo },
  ])
    expect(refusalOf(() => group.play(command)).code).toBe('not-your-seat');
  group.play(strike(bo, cy));
  const [beyondReach, notHeld] = ['4Cu', 'M3'].map((code) => refusalOf(() => group.play(naming(code))));
  expect(beyondReach).toEqual(notHeld);
  const tried = (code) => refusalOf(() => group.campaign.preview({ type: 'game', command: naming(code) }));
  expect(tried('9Cu')).toEqual(tried('M3'));
  expect(JSON.stringify(group.view)).not.toMatch(/cups-|swords-/);
});

test('a phone calls for nobody, and nor does the laptop for a private sheet', () => {
  const { group, ana, bo, cy } = brawlers();
  const phone = new SeatSession(group.campaign.host, `player:${ana}`, ['campaign:command']);
  expect(phone.view().seating.calls).toEqual([]);
  const move = { id: 'phone', expect: phone.view().revision };
  expect(refusalOf(() => phone.command(move, { type: 'game', command: strike(bo, cy) })).code).toBe(
    'not-your-seat',
  );
  group.sit('host').play({ type: 'stop-conflict' });
  const ogre = group.add('Ogre');
  group.play({
    type: 'begin-conflict',
    fighters: [ogre, bo].map((character) => ({ character, element: 'earth' })),
  });
  expect(group.sit(`player:${ana}`).seating.calls).toEqual([ogre]);
  group
    .sit('host')
    .do({ type: 'subject', command: { type: 'set-private-sheet', subject: ogre, private: true } });
  expect(group.sit(`player:${ana}`).seating.calls).toEqual([]);
});

test('in Exalted Fate it enters a roll, the answer and a reroll, and cannot use a secret Aspect', () => {
  const group = new TestGroup('exalted-fate', 'gm');
  const [ana, bo, cy] = ['Ana', 'Bo', 'Cy'].map((name) => group.add(name, 'player'));
  const sheet = { name: 'Bo', school: 'spiral', element: 'air', traits: { body: 2, mind: 2, spirit: 2 } };
  group.play({ type: 'edit-character', character: bo, sheet });
  const [secret] = group.play({ type: 'use-power', character: bo, power: 'secret', text: 'zanzibar' }).view
    .game.aspects;
  group.play({
    type: 'set-sides',
    fighters: [
      { id: bo, side: 'party' },
      { id: cy, side: 'foes' },
    ],
  });
  group.sit(`player:${ana}`);
  const attack = group.view.game.attacks[bo];
  expect(group.campaign.query({ type: 'roll', ...attack })).toMatchObject({ why: null, mayHandOver: true });
  group.play({ type: 'hand-over', ...attack });
  expect(group.seating.calls).toEqual([cy]);
  group.play({ type: 'roll', ...attack, against: { ...attack.against, trait: 'mind' } });
  expect(group.lines).toContain('Called by Cy, and entered by Ana.');
  const { choice, choiceElsewhere, characters } = group.view.game;
  expect(choiceElsewhere).toBe(false);
  expect(JSON.stringify(group.view)).not.toContain('zanzibar');
  const reroll = (aspect) => group.play({ type: 'reroll', character: bo, aspect });
  expect(refusalOf(() => reroll({ owner: null, id: secret.id })).code).toBe('gone');
  reroll(choice.rerolls.find(({ character }) => character === bo).aspect);
  expect(group.lines).toContain('Called by Bo, and entered by Ana.');
  expect(group.view.game.characters[1].fate).toBe(characters[1].fate - 1);
  expect(refusalOf(() => group.play({ type: 'edit-character', character: bo, sheet })).code).toBe(
    'not-your-seat',
  );
});

test('an undo that a secret step has buried is refused as any other is, whatever the secret', () => {
  const refusals = [1, 3].map((secrets) => {
    const { group, ana } = brawlers();
    const phone = new SeatSession(group.campaign.host, `player:${ana}`, ['campaign:command']);
    const move = (id) => ({ id, expect: phone.view().revision });
    phone.command(move('draw'), { type: 'draw' });
    for (let made = 0; made < secrets; made++) group.screen().do({ type: 'draw' });
    return refusalOf(() => phone.undoOrRedo(move('undo'), 'undo'));
  });
  const { group } = brawlers();
  const usual = refusalOf(() => group.campaign.undoOrRedo(group.move, 'undo'));
  expect(refusals).toEqual([usual, usual]);
});

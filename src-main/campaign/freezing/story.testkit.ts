// The commands on subjects, tables and seats that need too much to be in place for improvising to come upon.
import { behindScreen, HOST } from '@shared/seats';
import { subjectsIn } from '@shared/subjects';
import type { Player } from './player.testkit';

/** It needs a GM. */
export function changeWorld(player: Player) {
  const { campaign } = player;
  const world = (command: object) => player.do({ type: 'subject', command }).view.world;
  const make = (kind: string, name: string) =>
    subjectsIn(world({ type: 'make', kind, name })).find((each) => each.name === name)!.id;
  const [subject, double, cove] = [
    make('person', 'Vey'),
    make('person', 'Captain Vey'),
    make('place', 'The Cove'),
  ];
  const tie = world({ type: 'tie', from: subject, to: cove, label: 'guards' }).ties.at(-1)!.id;
  const entry = campaign.editor.addProse('frozen-vey', 'Vey is not there.').changed[0]!.id;
  for (const command of [
    { type: 'reword-tie', tie, label: 'haunts' },
    { type: 'end-tie', tie, ended: true },
    { type: 'hide-tie', tie },
    { type: 'reveal-tie', tie },
    { type: 'dismiss-appearance', subject, entry, dismissed: true },
    { type: 'set-private-sheet', subject, private: true },
    { type: 'merge', subject: double, into: subject },
    ...[subject, cove].flatMap((each) => ['hide', 'reveal'].map((type) => ({ type, subject: each }))),
    { type: 'give-sheet', subject: cove },
  ])
    world(command);
  world({ type: 'remove-tie', tie: campaign.view().world.ties.at(-1)!.id });
  world({ type: 'describe', subject, card: 'major-0' });
  player.do({ type: 'end-scene' });
  player.do({ type: 'draw' }, { cards: 'M0' });
  player.do({ type: 'oracle', command: { type: 'bring-back', subject, award: null } });
  player.do({ type: 'end-scene' });
}

/** A secret attack is cleared from its table when its target goes. */
export function loseSecretTarget(player: Player) {
  const { campaign } = player;
  const introduce = (name: string) =>
    player
      .do({ type: 'notebook', command: { type: 'introduce', name } })
      .view.notebook.cast.find((each) => each.name === name)!.id;
  const character = introduce('The Guard');
  campaign.sit(behindScreen(HOST));
  const spy = introduce('The Spy');
  const attacks = {
    'fortunes-wheel': {
      type: 'act',
      actor: { character: spy, element: 'fire' },
      opposition: { kind: 'character', character, element: 'earth' },
    },
    'exalted-fate': {
      type: 'roll',
      actor: { character: spy, trait: 'body' },
      against: { kind: 'opponent', character, trait: 'body' },
    },
  };
  player.do({ type: 'game', command: attacks[campaign.history.header.game] });
  campaign.sit(HOST);
  player.do({ type: 'game', command: { type: 'remove-character', character } });
}

export function layCards(player: Player) {
  const notebook = (command: object) => player.do({ type: 'notebook', command }).view.notebook;
  const { spreads } = notebook({ type: 'save-spread', name: 'Tides', positions: ['Ebb', 'Flood'] });
  notebook({ type: 'lay-spread', spread: spreads.at(-1)!.id, subject: 'The crossing' });
  const secretly = (command: object) => player.do({ type: 'secret', command }).view.seating;
  secretly({
    type: 'turn-over',
    card: secretly({ type: 'lay-face-down', about: 'An omen' }).faceDown.at(-1)!.id,
  });
}

export function rollOnShelf(player: Player, table: string) {
  player.do({ type: 'roll-table', table });
  for (const type of ['keep', 'note']) {
    player.do({ type: 'generator', command: { type: 'sketch', generator: 'stranger' } });
    player.do({ type: 'generator', command: { type } });
  }
}

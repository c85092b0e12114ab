// Each game's commands that need too much to be in place for improvising to come upon. They need a GM.
import type { GameId } from '@shared/games';
import { attempt } from '@shared/outcome';
import type { Player } from './player.testkit';

function fortunesWheel(player: Player) {
  const play = (command: object) => player.do({ type: 'game', command });
  const state = () => player.campaign.history.timeline.state;
  const four = (score: number) => ({ fire: score, earth: score, water: score, air: score });
  const [ana, bo] = ['Ana', 'Bo'].map((name) => {
    play({ type: 'enter-character', name, scores: { ...four(30), air: 8 }, fortune: 90 });
    const character = state().game.characters.at(-1).id;
    play({ type: 'set-skill', character, name: 'Brawl', element: 'earth', points: 2 });
    return character;
  });
  const facets = [1, -1].map((modifier) => ({ name: modifier > 0 ? 'Wit' : 'Memory', modifier }));
  const spell = { master: 'fire', target: 'water', properties: four(1), form: 'scroll' };
  play({ type: 'add-spell', name: 'Spark', owner: ana, ...spell });
  const item = state().game.items.at(-1).id;
  play({
    type: 'begin-task',
    name: 'Wick',
    maker: ana,
    product: { kind: 'edge' },
    aims: { ...four(0), fire: 1 },
  });
  const task = state().game.tasks.at(-1).id;
  const settle = { type: 'settle' };
  for (const command of [
    { type: 'set-facets', character: ana, element: 'air', facets },
    { type: 'correct', figure: { of: 'progress', task, element: 'fire' }, value: 1 },
    { type: 'finish-task', task },
    { type: 'fix-item', item, by: ana },
    {
      type: 'cast',
      spell: item,
      actor: { character: ana },
      opposition: { kind: 'difficulty', value: 1 },
      harm: 'none',
    },
    settle,
    { type: 'correct', figure: { of: 'energy', character: bo, element: 'air' }, value: 2 },
    { type: 'restore', character: bo, element: 'air', points: 1, by: bo },
    { type: 'heal', actor: { character: ana, element: 'water' }, patient: bo, element: 'air' },
    settle,
  ])
    if (command !== settle || state().game.action?.stage === 'settling') play(command);

  const last = (list: string) => state().game[list].at(-1).id;
  play({ type: 'add-edge', name: 'Pike', owner: ana, properties: four(2) });
  play({ type: 'enchant-edge', item: last('items'), by: bo, element: 'fire', points: 1 });
  play({ type: 'correct', figure: { of: 'property', item: last('items'), element: 'water' }, value: 1 });
  play({ type: 'set-skill', character: ana, name: 'Charm', element: 'water', points: 2 });
  play({ type: 'begin-repair', item: last('items'), maker: ana });
  play({ type: 'work', task: last('tasks'), actor: { character: ana, skill: 'Charm' } });
  play({ type: 'withdraw' });
  play({ type: 'abandon-task', task: last('tasks') });

  const holdHands = (real: boolean) =>
    player.do({ type: 'seating', command: { type: 'set-real', seat: null, what: 'hands', real } });
  const brawl = (character: string) => ({ character, element: 'earth', skill: 'Brawl' });
  const nameCard = () => play({ type: 'name-card', card: { id: state().deck.pile[0], orientation: 'day' } });
  holdHands(true);
  play({ type: 'begin-conflict', fighters: [ana, bo].map((character) => ({ character, element: 'earth' })) });
  play({ type: 'reinforce', fighters: [], strangers: [{ name: 'Cy', element: 'earth' }] });
  play({ type: 'leave-conflict', character: state().game.characters.at(-1).id });
  play({ type: 'change-side', character: bo, side: 'foes' });
  const [first, second] = state().game.conflict.turn === ana ? [ana, bo] : [bo, ana];
  play({
    type: 'act',
    actor: brawl(first),
    opposition: { kind: 'character', ...brawl(second) },
    harm: 'none',
  });
  nameCard();
  play({ type: 'defend', ...brawl(second), modifier: 1 });
  nameCard();
  play({ type: 'stop-conflict' });
  holdHands(false);
}

function exaltedFate(player: Player) {
  const play = (command: object) => player.do({ type: 'game', command });
  const state = () => player.campaign.history.timeline.state.game;
  const [{ id: character, sheet }] = state().characters;
  const invoking = { character, aspect: { owner: character, id: sheet.aspects[0].id } };
  play({ type: 'correct', character, fate: 9 });
  for (const type of ['declare', 'compel', 'invoke-dramatically'])
    play({ type, ...invoking, text: 'So it is.' });
  play({ type: 'roll', actor: { character, trait: 'mind' }, against: { kind: 'target', target: 15 } });
  play({ type: 'reroll', ...invoking });
  attempt(() => play({ type: 'keep' }));
  play({ type: 'lock', character, effect: state().characters[0].effects.at(-1).id });
  play({ type: 'use-power', character, power: 'secret', text: 'A loose board' });
  for (const type of ['tell-secret', 'remove-aspect']) play({ type, id: state().aspects.at(-1).id });
  const aspects = [{ id: 'blood', name: 'Old blood', breeding: true }];
  const traits = { body: 3, mind: 3, spirit: 3 };
  play({ type: 'create-character', sheet: { name: 'Ren', element: 'air', traits, aspects } });
  play({ type: 'decline-breeding', character: state().characters.at(-1).id });
}

export const RARE_RULES: Record<GameId, (player: Player) => void> = {
  'fortunes-wheel': fortunesWheel,
  'exalted-fate': exaltedFate,
};

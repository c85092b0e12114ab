import type { GameId } from '@shared/games';
import { attempt } from '@shared/outcome';
import type { Player } from './player.testkit';

/** The tables, mysteries and magic that improvising is unlikely to come upon. */
export function playRarities(player: Player, game: GameId) {
  const play = (command: object) => player.do({ type: 'game', command }).view;
  const dice = { count: 1, sides: 2, plus: 0, digits: false };
  player.do({
    type: 'add-table',
    name: 'Weather',
    contents: { dice, rows: [{ low: 1, high: 2, text: 'Rain' }] },
  });
  const mystery = (command: object) =>
    player.do({ type: 'oracle', command: { type: 'mystery', command } }).view;
  const candidates = ['Crake', 'Hale', 'Tam'].map((name) => ({ name }));
  const sealed = mystery({ type: 'seal', question: 'Who rang?', candidates }).oracle.mysteries.at(-1)!.id;
  const [clue] = mystery({ type: 'clue', mystery: sealed }).oracle.mysteries.at(-1)!.clues;
  mystery({ type: 'accuse', mystery: sealed, candidate: clue!.cleared === 0 ? 1 : 0 });
  const rows = [1, 2].map((low) => ({ low, high: low, text: 'Smoke for 1d4 days' }));
  const { tables } = player.do({
    type: 'add-table',
    name: 'Omens',
    contents: { dice, rows, once: true },
  }).view;
  player.do({ type: 'roll-table', table: tables.at(-1)!.id });
  player.do({ type: 'refill-table', table: tables.at(-1)!.id });
  player.do({ type: 'replace-table', table: tables.at(-1)!.id, name: 'Signs', contents: { dice, rows } });
  player.do({ type: 'roll-dice', dice: '2d6+1d4' });
  if (game === 'fortunes-wheel') {
    const by = player.campaign.view().notebook.cast[0]!.id;
    play({ type: 'correct', figure: { of: 'fortune', character: by }, value: 77 });
    const open = mystery({ type: 'seal', question: 'Who paid?', candidates }).oracle.mysteries.at(-1)!.id;
    const clued = player.do({
      type: 'oracle',
      command: { type: 'mystery', command: { type: 'clue', mystery: open } },
    });
    const [drawn] = clued.events.filter((cue) => cue.type === 'drawn');
    const { id, orientation } = drawn!.card;
    play({
      type: 'enchant-card',
      by,
      card: id,
      into: { id, orientation: orientation === 'day' ? 'night' : 'day' },
    });
    return;
  }
  const spells = [{ id: 'demon', name: 'Demon', cost: 10, targets: 'conjuring', bindings: 1 }];
  const sheet = {
    name: 'Ash',
    school: 'heptagram',
    traits: { body: 1, mind: 9, spirit: 3 },
    pools: { sorcerer: 3 },
    spells,
  };
  const character = play({ type: 'create-character', sheet }).notebook.cast.at(-1)!.id;
  play({ type: 'correct', character, experience: 100 });
  play({ type: 'advance', character, raise: { kind: 'pool', pool: 'scholar' } });
  play({
    type: 'roll',
    spell: 'demon',
    actor: { character, trait: 'mind' },
    against: { kind: 'resistance', dice: 3 },
  });
  attempt(() => play({ type: 'keep' }));
}

import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { keepLike } from '../campaign/world/private-sheets';
import { duplicate } from './character-files';
import { reinforce } from './conflicts';
import { conflictIn, fighterIn, sideOf } from './fighters';
import type { Fighter, FortunesPlay } from './state';

type Rule<Command> = (play: FortunesPlay, command: Command) => void;

function addedBy<Command>(rule: Rule<Command>, play: FortunesPlay, command: Command): string[] {
  const before = play.game.characters.length;
  rule(play, command);
  return play.game.characters.slice(before).map(({ id }) => id);
}

function sendIn(play: FortunesPlay, ids: string[], as: Pick<Fighter, 'element' | 'side'>): void {
  reinforce(play, { fighters: ids.map((character) => ({ character, ...as })), strangers: [] });
}

/** Those whom a rule adds can join the conflict at once, with the Element of whoever is first in it. */
export function joining<Command extends { joins?: boolean }>(rule: Rule<Command>): Rule<Command> {
  return (play, command) => {
    const added = addedBy(rule, play, command);
    if (command.joins)
      sendIn(play, added, { element: conflictIn(play.game).fighters[0]?.element ?? 'earth' });
  };
}

/** A copy is as private as its original, and fights beside it. */
export function addCopies(play: FortunesPlay, command: CommandOf<'duplicate'>): void {
  const copies = addedBy(duplicate, play, command);
  keepLike(play, command.character, copies);
  const fighter = fighterIn(play.game, command.character);
  if (fighter) sendIn(play, copies, { element: fighter.element, side: sideOf(play.game, fighter) });
}

import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { say, strong, who, working } from '../campaign/lines';
import { characterIn, distractionIn, mustHaveRoom } from './lookup';
import type { FortunesPlay } from './state';
import { assignOrDraw, report } from './table';

export function addDistraction(play: FortunesPlay, command: CommandOf<'add-distraction'>): void {
  const { name, on } = command;
  mustHaveRoom(play.game.distractions, 'distractions');
  const bearer = on === null ? 'the scene' : who(characterIn(play.game, on));
  const { value, cards } = assignOrDraw(play, command.value, name, 'Distraction');
  play.emit({ type: 'distraction-set', distraction: { id: play.newId(), name, value, on } });
  report(play, say`${name}`, [working`A distraction of ${strong(value)} on ${bearer}`], cards);
}

export function liftDistraction(play: FortunesPlay, command: CommandOf<'lift-distraction'>): void {
  const { id, name } = distractionIn(play.game, command.distraction);
  play.emit({ type: 'distraction-lifted', distraction: id });
  report(play, say`${name} is no longer a distraction`);
}

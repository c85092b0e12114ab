import type { CommandOf } from '@shared/fortunes-wheel/commands';
import type { Line } from '@shared/journal';
import { consequence, say, strong, who, working } from '../campaign/lines';
import { assignOrDraw, noteDecided } from './drawn-numbers';
import { characterIn, distractionIn, mustHaveRoom } from './lookup';
import { report } from './report';
import type { FortunesPlay } from './state';

export function addDistraction(play: FortunesPlay, command: CommandOf<'add-distraction'>): void {
  const { name, on } = command;
  mustHaveRoom(play.game.distractions, 'distractions');
  const bearer = on === null ? 'the scene' : who(characterIn(play.game, on));
  const { value, cards } = assignOrDraw(play, command.value, name, 'Distraction');
  const id = play.newId();
  play.emit({ type: 'distraction-set', distraction: { id, name, value, on } });
  const entry = report(play, say`${name}`, [working`A distraction of ${strong(value)} on ${bearer}`], cards);
  if (cards.length > 0) noteDecided(play, { entry, distraction: id });
}

export function revalueDistraction(play: FortunesPlay, id: string, value: number): Line {
  const distraction = distractionIn(play.game, id);
  play.emit({ type: 'distraction-set', distraction: { ...distraction, value } });
  return consequence`${distraction.name} ${distraction.value} → ${value}`;
}

export function liftDistraction(play: FortunesPlay, command: CommandOf<'lift-distraction'>): void {
  const { id, name } = distractionIn(play.game, command.distraction);
  play.emit({ type: 'distraction-lifted', distraction: id });
  report(play, say`${name} is no longer a distraction`);
}

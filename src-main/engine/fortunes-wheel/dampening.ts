import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { dampeningText } from '@shared/fortunes-wheel/sheets';
import type { Line } from '@shared/journal';
import { say, strong, who, working } from '../campaign/lines';
import { assignOrDraw, noteDecided } from './drawn-numbers';
import { placeIn } from './lookup';
import { report } from './report';
import type { FortunesPlay, FortunesState } from './state';

/** Below zero, magic is amplified. */
export function dampeningHere({ setting, characters }: FortunesState): number {
  return setting.dampening - (characters.find(({ id }) => id === setting.place)?.magic ?? 0);
}

export function setDampening(play: FortunesPlay, command: CommandOf<'set-dampening'>): void {
  const place = command.place === null ? null : placeIn(play.game, command.place);
  const { value, cards } = assignOrDraw(play, command.value, place?.name ?? 'The world', 'Dampening');
  const line = dampen(play, command.place, value);
  const entry = report(play, say`Magic in ${place ? who(place) : 'the world'}`, [line], cards);
  if (cards.length > 0) noteDecided(play, { entry, dampening: command.place });
}

/** Sets the world's dampening, or what a place takes off it. */
export function dampen(play: FortunesPlay, place: string | null, value: number): Line {
  if (place === null) {
    play.emit({ type: 'setting-changed', changes: { dampening: value } });
    return working`${strong(dampeningText(value))}`;
  }
  const world = play.game.setting.dampening;
  play.emit({
    type: 'character-changed',
    character: placeIn(play.game, place).id,
    changes: { magic: value },
  });
  return working`The world’s ${world} − this place’s ${value}: ${strong(dampeningText(world - value))}`;
}

import { ELEMENTS } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { dampeningText, type Character } from '@shared/fortunes-wheel/sheets';
import { aboutKey } from '@shared/notebook';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { consequence, say, strong, who, working } from '../campaign/lines';
import { layWheel } from '../campaign/oracle';
import { addCharacter } from './characters';
import { rate, scoreFrom, scoresOf } from './elements';
import { characterIn } from './lookup';
import type { FortunesPlay, FortunesState } from './state';
import { assignOrDraw, noteDecided, report, takeTable } from './table';

/** A location's spread makes it a character, whose Elements are the four cards. */
export function explorePlace(play: FortunesPlay, { name }: CommandOf<'explore-place'>): void {
  takeTable(play);
  const place = addCharacter(play, { name, nature: 'place' });
  const { entry, cards } = layWheel(play, name, 'place');
  ELEMENTS.forEach((element, index) => {
    const card = cards[index];
    if (card) rate(play, place, element, scoreFrom(card, play.campaign), card);
  });
  play.emit({ type: 'setting-changed', changes: { place: place.id, placeSpread: entry } });
  play.record({
    kind: 'change',
    title: say`The scene is ${who(place)}`,
    lines: [working`${scoresOf(place)}`],
    notes: [{ label: 'Description', key: aboutKey(place.id) }],
  });
}

export function goTo(play: FortunesPlay, { place }: CommandOf<'go-to'>): void {
  if (place === play.game.setting.place) refuse('unchanged', 'The scene is already there.');
  const title =
    place === null ? say`The scene moves on` : say`The scene is ${who(placeIn(play.game, place))}`;
  const before = dampeningHere(play.game);
  play.emit({ type: 'setting-changed', changes: { place } });
  const after = dampeningHere(play.game);
  report(play, title, after === before ? [] : [consequence`${dampeningText(after)} here`]);
}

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

function placeIn(state: FortunesState, id: string): Character {
  const place = characterIn(state, id);
  return place.nature === 'place' ? place : refuse('not-a-place', `${place.name} is not a place.`);
}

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
import { assignOrDraw, report, takeTable } from './table';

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
  if (place) play.emit({ type: 'character-changed', character: place.id, changes: { magic: value } });
  else play.emit({ type: 'setting-changed', changes: { dampening: value } });
  report(play, say`Magic in ${place ? who(place) : 'the world'}`, [dampeningLine(play.game, place)], cards);
}

function dampeningLine({ setting: { dampening } }: FortunesState, place: Character | null): Line {
  const net = strong(dampeningText(dampening - (place?.magic ?? 0)));
  return place ? working`The world’s ${dampening} − this place’s ${place.magic}: ${net}` : working`${net}`;
}

function placeIn(state: FortunesState, id: string): Character {
  const place = characterIn(state, id);
  return place.nature === 'place' ? place : refuse('not-a-place', `${place.name} is not a place.`);
}

import { ELEMENTS } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { dampeningText } from '@shared/fortunes-wheel/sheets';
import { aboutKey } from '@shared/notebook';
import { refuse } from '@shared/outcome';
import { consequence, say, who, working } from '../campaign/lines';
import { layWheel } from '../campaign/oracle';
import { addCharacter } from './characters';
import { dampeningHere } from './dampening';
import { rate, scoreFrom, scoresOf } from './elements';
import { placeIn } from './lookup';
import { report } from './report';
import type { FortunesPlay } from './state';
import { takeTable } from './table';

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

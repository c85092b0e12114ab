import { ELEMENTS, type Element } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { byElement, propertyNames } from '@shared/fortunes-wheel/sheets';
import type { ByElement, Item, Property } from '@shared/fortunes-wheel/sheets';
import type { Line, Span } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { remark, say, who, working } from '../campaign/lines';
import { characterIn, heldItem, itemIn, mustHaveRoom } from './lookup';
import { report, reportOnItem } from './report';
import type { FortunesPlay } from './state';

export function propertiesFrom(
  values: ByElement<number>,
  wears: (element: Element) => boolean,
): ByElement<Property> {
  return byElement((element) => {
    const full = values[element];
    return { full, now: full, wears: full > 0 && wears(element) };
  });
}

export function strengthsOf(item: Item, which: 'now' | 'full' = 'now'): ByElement<number> {
  return byElement((element) => item.properties[element][which]);
}

export function sumOf(values: ByElement<number>): number {
  return ELEMENTS.reduce((sum, element) => sum + values[element], 0);
}

/** "Power 4 · Durability 6 · Speed 1 · Range 1" */
export function describe(kind: Item['kind'], values: ByElement<number>): Line {
  const names = propertyNames({ kind });
  return working`${ELEMENTS.map((element) => `${names[element]} ${values[element]}`).join(' · ')}`;
}

export function addItem(play: FortunesPlay, item: Item): void {
  mustHaveRoom(play.game.items, 'edges and spells');
  play.emit({ type: 'item-set', item });
}

export function whereabouts(play: FortunesPlay, name: string, owner: string | null): Span[] {
  return owner === null
    ? say`${name} lies in the scene`
    : say`${who(characterIn(play.game, owner))} has ${name}`;
}

export function setProperty(
  play: FortunesPlay,
  id: string,
  element: Element,
  changes: Partial<Property>,
): void {
  const item = itemIn(play.game, id);
  const properties = { ...item.properties, [element]: { ...item.properties[element], ...changes } };
  play.emit({ type: 'item-set', item: { ...item, properties } });
}

/** A memory cannot be handed over, so a rote spell changes hands in a tome. */
export function passedTo(item: Item, owner: string | null): Item {
  return item.kind === 'spell' && item.form === 'rote'
    ? { ...item, owner, form: 'tome' }
    : { ...item, owner };
}

export function giveItem(play: FortunesPlay, { item: id, to }: CommandOf<'give-item'>): void {
  const item = heldItem(play, id);
  if (item.owner === to) refuse('unchanged', `${item.name} is already there.`);
  report(play, whereabouts(play, item.name, to));
  play.emit({ type: 'item-set', item: passedTo(item, to) });
}

export function editItem(play: FortunesPlay, { item: id, name, effect }: CommandOf<'edit-item'>): void {
  const item = heldItem(play, id);
  const reworded = item.kind === 'spell' && effect !== undefined && effect !== item.effect;
  if (item.name === name && !reworded) refuse('unchanged', 'That would change nothing.');
  const title = item.name === name ? say`${name} is described anew` : say`${item.name} is now called ${name}`;
  reportOnItem(play, item, title, reworded && effect ? [remark`${effect}`] : []);
  play.emit({ type: 'item-set', item: reworded ? { ...item, name, effect } : { ...item, name } });
}

export function loseItem(play: FortunesPlay, id: string): void {
  for (const task of play.game.tasks.filter(({ repairs }) => repairs === id)) {
    play.emit({ type: 'task-ended', task: task.id });
  }
  play.emit({ type: 'item-removed', item: id });
}

export function removeItem(play: FortunesPlay, command: CommandOf<'remove-item'>): void {
  const item = heldItem(play, command.item);
  reportOnItem(play, item, say`${item.name} is gone`);
  loseItem(play, item.id);
}

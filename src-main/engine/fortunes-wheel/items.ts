import { ELEMENTS, type Element } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { byElement, propertyNames } from '@shared/fortunes-wheel/sheets';
import type { ByElement, Item, Property } from '@shared/fortunes-wheel/sheets';
import type { EdgeView } from '@shared/fortunes-wheel/views';
import type { Line, Span } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { consequence, remark, say, who, working } from '../campaign/lines';
import { FIXING_PRICE, pay } from './fortune';
import { characterIn, heldCharacter, heldItem, itemIn, mustHaveRoom } from './lookup';
import type { FortunesPlay } from './state';
import { report } from './table';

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

export function weaken(play: FortunesPlay, id: string, element: Element, by: number): Line[] {
  const item = itemIn(play.game, id);
  const before = item.properties[element].now;
  const now = Math.max(0, before - by);
  if (now === before) return [];
  setProperty(play, id, element, { now });
  const broken = item.kind === 'edge' && element === 'earth' && now === 0 ? ', and it is broken' : '';
  return [consequence`${item.name}: ${propertyNames(item)[element]} ${before} → ${now}${broken}`];
}

/** An Element that was made and not fixed loses a point with each use. */
export function wear(play: FortunesPlay, id: string, element: Element): Line[] {
  return itemIn(play.game, id).properties[element].wears ? weaken(play, id, element, 1) : [];
}

export function isWorn(item: Item): boolean {
  return ELEMENTS.some((element) => item.properties[element].now < item.properties[element].full);
}

export function fixesFor(item: Item): EdgeView['fixes'] {
  const wearing = ELEMENTS.filter((element) => item.properties[element].wears);
  if (item.kind === 'spell') {
    return !item.fixed && (wearing.length > 0 || item.form === 'scroll') ? [{ price: FIXING_PRICE }] : [];
  }
  if (item.fleeting) return [{ price: FIXING_PRICE }];
  return wearing.map((element) => ({ element, price: item.properties[element].full }));
}

export function fixItem(play: FortunesPlay, command: CommandOf<'fix-item'>): void {
  const item = heldItem(play, command.item);
  const payer = heldCharacter(play, command.by);
  const { element, price } =
    fixesFor(item).find((fix) => fix.element === command.element) ??
    refuse('already-fixed', `That part of ${item.name} needs no fixing.`);
  const what = element ? `the ${propertyNames(item)[element]} of ${item.name}` : item.name;
  const paid = pay(play, payer, price, `Fixed ${what}`);
  const properties = byElement((each) => {
    const property = item.properties[each];
    return element && element !== each ? property : { ...property, wears: false };
  });
  const fixed = item.kind === 'spell' ? { ...item, fixed: true } : { ...item, fleeting: false };
  play.emit({ type: 'item-set', item: { ...fixed, properties } });
  report(play, say`${who(payer)} fixes ${what}`, paid);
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
  report(play, title, reworded && effect ? [remark`${effect}`] : []);
  play.emit({ type: 'item-set', item: reworded ? { ...item, name, effect } : { ...item, name } });
}

/** For a use that no action counts, such as an edge's Range. */
export function useItem(play: FortunesPlay, { item: id, element }: CommandOf<'use-item'>): void {
  const item = heldItem(play, id);
  const what = `${propertyNames(item)[element]} of ${item.name}`;
  const lines = wear(play, id, element);
  if (lines.length === 0) refuse('no-wear', `The ${what} cannot wear down any further.`);
  report(play, say`The ${what} is used`, lines);
}

export function loseItem(play: FortunesPlay, id: string): void {
  for (const task of play.game.tasks.filter(({ repairs }) => repairs === id)) {
    play.emit({ type: 'task-ended', task: task.id });
  }
  play.emit({ type: 'item-removed', item: id });
}

export function removeItem(play: FortunesPlay, command: CommandOf<'remove-item'>): void {
  const item = heldItem(play, command.item);
  report(play, say`${item.name} is gone`);
  loseItem(play, item.id);
}

import { ELEMENTS, type Element } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { byElement, propertyNames } from '@shared/fortunes-wheel/sheets';
import type { Item } from '@shared/fortunes-wheel/sheets';
import type { EdgeView } from '@shared/fortunes-wheel/views';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { consequence, fromSheets, say, who } from '../campaign/lines';
import { mustBeStanding } from './elements';
import { FIXING_PRICE, pay } from './fortune';
import { setProperty } from './items';
import { heldCharacter, heldItem, itemIn } from './lookup';
import { report } from './report';
import type { FortunesPlay } from './state';

export function weaken(play: FortunesPlay, id: string, element: Element, by: number): Line[] {
  const item = itemIn(play.game, id);
  const before = item.properties[element].now;
  const now = Math.max(0, before - by);
  if (now === before) return [];
  setProperty(play, id, element, { now });
  const broken = item.kind === 'edge' && element === 'earth' && now === 0 ? ', and it is broken' : '';
  const line = consequence`${item.name}: ${propertyNames(item)[element]} ${before} → ${now}${broken}`;
  return [fromSheets([item.owner], line, broken ? say`${item.name} is broken` : [])];
}

/** An Element that was made and not fixed loses a point with each use. */
export function wear(play: FortunesPlay, id: string, element: Element): Line[] {
  return itemIn(play.game, id).properties[element].wears ? weaken(play, id, element, 1) : [];
}

export function isWorn(item: Item): boolean {
  return ELEMENTS.some((element) => item.properties[element].now < item.properties[element].full);
}

/** For a use that no action counts, such as an edge's Range. */
export function useItem(play: FortunesPlay, { item: id, element }: CommandOf<'use-item'>): void {
  const item = heldItem(play, id);
  const what = `${propertyNames(item)[element]} of ${item.name}`;
  const lines = wear(play, id, element);
  if (lines.length === 0) refuse('no-wear', `The ${what} cannot wear down any further.`);
  report(play, say`The ${what} is used`, lines);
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
  mustBeStanding(payer);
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

import { z } from 'zod';
import { LIMITS, wholeField } from './fields';

// What both games say about sides and groups.

export const SIDES = ['party', 'foes', 'alone'] as const;
export type Side = (typeof SIDES)[number];

export const SIDE_NAMES: Record<Side, string> = { party: 'Party', foes: 'Foes', alone: 'Alone' };
export const sideField = z.enum(SIDES, 'Choose a side.');

export const MOST_IN_GROUP = 20;
export const countField = wholeField('The number in a group', 1, MOST_IN_GROUP).default(1);

/** Those who fight alone have no allies, not even each other. */
export function areAllies(one: Side, other: Side): boolean {
  return one === other && one !== 'alone';
}

/** "Guard × 5" or "Guard x5", as it is typed for a name. */
export function parseGroup(typed: string): { name: string; count: number } {
  const [, name, count] = /^(.*\S)(?:\s*×|\s+[x*])\s*(\d+)\s*$/i.exec(typed) ?? [];
  return name ? { name, count: Number(count) } : { name: typed, count: 1 };
}

/** A second Guard is Guard 2, and another Guard 2 is Guard 3, so that they can be told apart in a fight. */
export function freeName(wanted: string, cast: readonly { name: string }[]): string {
  const taken = new Set(cast.map(({ name }) => name.toLowerCase()));
  const stem = wanted.replace(/ \d{1,3}$/, '').slice(0, LIMITS.name - 4);
  let name = wanted;
  for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem} ${count}`;
  return name;
}

/** Guard 1, or the first number after it that is free. */
export function nextInGroup(name: string, cast: readonly { name: string }[]): string {
  return freeName(`${name.slice(0, LIMITS.name - 4)} 1`, cast);
}

/** "Guard", for "Guard 2". */
export function stemOf(name: string): string {
  return name.replace(/ \d+$/, '');
}

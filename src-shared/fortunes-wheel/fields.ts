import { z } from 'zod';
import { ELEMENTS } from '../cards';
import { wholeField } from '../fields';
import { byElement, type ByElement } from './sheets';

/** The largest Element, difficulty or distraction that can be typed in. */
export const MOST = 99;
export const MOST_FORTUNE = 999;

export const elementField = z.enum(ELEMENTS, 'Choose an Element.');

/** A number that the table assigns, or leaves to the cards. */
export function assignedOrDrawn(what: string, least = 0): z.ZodType<number | 'draw', number | 'draw'> {
  return z.union(
    [z.literal('draw'), wholeField(what, least, MOST)],
    `${what} must be a whole number from ${least} to ${MOST}.`,
  );
}

export function eachElement<T extends z.ZodType>(field: T): z.ZodObject<ByElement<T>> {
  return z.object(byElement(() => field));
}

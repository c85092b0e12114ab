import type { Line, Span } from '@shared/journal';
import { consequence, fromSheets, say, strong, who } from '../campaign/lines';
import type { Character } from './state';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

export function named({ id, sheet }: Character): Span {
  return who({ id, name: sheet.name });
}

export function namedInTurn(characters: Character[]): Span[] {
  return characters.flatMap((character, index) =>
    index > 0 ? [', ', named(character)] : [named(character)],
  );
}

export function inWords(count: number): string {
  return NUMBERS[count] ?? String(count);
}

/** Joins whichever of these apply. */
export function listed(items: (string | number | false | null | undefined)[], between = ', '): string {
  return items.filter(Boolean).join(between);
}

/** "Sumi: FATE 5 → 4", or of a private sheet "Sumi: FATE −1" */
export function changed(
  character: Character,
  what: string,
  from: number | string,
  to: number | string,
): Line {
  const by = Number(to) - Number(from);
  return fromSheets(
    [character.id],
    consequence`${named(character)}: ${what} ${from} → ${strong(to)}`,
    by ? say`${named(character)}: ${what} ${strong(by > 0 ? `+${by}` : `−${-by}`)}` : [],
  );
}

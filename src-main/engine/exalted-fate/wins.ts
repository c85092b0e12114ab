import { outcomesOf, plainText, type ShownResult } from '@shared/journal';
import type { Win } from '../campaign/game';
import { namesAnyOf } from '../campaign/lines';

/** A foe taken out, a point of experience, or a roll. */
export function winIn({ kind, title, lines }: ShownResult, party: ReadonlySet<string>): Win | null {
  const outcomes = outcomesOf({ kind, lines }).map(({ text }) => text);
  const fallen = outcomes.find((text) => plainText(text.slice(1)).startsWith(' is taken out'));
  if (fallen)
    return namesAnyOf(fallen, party) ? null : { words: `${plainText(fallen.slice(0, 1))} was taken out` };
  if (!namesAnyOf(title.slice(0, 1), party)) return null;
  const [name, said] = [plainText(title.slice(0, 1)), outcomes.map(plainText)];
  if (kind === 'character' && plainText(title.slice(1)).startsWith(' learns from'))
    return { words: `${name} learned: ${said[0]}` };
  const won = said.some((each) =>
    ['Success', 'The spell takes hold', `${name} wins`].some((start) => each.startsWith(start)),
  );
  return kind === 'roll' && won ? { words: `${plainText(title)}, with success`, slight: true } : null;
}

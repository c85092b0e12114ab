import { cardName, isPip, rankOf } from '@shared/cards';
import type { Line, Span } from '@shared/journal';
import { asRead, type Verdict } from '@shared/table';
import { fromSheets, outcome, say, strong, who, working } from '../campaign/lines';
import type { Action, Contender } from './state';

/** All that is known of a side's total so far. */
export function totalOf({ base, played, modifiers }: Contender): number {
  return modifiers.reduce((sum, term) => sum + term.value, (base.value ?? 0) + (played?.value ?? 0));
}

export function isComplete(side: Contender): boolean {
  return side.base.value !== null && (side.source === 'none' || side.played !== null);
}

/** The side whose card the action is waiting for. */
export function chooserOf(action: Action): 0 | 1 {
  return action.sides[0].source === 'hand' && !action.sides[0].played ? 0 : 1;
}

/** No card was turned on either side, so the outcome was never in doubt. */
export function isSure({ sides }: Action): boolean {
  return sides.every(({ base, played }) => !base.card && !played);
}

/** Above zero when the one who acts has won. */
export function marginOf({ sides: [actor, opposition] }: Action): number {
  return totalOf(actor) - totalOf(opposition);
}

/** "Earth 8 + 2 of Cups − Rising tide 3" */
export function sumText(side: Contender): string {
  const { base, modifiers } = side;
  return [
    `${base.label} ${base.value ?? '(to be drawn)'}`,
    ...(side.source === 'none' ? [] : [`+ ${cardText(side)}`]),
    ...modifiers.map(({ label, value }) => `${value < 0 ? '−' : '+'} ${label} ${Math.abs(value)}`),
  ].join(' ');
}

/** "Private statistics + 2 of Cups" */
export function outwardSumText(side: Contender): string {
  return side.source === 'none' ? 'Private statistics' : `Private statistics + ${cardText(side)}`;
}

function cardText({ played }: Contender): string {
  if (!played) return 'a card';
  const { id } = asRead(played.card);
  return isPip(id) && rankOf(id) > 1 ? cardName(id) : `${cardName(id)} (${played.value})`;
}

export function nameOf(side: Contender): Span {
  return side.character === null ? side.name : who({ id: side.character, name: side.name });
}

function sumLine(lead: Span[], side: Contender): Line {
  const { base, source, modifiers, character } = side;
  const total = strong(String(totalOf(side)).replace('-', '−'));
  const bare = source === 'none' && modifiers.length === 0;
  return fromSheets(
    [character],
    bare
      ? working`${lead}${base.label} ${strong(totalOf(side))}`
      : working`${lead}${sumText(side)} = ${total}`,
    say`${lead}${outwardSumText(side)} = ${total}`,
  );
}

export function verdictOf(action: Action): Verdict {
  const margin = marginOf(action);
  if (margin === 0) return { text: 'A tie', detail: 'Nothing changes.', tone: 'plain' };
  return margin > 0
    ? { text: `Won by ${margin}`, tone: 'good' }
    : { text: `Lost by ${-margin}`, tone: 'bad' };
}

export function reckoning(action: Action): Line[] {
  const [actor, opposition] = action.sides;
  const { text, detail } = verdictOf(action);
  return [
    sumLine([], actor),
    sumLine(say`against ${opposition.name ? say`${nameOf(opposition)}: ` : ''}`, opposition),
    outcome`${strong(`${text}.`)}${detail ? ` ${detail}` : ''}`,
  ];
}

import type { CommandOf } from '@shared/exalted-fate/commands';
import type { Sheet } from '@shared/exalted-fate/sheet';
import type { PowerView } from '@shared/exalted-fate/views';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import type { Price } from './prices';
import type { Character, Effect, ExaltedPlay } from './state';

/** Something that an Anima or a school gives. Those with a `power` are used by themselves, outside a roll. */
export interface Ability {
  name: string;
  does: string;
  known: (sheet: Sheet) => boolean;
  power?: Power;
}

export interface Power extends Pick<PowerView, 'id'>, Partial<Pick<PowerView, 'asks' | 'placing'>> {
  price: Price;
  /** The effect that it begins, which cannot be had twice over. */
  begins?: Effect['kind'];
  /** Everyone sees it paid for, but only its user's seat and the GM read what it does. */
  secret?: true;
  /** What the player must be told before using it. */
  warning?: (character: Character) => string | null;
  /** Follows the payment. */
  use: (play: ExaltedPlay, character: Character, command: CommandOf<'use-power'>) => Line[];
}

export function mustKnow(sheet: Sheet, { name, known }: Ability): void {
  if (!known(sheet)) refuse('not-known', `${sheet.name} has not learnt ${name}.`);
}

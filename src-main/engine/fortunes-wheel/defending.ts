import { ELEMENT_NAMES, type Element } from '@shared/cards';
import type { Stance } from '@shared/fortunes-wheel/attempts';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { refuse } from '@shared/outcome';
import { isBeaten } from './damage';
import { heldCharacter } from './lookup';
import { defendingSide } from './sides';
import { defenderIn } from './stances';
import type { Action, FortunesPlay } from './state';
import { chooserOf } from './totals';

/** How the defender stands. `fixed` is the Element that a spell or a sacrifice leaves them no choice of. */
export function defenceIn({
  attempt,
  sides: [, side],
}: Action): { stance: Stance; against: Element; fixed?: Element } | null {
  const named = defenderIn(attempt);
  if (!named || !side.element) return null;
  const fixed =
    attempt.type === 'cast' || ('sacrifice' in attempt && attempt.sacrifice) ? side.element : undefined;
  const { character, skill, facet, edges, ignoring, modifier, card } = side.stance ?? named;
  const stance = { character, element: side.element, skill, facet, edges, ignoring, modifier, card };
  return { stance, against: fixed ?? named.element, fixed };
}

/** The defender changes how they will resist. The action then goes on waiting for their card. */
export function defend(play: FortunesPlay, { type, ...stance }: CommandOf<'defend'>): void {
  const { action } = play.game;
  const defence = action?.stage === 'choosing' && chooserOf(action) === 1 && defenceIn(action);
  const { id, name } = heldCharacter(play, stance.character);
  if (!defence || defence.stance.character !== id)
    refuse('not-choosing', `${name} has no attack to ${type} against.`);
  if (defence.fixed && stance.element !== defence.fixed)
    refuse('fixed-element', `Only ${ELEMENT_NAMES[defence.fixed]} can resist this.`);
  const [actor, before] = action.sides;
  const side = defendingSide(play.campaign, actor, stance);
  const base = side.element === before.element ? before.base : side.base;
  play.label = `Change how ${name} resists`;
  play.emit({ type: 'side-changed', side: 1, changes: { ...side, base, stance, undecided: true } });
}

export function rememberDefence(play: FortunesPlay, action: Action): void {
  const defence = defenceIn(action);
  if (defence && defence.stance.character !== action.sides[0].character && !isBeaten(play.game, action))
    play.emit({ type: 'defended', against: defence.against, stance: defence.stance });
}

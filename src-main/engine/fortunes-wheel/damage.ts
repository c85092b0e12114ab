import type { Element } from '@shared/cards';
import type { Harm } from '@shared/fortunes-wheel/attempts';
import { byElement, type ByElement, type Character } from '@shared/fortunes-wheel/sheets';
import type { Line } from '@shared/journal';
import { counted } from '@shared/words';
import { consequence, who } from '../campaign/lines';
import { changeEnergy, isIncapacitated } from './elements';
import { pay } from './fortune';
import { characterIn, itemIn } from './lookup';
import type { Action, FortunesPlay, FortunesState } from './state';
import { marginOf } from './totals';

interface Blow {
  character: Character;
  harm: Harm;
  used: Element;
  damage: number;
  mostShrugged: number;
}

/** House rule: opposition that is already incapacitated or broken deals no damage, and beating it earns nothing. */
export function isBeaten(state: FortunesState, { sides: [, { character, item }] }: Action): boolean {
  if (item) return itemIn(state, item).properties.earth.now === 0;
  return character !== null && isIncapacitated(characterIn(state, character));
}

/** What the character who lost is facing. House rule: a spell that fails does not hurt its caster unless the table says so. */
export function blowOf(state: FortunesState, action: Action, chosen?: Harm): Blow | null {
  const { type } = action.attempt;
  const margin = marginOf(action);
  const loser = action.sides[margin > 0 ? 1 : 0];
  if (margin === 0 || type === 'heal' || type === 'work' || !loser.character || !loser.element) return null;
  if (margin < 0 && isBeaten(state, action)) return null;
  const character = characterIn(state, loser.character);
  const damage = Math.abs(margin);
  const harm = chosen ?? (type === 'cast' && margin < 0 ? 'none' : action.harm);
  return {
    character,
    harm,
    used: loser.element,
    damage,
    mostShrugged: isIncapacitated(character) ? 0 : Math.min(damage, character.fortune?.points ?? 0),
  };
}

export function canShrug(blow: Blow | null): blow is Blow {
  return blow !== null && blow.harm !== 'none' && blow.mostShrugged > 0;
}

/** An Element that is not drawn yet, or is already at 0, asks for nothing. */
export function leastToStand({ character, damage }: Blow): ByElement<number> {
  return byElement((element) => {
    const energy = character.elements[element]?.energy ?? 0;
    return energy > 0 ? Math.max(0, damage - energy + 1) : 0;
  });
}

export function elementHit({ harm, used }: Blow): Element | null {
  return harm === 'none' ? null : harm === 'used' ? used : harm;
}

/** Shrugging costs one Fortune a point. */
export function takeBlow(play: FortunesPlay, blow: Blow, element: Element, shrugged: number): Line[] {
  const { character, damage } = blow;
  const taken = changeEnergy(play, character, element, shrugged - damage);
  if (shrugged === 0) return taken;
  return [
    consequence`${who(character)} shrugs off ${shrugged} of ${counted(damage, 'point')} of damage.`,
    ...pay(play, character, shrugged, 'Shrugged off damage'),
    ...taken,
  ];
}

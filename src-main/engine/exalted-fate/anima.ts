import type { Circumstance } from '@shared/exalted-fate/rolls';
import { DRAGON_ELEMENTS, ELEMENT_TERMS, type DragonElement, type Trait } from '@shared/exalted-fate/terms';
import { refuse } from '@shared/outcome';
import { outcome } from '../campaign/lines';
import type { Ability } from './ability';
import { begin } from './effects';
import type { Part } from './parts';
import type { Character, Shift } from './state';
import { downAs } from './traits';

const ANIMA_COST = 5;
const ANIMA_MARGIN = 5;
const AIR_LEAP = 5;

export const ANIMA_POWERS = DRAGON_ELEMENTS.map((element): Ability => {
  const name = `${ELEMENT_TERMS[element].name} Anima`;
  const does = `For the scene: ${ELEMENT_TERMS[element].anima.replace(/^./, (first) => first.toLowerCase())}`;
  return {
    name,
    does,
    known: (sheet) => sheet.element === element,
    power: {
      id: 'anima',
      price: { essence: ANIMA_COST },
      begins: 'anima',
      use(play, character) {
        begin(play, character, { kind: 'anima', name, until: 'scene', element });
        return [outcome`${does}`];
      },
    },
  };
});

/** It does nothing for someone who is taken out. */
export function hasAnima(character: Character | null, element: DragonElement): boolean {
  if (!character || downAs(character)) return false;
  return character.effects.some((effect) => effect.kind === 'anima' && effect.element === element);
}

export function leapPart(character: Character, trait: Trait): Part {
  mustHaveAnima(character, 'air');
  if (trait !== 'body') refuse('wrong-trait', 'A soaring leap is a Body roll.');
  return { name: 'Soaring leap', times: AIR_LEAP };
}

export function woodPart(character: Character, die: 'scarlet' | 'bonus'): Part {
  mustHaveAnima(character, 'wood');
  return { name: 'Wood Anima', [die]: 1, price: { use: 'wood' } };
}

/** Earth and Fire change the margin once the winner is known, and never who won. */
export function animaShifts(
  winner: Character | null,
  loser: Character | null,
  circumstances: Circumstance[],
  harm: Trait | null,
): Shift[] {
  const shift = (applies: boolean, name: string, amount: number, more?: Partial<Shift>): Shift[] =>
    applies ? [{ name, amount, ...more }] : [];
  const ablaze = (character: Character | null): boolean =>
    circumstances.includes('close-combat') && hasAnima(character, 'fire');
  const physical = harm === 'body' || circumstances.includes('being-moved');
  return [
    ...shift(ablaze(winner), 'Fire Anima', ANIMA_MARGIN),
    ...shift(ablaze(loser), 'Fire Anima', -ANIMA_MARGIN, { onlyNarrows: true }),
    ...shift(hasAnima(loser, 'earth') && physical, 'Earth Anima', -ANIMA_MARGIN),
    ...shift(hasAnima(loser, 'fire') && circumstances.includes('magical-fire'), 'Fire Anima', -ANIMA_MARGIN),
  ];
}

export function circumstancesThatMatter(characters: Character[]): Circumstance[] {
  const any = (element: DragonElement): boolean =>
    characters.some((character) => hasAnima(character, element));
  return [
    ...(any('fire') ? (['close-combat', 'magical-fire'] as const) : []),
    ...(any('earth') ? (['being-moved'] as const) : []),
  ];
}

function mustHaveAnima(character: Character, element: DragonElement): void {
  if (!hasAnima(character, element)) {
    refuse(
      'no-anima',
      `${character.sheet.name} must first use the ${ELEMENT_TERMS[element].name} Anima this scene.`,
    );
  }
}

import type { Sheet } from '@shared/exalted-fate/sheet';
import { TRAIT_TERMS, type Trait } from '@shared/exalted-fate/terms';
import { refuse } from '@shared/outcome';
import type { Part } from './parts';
import type { Character } from './state';

/** "3d", "3d+1" */
export function rating(sheet: Pick<Sheet, 'traits' | 'pips'>, trait: Trait): string {
  return `${sheet.traits[trait]}d${sheet.pips[trait] > 0 ? `+${sheet.pips[trait]}` : ''}`;
}

/** House rule: a Trait with more stress than dice counts as zero. */
export function isTakenOut({ sheet, stress }: Character, trait: Trait): boolean {
  return stress[trait] > sheet.traits[trait];
}

function mustStand(character: Character, trait: Trait): void {
  if (!isTakenOut(character, trait)) return;
  const { name, atZero } = TRAIT_TERMS[trait];
  refuse(
    'taken-out',
    `${character.sheet.name} is ${atZero}: ${name} gives no Scarlet dice until some stress clears.`,
  );
}

export function traitParts(character: Character, trait: Trait): Part[] {
  mustStand(character, trait);
  const { sheet, stress } = character;
  const own = { scarlet: sheet.traits[trait], plus: sheet.pips[trait] };
  const doubled = trait === 'mind' && character.effects.some(({ kind }) => kind === 'words-of-power');
  return [
    { name: TRAIT_TERMS[trait].name, ...own },
    ...(doubled ? [{ name: 'Words of Power', ...own }] : []),
    ...(stress[trait] > 0 ? [{ name: 'Stress', penalty: stress[trait] }] : []),
  ];
}

/** House rule: a helper's Scarlet dice become bonus dice. */
export function helperPart(helper: Character, trait: Trait): Part {
  mustStand(helper, trait);
  return {
    name: `${helper.sheet.name} helps with ${TRAIT_TERMS[trait].name}`,
    bonus: helper.sheet.traits[trait],
  };
}

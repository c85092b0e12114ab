import type { Sheet } from '@shared/exalted-fate/sheet';
import { TRAIT_TERMS, TRAITS, type Trait } from '@shared/exalted-fate/terms';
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

export function wouldTakeOut(character: Character, trait: Trait, more: number): boolean {
  return isTakenOut(
    { ...character, stress: { ...character.stress, [trait]: character.stress[trait] + more } },
    trait,
  );
}

/** "unresponsive", while any Trait is at zero. */
export function downAs(character: Character): string | null {
  const trait = TRAITS.find((each) => isTakenOut(character, each));
  return trait ? TRAIT_TERMS[trait].atZero : null;
}

/** Of the stress that would take out their most hard-pressed Trait, the share that has yet to come. */
export function shareLeft({ sheet, stress }: Character): number {
  return Math.max(Math.min(...TRAITS.map((trait) => 1 - stress[trait] / (sheet.traits[trait] + 1))), 0);
}

/** House rule: with any Trait at zero, a character takes no action and helps nobody. */
export function mustStand(character: Character): void {
  const down = downAs(character);
  if (down)
    refuse('taken-out', `${character.sheet.name} is ${down}, and can do nothing until some stress clears.`);
}

export function traitParts(character: Character, trait: Trait): Part[] {
  mustStand(character);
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
  mustStand(helper);
  return {
    name: `${helper.sheet.name} helps with ${TRAIT_TERMS[trait].name}`,
    bonus: helper.sheet.traits[trait],
  };
}

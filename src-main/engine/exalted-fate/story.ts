import type { ExaltedCommand } from '@shared/exalted-fate/commands';
import { isPlayers, lineageOf, ORDINARY_TRAITS, sheetSchema, type Sheet } from '@shared/exalted-fate/sheet';
import { TRAIT_TERMS, TRAITS } from '@shared/exalted-fate/terms';
import type { CastMember } from '@shared/notebook';
import type { Character, ExaltedState } from './state';
import { isTakenOut } from './traits';
import { listed } from './wording';

function memberOf(character: Character): CastMember {
  const { id, sheet } = character;
  return {
    id,
    name: sheet.name,
    player: isPlayers(sheet),
    about: lineageOf(sheet),
    hurt: hurtOf(character),
    picture: sheet.portrait,
  };
}

export function cast({ characters }: ExaltedState): CastMember[] {
  return characters.map(memberOf);
}

/** Someone known only by name is ordinary in every way, until their sheet says otherwise. */
export function plainSheet(name: string): Sheet {
  return sheetSchema.parse({ name, chosen: false, player: false, traits: ORDINARY_TRAITS });
}

export function introduce(name: string): ExaltedCommand {
  return { type: 'create-character', sheet: plainSheet(name), count: 1, side: null };
}

export function engaged({ fighters, roll }: ExaltedState): string[] {
  const sides = roll ? [roll.request.actor, roll.request.against] : [];
  const rolling = sides.flatMap((side) => ('sources' in side ? [side, ...side.sources] : []));
  return [
    ...fighters.map(({ id }) => id),
    ...rolling.flatMap((each) => ('character' in each ? each.character : [])),
  ];
}

/** "incapacitated, 1 Mind stress" */
export function hurtOf(character: Character): string {
  return listed(
    TRAITS.map((trait) => {
      const { name, atZero } = TRAIT_TERMS[trait];
      const stress = character.stress[trait];
      return isTakenOut(character, trait) ? atZero : stress > 0 && `${stress} ${name} stress`;
    }),
  );
}

import type { ExaltedCommand } from '@shared/exalted-fate/commands';
import { isPlayers, lineageOf, ORDINARY_TRAITS, sheetSchema } from '@shared/exalted-fate/sheet';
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
export function introduce(name: string): ExaltedCommand {
  const sheet = sheetSchema.parse({ name, chosen: false, player: false, traits: ORDINARY_TRAITS });
  return { type: 'create-character', sheet, count: 1, side: null };
}

/** "incapacitated, 1 Mind stress" */
function hurtOf(character: Character): string {
  return listed(
    TRAITS.map((trait) => {
      const { name, atZero } = TRAIT_TERMS[trait];
      const stress = character.stress[trait];
      return isTakenOut(character, trait) ? atZero : stress > 0 && `${stress} ${name} stress`;
    }),
  );
}

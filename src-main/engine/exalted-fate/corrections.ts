import type { CommandOf } from '@shared/exalted-fate/commands';
import { TRAITS, USES } from '@shared/exalted-fate/terms';
import { say } from '../campaign/lines';
import { setExperience } from './experience';
import { setEssence, setFate } from './prices';
import type { Character, ExaltedPlay } from './state';
import { setStress } from './stress';
import { LIMITED, usesOf } from './uses';
import { changed } from './wording';

/** The table has the last word on every number. */
export function correct(play: ExaltedPlay, character: Character, to: CommandOf<'correct'>): void {
  const lines = [
    ...setFate(play, character, to.fate ?? character.fate),
    ...setEssence(play, character, to.essence ?? character.essence),
    ...TRAITS.flatMap((trait) =>
      setStress(play, character, trait, to.stress[trait] ?? character.stress[trait]),
    ),
    ...setExperience(play, character, to.experience ?? character.experience.length, {
      text: 'Granted by the table',
    }),
    ...USES.flatMap((use) => {
      const [before, count] = [usesOf(character, use), to.uses[use]];
      if (count === undefined || count === before) return [];
      play.emit({ type: 'uses-set', character: character.id, use, count });
      return changed(character, `uses of ${LIMITED[use].name}`, before, count);
    }),
  ];
  if (lines.length > 0) play.record({ kind: 'change', title: say`Corrected by hand`, lines });
}

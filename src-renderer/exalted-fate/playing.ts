import { TRAIT_TERMS } from '@shared/exalted-fate/terms';
import type { CharacterView } from '@shared/exalted-fate/views';
import type { Playing } from '../campaign/game-table';

export function playingAs({ id, sheet, traits, essence, fate }: CharacterView): Playing {
  const figures = traits.map(({ trait, rating, stress, takenOut }) => {
    const harm = takenOut ? ', taken out' : stress > 0 ? `, ${stress} stress` : '';
    return `${TRAIT_TERMS[trait].name} ${rating}${harm}`;
  });
  return { id, name: sheet.name, points: `Essence ${essence} · FATE ${fate}`, figures: figures.join(' · ') };
}

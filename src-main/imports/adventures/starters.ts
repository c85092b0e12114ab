import exaltedFate from '@resources/adventures/exalted-fate.md?raw';
import fortunesWheel from '@resources/adventures/fortunes-wheel.md?raw';
import type { Adventure } from '@shared/adventure/model';
import type { GameId } from '@shared/games';
import { readAdventure } from './read-adventure';

export const STARTER_FILES: Record<GameId, string> = {
  'fortunes-wheel': fortunesWheel,
  'exalted-fate': exaltedFate,
};

export function starterFor(game: GameId): Adventure {
  const { adventure, mistakes } = readAdventure(STARTER_FILES[game]);
  if (!adventure) throw new Error(`The starter adventure has mistakes: ${JSON.stringify(mistakes)}`);
  return adventure;
}

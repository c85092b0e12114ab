import type { GameId } from '@shared/games';
import type { Game } from './campaign/game';
import { exaltedFate } from './exalted-fate/game';
import { fortunesWheel } from './fortunes-wheel/game';

export const RULES: Record<GameId, Game> = {
  'fortunes-wheel': fortunesWheel,
  'exalted-fate': exaltedFate,
};

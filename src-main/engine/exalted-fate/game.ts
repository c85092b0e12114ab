import { z } from 'zod';
import type { Game } from '../campaign/game';

export const exaltedFate: Game = {
  options: [],
  commands: z.never(),
  queries: z.never(),
  start: () => ({}),
  decide: () => undefined,
  apply: () => undefined,
  view: () => ({}),
  answer: () => null,
  centre: () => ({ kind: 'empty' }),
  cast: () => [],
  clearTable: () => undefined,
  endScene: () => undefined,
};

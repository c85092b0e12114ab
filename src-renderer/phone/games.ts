import type { Component } from 'svelte';
import type { GameId } from '@shared/games';
import type { GameProps } from '../campaign/game-table';

export interface LoadedGame {
  Root: Component<GameProps>;
  rules: string;
}

const PARTS = {
  'fortunes-wheel': () =>
    Promise.all([
      import('../fortunes-wheel/FortunesWheel.svelte'),
      import('../../docs/rules/fortunes-wheel.md?raw'),
    ]),
  'exalted-fate': () =>
    Promise.all([
      import('../exalted-fate/ExaltedFate.svelte'),
      import('../../docs/rules/exalted-fate.md?raw'),
    ]),
} satisfies Record<GameId, unknown>;

/** A phone fetches only the game that is being played. */
export async function loadGame(id: GameId): Promise<LoadedGame> {
  const [root, rules] = await PARTS[id]();
  return { Root: root.default, rules: rules.default };
}

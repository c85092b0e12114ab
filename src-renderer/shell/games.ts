import type { Component } from 'svelte';
import type { GameId } from '@shared/games';
import exaltedFateRules from '../../docs/rules/exalted-fate.md?raw';
import fortunesWheelRules from '../../docs/rules/fortunes-wheel.md?raw';
import type { GameProps } from '../campaign/game-table';
import ExaltedFate from '../exalted-fate/ExaltedFate.svelte';
import FortunesWheel from '../fortunes-wheel/FortunesWheel.svelte';

/** Each game's root component, and its page of the manual, which is also the app's rules reference. */
export const SCREENS: Record<GameId, { Root: Component<GameProps>; rules: string }> = {
  'fortunes-wheel': { Root: FortunesWheel, rules: fortunesWheelRules },
  'exalted-fate': { Root: ExaltedFate, rules: exaltedFateRules },
};

import type { Component } from 'svelte';
import type { GameId } from '@shared/games';
import exaltedFateRules from '../docs/rules/exalted-fate.md?raw';
import fortunesWheelRules from '../docs/rules/fortunes-wheel.md?raw';

/**
 * Each game's root component, and its page of the manual, which is also the app's rules reference. The components
 * are most of the app's code, so a launch loads only the one that it shows.
 */
export const SCREENS: Record<GameId, { load: () => Promise<{ default: Component }>; rules: string }> = {
  'fortunes-wheel': {
    load: () => import('./fortunes-wheel/FortunesWheel.svelte'),
    rules: fortunesWheelRules,
  },
  'exalted-fate': { load: () => import('./exalted-fate/ExaltedFate.svelte'), rules: exaltedFateRules },
};

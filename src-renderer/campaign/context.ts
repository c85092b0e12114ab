import { createContext } from 'svelte';
import type { GameTable } from './game-table';
import type { OpenCampaign } from './open-campaign.svelte';

const [get, set] = createContext<{ campaign: OpenCampaign; rules: string }>();

export function provideCampaign(campaign: OpenCampaign, rules: string): void {
  set({ campaign, rules });
}

export function useCampaign(): OpenCampaign {
  return get().campaign;
}

/** The game's page of the manual, as Markdown. */
export function useRules(): string {
  return get().rules;
}

/** For a game's own components, which are only ever mounted in a campaign of that game. */
export function useGameTable<Command, View, Query = never, Answer = never>(): GameTable<
  Command,
  View,
  Query,
  Answer
> {
  return useCampaign() as GameTable<Command, View, Query, Answer>;
}

import type { Seat } from '../seats';
import type { CampaignState } from '../state';
import { runsAdventure } from './access';

/** All that is written in the adventure, for its GM's search. Anyone else finds only what play has put in the journal. */
export function preparedWords(campaign: CampaignState, seat: Seat): { name: string; text: string }[] {
  if (!campaign.adventure || !runsAdventure(campaign, seat)) return [];
  const { title, blurb, backstory, truth, goal, notes, parts } = campaign.adventure.text;
  return [
    [title, truth, notes, backstory, goal, blurb],
    ...parts.map((part) => [
      part.name,
      part.role,
      part.notes,
      part.tip,
      part.text,
      ...part.choices.map(({ label }) => label),
      ...part.statistics.map(({ label, value }) => `${label}: ${value}`),
    ]),
  ].map((words) => ({ name: words[0] ?? '', text: words.filter(Boolean).join(' · ') }));
}

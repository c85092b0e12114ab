import type { Component } from 'svelte';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';
import CardsPart from './CardsPart.svelte';
import GeneratorsPart from './generators/GeneratorsPart.svelte';
import MysteriesPart from './mysteries/MysteriesPart.svelte';
import TablesPage from './tables/TablesPage.svelte';

interface Part {
  id: string;
  name: string;
  Content: Component;
}

/** The parts of the Oracles page, in order. Each scrolls by itself, and the palette has a way to each. */
export const PARTS: [Part, ...Part[]] = [
  { id: 'cards', name: 'Cards', Content: CardsPart },
  { id: 'generators', name: 'Strangers and more', Content: GeneratorsPart },
  { id: 'mysteries', name: 'Mysteries', Content: MysteriesPart },
  { id: 'tables', name: 'Tables', Content: TablesPage },
];

const DRAFT = 'oracles-part';

export function partShown({ drafts }: OpenCampaign): Part {
  return PARTS.find(({ id }) => id === drafts.text(DRAFT)) ?? PARTS[0];
}

export function showPart(campaign: OpenCampaign, id: string): void {
  campaign.drafts.set(DRAFT, id);
  campaign.page = 'oracles';
}

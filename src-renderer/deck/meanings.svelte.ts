import { onDestroy, untrack } from 'svelte';
import type { Card } from '@shared/cards';
import { meaningOf, type Meaning } from '@shared/meanings';
import type { OwnMeanings } from '@shared/own-cards';
import { invoke } from '../campaign/ipc';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';

let own: OwnMeanings = $state.raw({});

/** The player's meaning where the open campaign has one, and otherwise the standard one. */
export function meaningHere(card: Card): Meaning {
  return meaningOf(card, own);
}

export function ownMeanings(): OwnMeanings {
  return own;
}

/** Fetches the campaign's meanings whenever they change. Call it while the campaign's screen starts. */
export function followMeanings(campaign: OpenCampaign): void {
  const version = $derived(campaign.view.meaningsVersion);
  let shown = campaign.view.meaningsVersion;
  onDestroy(() => (own = {}));
  $effect(() => {
    let wanted = true;
    if (version !== shown) untrack(() => void campaign.journal.refresh());
    shown = version;
    void invoke('import:kept-meanings', { campaign: campaign.id }).then((kept) => {
      if (wanted && kept.ok) own = kept.value;
    });
    return () => (wanted = false);
  });
}

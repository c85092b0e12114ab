import { createContext } from 'svelte';
import type { Adventure } from '@shared/adventure/model';
import type { KnownAdventure } from '@shared/adventure/views';
import { invoke } from '../campaign/ipc';
import { live } from '../campaign/live.svelte';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';

/** The adventure's text, which is fetched only when the view says that it has changed. */
interface Reading {
  readonly known: KnownAdventure | null;
  /** All of it, while the GM is in their seat. */
  readonly whole: Adventure | null;
}

const [get, set] = createContext<Reading>();

export const useReading = get;

export function provideReading(campaign: OpenCampaign): void {
  // Leaving the cast frees a ready-made character, without the adventure changing.
  const version = $derived(
    campaign.view.adventure && `${campaign.view.adventure.version} ${campaign.view.notebook.cast.length}`,
  );
  const text = $derived(campaign.view.adventure?.gm?.text);
  const known = live(() => (version ? invoke('adventure:known', { campaign: campaign.id }) : null));
  const whole = live(() =>
    text ? invoke('adventure:read', { campaign: campaign.id, warned: false }) : null,
  );
  set({
    get known() {
      return version && known.current?.ok ? known.current.value : null;
    },
    get whole() {
      return text && whole.current?.ok ? whole.current.value.adventure : null;
    },
  });
}

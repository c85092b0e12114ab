import type { GeneratorId } from '@shared/generators';
import { useCampaign } from './context';
import { request } from './ipc';
import { live } from './live.svelte';

/** A name in the campaign's flavour, for a form whose own is left empty. Call it while a component starts. */
export function suggestedName(generator: () => GeneratorId): { readonly current: string | null | undefined } {
  const { id: campaign } = useCampaign();
  return live(() => request('shelf:suggest-name', { campaign, generator: generator() }));
}

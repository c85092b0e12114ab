import type { GeneratorId } from '@shared/generators';
import { useCampaign } from './context';
import { invoke } from './ipc';
import { live } from './live.svelte';

/** A name in the campaign's flavour, for a form whose own is left empty. Call it while a component starts. */
export function suggestedName(generator: () => GeneratorId): { readonly current: string | null | undefined } {
  const { id: campaign } = useCampaign();
  // A phone cannot reach the shelf, and goes without.
  return live(async () => {
    const name = await invoke('shelf:suggest-name', { campaign, generator: generator() });
    return name.ok ? name.value : null;
  });
}

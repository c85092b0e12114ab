import { untrack } from 'svelte';
import type { Outline } from '@shared/journal';
import type { WordCounts } from '@shared/revising';
import { request } from '../campaign/ipc';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';

/** What the outline, the manuscript and the status bar share. Make it while a component starts. */
export class Contents {
  outline: Outline = $state.raw([]);
  words: WordCounts | null = $state.raw(null);
  /** The first entry in view, or the caret's, by its order. */
  order = $state(Infinity);
  /** Hides everything but the words. */
  focus = $state(false);
  readonly scene = $derived(this.outline.findLast(({ order }) => order <= this.order));

  constructor(private readonly campaign: OpenCampaign) {
    const shown = $derived(campaign.page === 'write');
    // Every scene is read again only when entries have come, gone or moved. Typing recounts its own scene.
    $effect(() => {
      if (shown && campaign.journal.shape >= 0) void this.read();
    });
    $effect(() => {
      if (shown && campaign.journal.version >= 0) untrack(() => void this.recount());
    });
  }

  toggleFocus(): void {
    this.focus = !this.focus;
  }

  async read(): Promise<void> {
    const campaign = this.campaign.id;
    this.outline = (await request('journal:outline', { campaign })) ?? this.outline;
    this.words = (await request('journal:words', { campaign })) ?? this.words;
  }

  private async recount(): Promise<void> {
    if (!this.words) return;
    const { id: campaign, journal } = this.campaign;
    const onPage = journal.entries.filter(({ kind }) => kind === 'scene').map(({ id }) => id);
    const words = await request('journal:words', {
      campaign,
      scenes: onPage.concat(this.scene?.entry ?? []),
    });
    if (words) this.words = { ...words, scenes: { ...this.words.scenes, ...words.scenes } };
  }
}

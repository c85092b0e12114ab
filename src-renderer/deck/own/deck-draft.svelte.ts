import { SvelteMap } from 'svelte/reactivity';
import { CARD_IDS, cardName, suitOf, type CardId } from '@shared/cards';
import { Refused, unwrap } from '@shared/outcome';
import type { Art } from '@shared/own-cards';
import { invoke } from '../../campaign/ipc';
import { webpOf } from '../../ui/shrink-picture';
import { cardFace, FULL_WIDTH, PREVIEW_WIDTH } from './card-face';
import { matchFiles, USUAL_NUMBERING, type Match, type Numbering } from './file-names';
import { bestOf } from './placing';
import { picturesAmong, type Source } from './sources';

type Fresh = { name: string; source: Source; face: OffscreenCanvas; pixels: number };

/** One that has just been chosen, or one that the campaign already keeps. */
export type Picture = Fresh | { name: string; stored: string };

/** What was chosen at one time. A file that could not be read has no picture, but still counts in the numbering. */
type Batch = { path: string; picture: Fresh | null }[];

/** A deck being put together. Nothing reaches the campaign until `keep`. */
export class DeckDraft {
  numbering: Numbering = $state.raw(USUAL_NUMBERING);
  skipped: string[] = $state.raw([]);
  problem = $state('');
  progress: { doing: string; done: number; of: number } | null = $state(null);
  private kept: [CardId, Picture][] = $state.raw([]);
  private batches: Batch[] = $state.raw([]);
  /** The player's own choices, which outlast a change of numbering. Null is the standard picture. */
  private readonly fixes = new SvelteMap<CardId, Picture | null>();
  private closed = false;

  private readonly matched = $derived(
    this.batches.map((batch) => {
      const paths = batch.map(({ path }) => path);
      return matchFiles(paths, this.numbering).flatMap((match, index) => {
        const picture = batch[index]?.picture;
        return picture ? [{ picture, match }] : [];
      });
    }),
  );

  readonly cards: Partial<Record<CardId, Picture | null>> = $derived(
    Object.fromEntries([...this.kept, ...this.matched.flatMap((batch) => [...bestOf(batch)]), ...this.fixes]),
  );

  readonly placed = $derived(CARD_IDS.filter((id) => this.cards[id]).length);

  readonly pictures: Picture[] = $derived([
    ...this.matched.flat().map(({ picture }) => picture),
    ...this.kept.map(([, picture]) => picture),
  ]);

  /** The new pictures that are on no card, those that nothing is known of first. */
  readonly spare = $derived.by(() => {
    const used = Object.values(this.cards);
    return this.matched
      .flat()
      .filter(({ picture }) => !used.includes(picture))
      .toSorted((a, b) => Number(a.match.back || !!a.match.card) - Number(b.match.back || !!b.match.card))
      .map(({ picture, match }) => ({ picture, why: whySpare(match) }));
  });

  /** What the file names left open. */
  readonly doubts = $derived.by(() => {
    const guesses = this.matched.flat().flatMap(({ match }) => (match.by === 'name' ? [] : [match]));
    return {
      suits: guesses.some(({ card, by }) => by === 'run' && card && suitOf(card)),
      justice: guesses.some(({ card }) => card === 'major-8' || card === 'major-11'),
    };
  });

  constructor(art: Art) {
    this.kept = CARD_IDS.flatMap((id) => {
      const stored = art[id];
      return stored ? [[id, { name: `Your ${cardName(id).replace(/^The /, '')}`, stored }]] : [];
    });
  }

  /** With `card`, the first picture goes on that card whatever its name. */
  async add(chosen: Promise<{ path: string; file: File }[]>, card?: CardId): Promise<void> {
    await this.work('Reading', async () => {
      const sources = await picturesAmong(await chosen);
      const skipped: string[] = [];
      const batch: Batch = [];
      await this.each(sources, async (source) => {
        let picture: Fresh | null = null;
        try {
          picture = { name: source.path, source, ...(await cardFace(source, PREVIEW_WIDTH)) };
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
          skipped.push(error.message);
        }
        batch.push({ path: card ? '' : source.path, picture });
      });
      this.skipped = [...this.skipped.filter((message) => !skipped.includes(message)), ...skipped];
      this.batches = [...this.batches, batch];
      for (const id of bestOf(this.matched.at(-1) ?? []).keys()) this.fixes.delete(id);
      if (card && batch[0]?.picture) this.place(card, batch[0].picture);
    });
  }

  place(card: CardId, picture: Picture | null): void {
    this.fixes.set(card, picture);
  }

  swap(one: CardId, other: CardId): void {
    const [first = null, second = null] = [this.cards[one], this.cards[other]];
    this.place(one, second);
    this.place(other, first);
  }

  clear(): void {
    [this.kept, this.batches, this.skipped, this.problem] = [[], [], [], ''];
    this.fixes.clear();
  }

  /** Stores the new pictures with the campaign. Null if that failed or was cancelled. */
  async keep(campaign: string): Promise<Art | null> {
    const art: Art = {};
    const whole = await this.work('Keeping', () =>
      this.each(
        CARD_IDS.filter((id) => this.cards[id]),
        async (id) => {
          const picture = this.cards[id] as Picture;
          if ('stored' in picture) return void (art[id] = picture.stored);
          const bytes = await webpOf((await cardFace(picture.source, FULL_WIDTH)).face);
          art[id] = unwrap(await invoke('campaign:add-picture', { campaign, bytes })).picture;
        },
      ),
    );
    return whole && !this.closed ? art : null;
  }

  close(): void {
    this.closed = true;
  }

  private async work(doing: string, task: () => Promise<void>): Promise<boolean> {
    if (this.progress) return false;
    this.problem = '';
    this.progress = { doing, done: 0, of: 0 };
    try {
      await task();
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.problem = error.message;
      return false;
    } finally {
      this.progress = null;
    }
  }

  /** One at a time, so that only one full-size picture is ever in memory. */
  private async each<T>(items: T[], step: (item: T) => Promise<void>): Promise<void> {
    for (const [done, item] of items.entries()) {
      if (this.closed) return;
      if (this.progress) Object.assign(this.progress, { done, of: items.length });
      await step(item);
    }
  }
}

function whySpare({ back, card }: Match): string {
  if (back) return 'A card back or cover';
  return card ? `Also matches ${cardName(card)}` : 'No card in its name';
}

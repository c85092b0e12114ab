import { z } from 'zod';
import type { Drafts } from '../local/drafts.svelte';

export const WORLD_PARTS = { sheet: 'Sheet', web: 'Web', map: 'Map', timeline: 'Timeline' } as const;
export type WorldPart = keyof typeof WORLD_PARTS;

const partSchema = z.enum(Object.keys(WORLD_PARTS) as WorldPart[]);

/** Where the World page is open. It is kept in drafts, so it outlasts a restart. */
export class WorldPlace {
  /** The journal has the right-hand column, in place of the chosen subject's page. */
  showsJournal = $state(false);

  constructor(private readonly drafts: Drafts) {}

  /** The Story page of earlier versions is now the Timeline. */
  get part(): WorldPart {
    return (
      this.drafts.get('world-part', partSchema) ??
      (this.drafts.text('page') === 'story' ? 'timeline' : 'sheet')
    );
  }

  set part(part: WorldPart) {
    this.drafts.set('world-part', part);
  }

  /** The id that the player last chose, which may have gone since. */
  get chosen(): string | undefined {
    return this.drafts.text('world-subject');
  }

  choose(id: string | undefined): void {
    this.drafts.set('world-subject', id);
    this.showsJournal = id === undefined;
  }
}

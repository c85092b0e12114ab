import type { Adventure, Part } from '@shared/adventure/model';

/** How far play has come. Parts are named by id, and one that has since been edited out is passed over. */
export interface Progress {
  /** 0 until the adventure begins. */
  scene: number;
  /** In order. */
  reached: string[];
  /** The character, topic or map that a part became. */
  subjects: Record<string, string>;
  goal: string | null;
  location: string | null;
  /** Passages and events whose choices are still to be taken, the newest last. */
  open: string[];
  latest: string[];
  /** New whenever `latest` is. */
  step: string;
  ending: Part['ending'];
}

/** Never changed in place, so copies of the campaign share it. */
export interface Prepared {
  readonly text: Adventure;
  readonly textVersion: string;
  readonly version: string;
  readonly progress: Progress;
}

/** A part that has not changed is written as its id, so that saving one word does not copy the book. */
export type Revision = Omit<Adventure, 'parts'> & { parts: (Part | string)[] };

export type AdventureEvent =
  | { type: 'adventure-set'; text: Revision; version: string; afresh: boolean }
  | { type: 'adventure-advanced'; change: Partial<Progress>; version: string }
  // Only in format 1, which had no shelf.
  | { type: 'adventure-removed' };

/** Stands in `latest` for the backstory, which is no part. */
export const BACKSTORY = '';

const UNSTARTED: Progress = {
  scene: 0,
  reached: [],
  subjects: {},
  goal: null,
  location: null,
  open: [],
  latest: [],
  step: '',
  ending: null,
};

export function preparedAfter(before: Prepared | null, event: AdventureEvent): Prepared | null {
  if (event.type === 'adventure-removed') return null;
  const { version } = event;
  if (event.type === 'adventure-advanced') {
    if (!before) throw new Error('There is no adventure');
    return { ...before, version, progress: { ...before.progress, ...event.change } };
  }
  const parts = event.text.parts.map((part) => {
    const whole = typeof part === 'string' ? partIn(before, part) : part;
    if (!whole) throw new Error('There is no such part');
    return whole;
  });
  const progress = before && !event.afresh ? before.progress : UNSTARTED;
  return { text: { ...event.text, parts }, textVersion: version, version, progress };
}

export function revisionOf(before: Prepared | null, text: Adventure): Revision {
  const same = (part: Part): boolean => JSON.stringify(partIn(before, part.id)) === JSON.stringify(part);
  return { ...text, parts: text.parts.map((part) => (same(part) ? part.id : part)) };
}

export function partIn(prepared: Prepared | null, id: string | null): Part | undefined {
  return prepared?.text.parts.find((part) => part.id === id);
}

export function partsIn(prepared: Prepared, ids: (string | null)[]): Part[] {
  return ids.flatMap((id) => partIn(prepared, id) ?? []);
}

import { z } from 'zod';
import {
  adventureSchema,
  blankPart,
  type Adventure,
  type Part,
  type PartKind,
} from '@shared/adventure/model';
import type { Drafts } from '../../local/drafts.svelte';

/** The prefix makes closing the window wait until this is kept. */
const KEY = 'text:adventure';
const SHELVED = 'text:adventure:';
const EARLIER = 'text:adventure-earlier';
const MOST_EARLIER = 10;

/** It outlasts saving, so that undoing a save never takes the words with it. */
const keptSchema = z.object({ adventure: adventureSchema, saved: z.boolean() });

/** Each adventure on the shelf has a draft of its own, under its id there. */
const keyFor = (shelved?: string): string => (shelved ? SHELVED + shelved : KEY);

export const hasUnsaved = (drafts: Drafts, shelved?: string): boolean =>
  drafts.get(keyFor(shelved), keptSchema)?.saved === false;

export const keptDraft = (drafts: Drafts, shelved?: string): Adventure | undefined =>
  drafts.get(keyFor(shelved), keptSchema)?.adventure;

export const keepDraft = (drafts: Drafts, adventure: Adventure, saved: boolean, shelved?: string): void =>
  drafts.set(keyFor(shelved), { adventure, saved });

export const draftedForShelf = (drafts: Drafts): string[] => drafts.keysUnder(SHELVED);

export const earlierDrafts = (drafts: Drafts): Adventure[] =>
  drafts.get(EARLIER, adventureSchema.array()) ?? [];

/** For words that something else is about to take the place of. The overview offers them again. */
export function setAside(drafts: Drafts, adventure: Adventure): void {
  const others = earlierDrafts(drafts).filter((each) => JSON.stringify(each) !== JSON.stringify(adventure));
  drafts.set(EARLIER, [adventure, ...others].slice(0, MOST_EARLIER));
}

/** When another adventure is imported, the editor should open on that one. */
export function retireDraft(drafts: Drafts, shelved?: string): void {
  const kept = keptDraft(drafts, shelved);
  if (kept) setAside(drafts, kept);
  drafts.set(keyFor(shelved), undefined);
}

export function addPart(adventure: Adventure, kind: PartKind): string {
  const id = crypto.randomUUID();
  adventure.parts.push(blankPart(id, kind));
  return id;
}

/** A choice that led there keeps its words, and shows as a mistake until it leads somewhere else. */
export function removePart(adventure: Adventure, id: string): void {
  adventure.parts = adventure.parts.filter((part) => part.id !== id);
  if (adventure.start === id) adventure.start = '';
  for (const part of adventure.parts) {
    part.brings = part.brings.filter((each) => each !== id);
    part.advances = part.advances.filter(({ clock }) => clock !== id);
    if (part.pin?.map === id) delete part.pin;
    if (part.when.type === 'clock' && part.when.clock === id) part.when = { type: 'hand' };
    for (const choice of part.choices)
      for (const link of ['to', 'if', 'unless'] as const) if (choice[link] === id) choice[link] = '';
  }
}

/** Swaps a part with the one of its kind before it. The order decides what Read on reaches first. */
export function moveUp({ parts }: Adventure, part: Part): void {
  const at = parts.indexOf(part);
  const before = parts.findLastIndex(({ kind }, index) => index < at && kind === part.kind);
  if (before >= 0) parts.splice(before, 0, ...parts.splice(at, 1));
}

export function linksTo(parts: Part[], none: string): { value: string; label: string }[] {
  return [
    { value: '', label: none },
    ...parts.map(({ id, name }) => ({ value: id, label: name || 'Unnamed' })),
  ];
}

import type { Adventure } from '@shared/adventure/model';
import { preparedAfter, type Prepared, type Revision } from './state';

/** An adventure that is not being played. One that has been keeps its place. */
export interface Shelved extends Prepared {
  readonly id: string;
}

interface Adventures {
  adventure: Prepared | null;
  /** The one last saved is first. */
  shelved?: readonly Shelved[];
}

export type ShelfEvent =
  | { type: 'saved'; id: string; text: Revision; version: string }
  | { type: 'put-away'; id: string }
  | { type: 'taken-down'; id: string }
  | { type: 'deleted'; id: string };

export function shelvedAs({ shelved }: Adventures, id: string): Shelved | undefined {
  return shelved?.find((each) => each.id === id);
}

/** With no id, the one that is being played. */
export function textOf(campaign: Adventures, id: string | undefined): Adventure | undefined {
  return (id === undefined ? campaign.adventure : shelvedAs(campaign, id))?.text;
}

export function applyToShelf(campaign: Adventures, event: ShelfEvent): void {
  const { id } = event;
  const before = shelvedAs(campaign, id) ?? null;
  const others = (campaign.shelved ?? []).filter((each) => each.id !== id);
  const top =
    event.type === 'saved'
      ? preparedAfter(before, { ...event, type: 'adventure-set', afresh: false })
      : event.type === 'put-away' && campaign.adventure;
  campaign.shelved = top ? [{ ...top, id }, ...others] : others;
  if (event.type === 'put-away') campaign.adventure = null;
  if (event.type === 'taken-down') campaign.adventure = before;
}

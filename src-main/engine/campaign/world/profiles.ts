import type { Play } from '../play';
import { momentOf } from './presence';
import type { Profile, WorldEvent } from './state';

export function emit(play: Play, event: WorldEvent): void {
  play.emitForCampaign({ type: 'world', event });
}

/** Emits only what differs, and nothing if nothing does. */
export function changeProfile(play: Play, id: string, to: Profile): void {
  const was: Record<string, unknown> = { ...play.campaign.world.profiles[id] };
  const blank = (value: unknown): string => JSON.stringify(value || null).replace(/^\[\]$/, 'null');
  const changed = Object.entries(to).filter(
    ([field, value]) => value !== undefined && blank(value) !== blank(was[field]),
  );
  if (changed.length > 0)
    emit(play, { type: 'profiles-changed', changes: { [id]: Object.fromEntries(changed) } });
}

/** Nobody is told how long it has been a secret, or where it was meanwhile. */
export function beginInTheOpen(play: Play, id: string): void {
  const now = momentOf(play.campaign);
  const { ended, seen } = play.campaign.world.profiles[id] ?? {};
  changeProfile(play, id, { began: now, ended: ended && now, seen: seen && now });
}

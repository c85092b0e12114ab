import { idsIn, type Result } from '@shared/journal';
import { compareMoments, isLoss, type Moment, type Presence } from '@shared/subjects';
import type { CampaignEvent, CampaignState } from '../state';
import type { Profile } from './state';

type Setting = Pick<CampaignState, 'world' | 'session' | 'scene'>;

export function momentOf({ session, scene }: Moment): Moment {
  return { session, scene };
}

/** The party is in every scene until it is said otherwise, and anyone else once they have a part in it. */
export function presenceOf(campaign: Setting, id: string, player: boolean): Presence {
  const { absence, seen, left } = campaign.world.profiles[id] ?? {};
  if (absence) return absence;
  if (isNow(campaign, left)) return 'elsewhere';
  return player || isNow(campaign, seen) ? 'here' : 'elsewhere';
}

/** Away, retired or dead. One who is only elsewhere is still of the party. */
export function isAbsent({ world }: Pick<CampaignState, 'world'>, id: string): boolean {
  return !!world.profiles[id]?.absence;
}

/** Retired or dead, and so not coming back. */
export function isLost({ world }: Pick<CampaignState, 'world'>, id: string): boolean {
  return isLoss(world.profiles[id]?.absence);
}

function isNow(now: Moment, moment: Moment | null | undefined): boolean {
  return !!moment && compareMoments(moment, now) === 0;
}

/**
 * What a step's events show of who is where: whoever enters, acts or is acted on is here, and back if they were
 * away. `engaged` are those whom the game has in play besides.
 */
export function tracesOf(
  campaign: Setting,
  events: CampaignEvent[],
  engaged: string[] = [],
): Record<string, Profile> {
  const changes: Record<string, Profile> = {};
  const change = (id: string, to: Profile): void => void (changes[id] = { ...changes[id], ...to });
  const begin = (id: string): void => {
    if (!campaign.world.profiles[id]?.began) change(id, { began: momentOf(campaign) });
  };
  const here = new Set<string>();
  for (const event of events) {
    if (event.type === 'scene-begun') here.clear();
    else if (event.type === 'recorded' && !event.keeper) {
      for (const id of actorsIn(event.result)) {
        here.add(id);
        if (event.result.kind === 'character') begin(id);
      }
    } else if (event.type === 'notebook') {
      const { event: noted } = event;
      if (noted.type === 'topic-added') begin(noted.topic.id);
      else if (noted.type === 'topic-changed' && noted.change.status)
        change(noted.topic, { ended: noted.change.status === 'open' ? null : momentOf(campaign) });
    }
  }
  for (const id of [...here, ...engaged]) {
    const { absence, seen, left } = campaign.world.profiles[id] ?? {};
    if (absence && absence !== 'away') continue;
    if (absence || left || !isNow(campaign, seen))
      change(id, { seen: momentOf(campaign), left: null, absence: null });
  }
  return changes;
}

function actorsIn({ kind, title }: Result): string[] {
  if (kind !== 'action' && kind !== 'roll' && kind !== 'character') return [];
  return idsIn(title);
}

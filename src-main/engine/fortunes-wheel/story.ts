import { ELEMENT_NAMES, ELEMENTS } from '@shared/cards';
import { AWARDS, type Award } from '@shared/fortunes-wheel/awards';
import type { CheckedCommand } from '@shared/fortunes-wheel/commands';
import { signed, type Character } from '@shared/fortunes-wheel/sheets';
import type { CastMember, Deed } from '@shared/notebook';
import type { Offer } from '../campaign/game';
import { holds, type Seat } from '../campaign/seats';
import type { CampaignState } from '../campaign/state';
import { isAbsent } from '../campaign/world/presence';
import type { FortunesState } from './state';

const AWARDS_FOR: Record<Deed, Award[]> = {
  achieved: ['goal', 'story'],
  failed: ['failed-goal'],
  reintegrated: ['reintegration', 'pivotal-reintegration', 'clever-reintegration'],
};

const KIND_OF = { person: undefined, place: 'place', thing: 'item', force: 'faction' } as const;

function memberOf({ id, name, player, role, nature, portrait, elements }: Character): CastMember {
  const wounds = ELEMENTS.flatMap((element) => {
    const rating = elements[element];
    return rating && rating.energy < rating.score
      ? [`${ELEMENT_NAMES[element]} ${rating.energy} of ${rating.score}`]
      : [];
  });
  return { id, name, player, about: role, hurt: wounds.join(', '), picture: portrait, kind: KIND_OF[nature] };
}

export function cast({ characters }: FortunesState): CastMember[] {
  return characters.map(memberOf);
}

export function engaged({ action, conflict, creation, setting }: FortunesState): string[] {
  const sides = action && action.stage !== 'settled' ? action.sides : [];
  return [
    ...sides,
    ...(creation ? [creation] : []),
    ...(conflict?.fighters ?? []),
    { character: setting.place },
  ].flatMap(({ character }) => character ?? []);
}

/** A thread belongs to the whole party, so its award goes to every player's character that the seat holds, but for the absent. */
export function offers(
  campaign: CampaignState<FortunesState>,
  deed: Deed,
  seat: Seat,
): Offer<CheckedCommand>[] {
  return partyAwards(campaign, AWARDS_FOR[deed], seat);
}

export function partyAwards(
  campaign: CampaignState<FortunesState>,
  awards: Award[],
  seat: Seat,
): Offer<CheckedCommand>[] {
  const party = campaign.game.characters.filter(
    ({ id, player, fortune }) => player && fortune && holds(seat, id) && !isAbsent(campaign, id),
  );
  if (party.length === 0) return [];
  return awards.map((award) => ({
    label: `${signed(AWARDS[award].amount)} Fortune${party.length > 1 ? ' each' : ''}: ${AWARDS[award].reason.toLowerCase()}`,
    commands: party.map(({ id }) => ({ type: 'award', character: id, award })),
  }));
}

import { HOST } from '@shared/seats';
import type { Action } from '../ui/actions';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';
import { arrange, labelOf } from './seats';

/** The ways to hand the GM's role on, at a table that has no GM of its own. */
export function gmActions(campaign: OpenCampaign): Action[] {
  const { style, seating } = campaign.view;
  if (style !== 'gm-less') return [];
  const players = seating.seats.filter(({ id }) => id !== HOST);
  const pass = (label: string, seat: string | null, forOneDraw = false): Action => ({
    label,
    run: () => arrange(campaign, { type: 'pass-gm', seat, forOneDraw }),
  });
  const areas = seating.charges.flatMap(({ subject, seat }) => {
    const place = campaign.subject(subject);
    return place?.kind === 'place' && subject !== seating.area ? { place, seat } : [];
  });
  const others = players.filter(({ id }) => id !== seating.gm?.seat);
  return [
    ...others.map(({ id, label }) => pass(`${label} is GM for one draw`, id, true)),
    ...players
      .filter(({ id }) => id !== seating.gm?.seat || seating.gm.why)
      .map(({ id, label }) => pass(`${label} is GM from now on`, id)),
    ...areas.map(({ place, seat }) => ({
      label: `Go to ${place.name}, where ${labelOf(seating, seat)} is GM`,
      run: () => arrange(campaign, { type: 'enter-area', subject: place.id }),
    })),
    ...(seating.gm ? [pass('Everyone shares the GM’s role', null)] : []),
  ];
}

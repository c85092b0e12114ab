import {
  behindScreen,
  HOST,
  inSentence,
  NEWCOMER,
  ONLOOKER,
  openSeat,
  type SeatingCommand,
  type SeatingView,
} from '@shared/seats';
import type { SeatView } from '@shared/views';
import { request } from '../ipc';
import { animationSpeed } from '../local/preferences.svelte';
import { navigation } from '../navigation.svelte';
import type { Action } from '../play/actions';
import type { OpenCampaign } from '../play/open-campaign.svelte';

export function labelOf({ seats }: SeatingView, seat: string | undefined): string {
  return [...seats, NEWCOMER].find(({ id }) => id === seat)?.label ?? 'The players';
}

/** Why this seat cannot change what would show it another's cards or secrets. */
export function hostOnly({ seat, seating }: SeatView): string | undefined {
  return seat === HOST ? undefined : `This is settled from ${inSentence(labelOf(seating, HOST))}’s seat.`;
}

/** Whoever the rules are waiting for, or else the next round the table. */
export function nextSeat({ seats, turn }: SeatingView, from: string | null): string {
  const left = openSeat(from ?? '');
  if (turn && turn.seat !== left) return turn.seat;
  return seats[(seats.findIndex(({ id }) => id === left) + 1) % seats.length]?.id ?? HOST;
}

export function arrange(campaign: OpenCampaign, command: SeatingCommand): Promise<boolean> {
  return campaign.send({ type: 'seating', command }, { repeatable: true });
}

export function toggleScreen({ view }: OpenCampaign): Promise<void> {
  return navigation.sit(view.seating.behindScreen ? view.seat : behindScreen(view.seat));
}

export function openDisplay(): Promise<unknown> {
  return request('display:open', { speed: animationSpeed() });
}

export function awardActions(campaign: OpenCampaign): Action[] {
  return campaign.view.seating.awards.map((label, choice) => ({
    label,
    run: () => campaign.send({ type: 'seating', command: { type: 'award', choice } }),
  }));
}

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
    return place && isPlace(place) && subject !== seating.area ? { place, seat } : [];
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

function isPlace(subject: { kind: string }): boolean {
  return subject.kind === 'place';
}

export function seatActions(campaign: OpenCampaign): Action[] {
  const { style, seat, seating } = campaign.view;
  const group: Action[] = [
    { label: 'Change seat', key: 'v', run: () => navigation.drawCurtain() },
    ...(seat === ONLOOKER
      ? []
      : [{ label: 'See it as the players do', run: () => navigation.sit(ONLOOKER) }]),
    ...awardActions(campaign),
    ...gmActions(campaign),
  ];
  const seated: Action[] = [
    {
      label: seating.behindScreen ? 'Lower the screen' : 'Go behind the screen',
      key: 'h',
      run: () => toggleScreen(campaign),
    },
    { label: 'Secrets', run: () => (navigation.dialog = 'secrets') },
    { label: 'Lay a card face down', run: () => (navigation.dialog = 'face-down') },
    { label: 'Seats, real cards and dice', run: () => (navigation.dialog = 'seats') },
  ];
  return [
    ...(style === 'solo' && seat !== ONLOOKER ? [] : group),
    ...(seat === ONLOOKER ? [] : seated),
    { label: 'Open the player display', run: openDisplay },
    { label: 'Close the player display', run: () => request('display:close', {}) },
  ];
}

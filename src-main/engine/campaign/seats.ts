import type { PlayStyle } from '@shared/games';
import type { CastMember } from '@shared/notebook';
import { refuse } from '@shared/outcome';
import { behindScreen, HOST, NEWCOMER, ONLOOKER, openSeat, type Real } from '@shared/seats';
import type { Game } from './game';
import type { CampaignState } from './state';
import { isLost } from './world/presence';

/** How the people at the table have arranged themselves. Every player's character starts with a seat of its own. */
export interface Seating {
  names: Record<string, string>;
  /** By character: the seat of another, where one person plays both. */
  playedFrom: Record<string, string>;
  openHands: boolean;
  real: Real;
  realBySeat: Record<string, Partial<Real>>;
  gm: string | null;
  gmForOneDraw: string | null;
  /** By place or character: the seat that is its GM. */
  charges: Record<string, string>;
  area: string | null;
}

export interface Chair {
  id: string;
  label: string;
  characters: CastMember[];
}

/** Who is looking, and all that follows from it. */
export interface Seat {
  id: string;
  label: string;
  role: 'host' | 'player' | 'onlooker';
  behindScreen: boolean;
  /** The characters that it may act for. */
  plays: 'everyone' | string[];
  /** Other seats' characters whose open choices it may enter just now, because it has the laptop. */
  calls: string[];
  /** The holders of the hands and face-down cards that it may look at. */
  hands: string[];
  /** The GM knows every secret, and so does someone playing alone. */
  knowsSecrets: boolean;
  /** The other seats at the table. */
  others: string[];
}

export const ONLY_LOOKING = 'This is the players’ view, which can only look. Take a seat to play.';

const HOST_LABELS: Record<PlayStyle, string> = { solo: 'You', gm: 'The GM', 'gm-less': 'The whole table' };

export function emptySeating(): Seating {
  return {
    names: {},
    playedFrom: {},
    openHands: false,
    real: { cards: false, dice: false },
    realBySeat: {},
    gm: null,
    gmForOneDraw: null,
    charges: {},
    area: null,
  };
}

export function ownSeatOf(character: string): string {
  return `player:${character}`;
}

export function chairsAt(game: Game, campaign: CampaignState): [Chair, ...Chair[]] {
  const { style, seating } = campaign;
  const host = { id: HOST, label: seating.names[HOST] || HOST_LABELS[style], characters: [] };
  if (style === 'solo') return [{ ...host, label: HOST_LABELS.solo }];
  const party = game.cast(campaign.game).filter(({ player }) => player);
  const firsts = party.filter(({ id }) => !seating.playedFrom[id]).map(({ id }) => ownSeatOf(id));
  const seatFor = ({ id }: CastMember): string =>
    firsts.find((seat) => seat === seating.playedFrom[id]) ?? ownSeatOf(id);
  const players = [...new Set([...firsts, ...party.map(seatFor)])].map((id) => {
    const all = party.filter((member) => seatFor(member) === id);
    const left = all.filter((member) => !isLost(campaign, member.id));
    const characters = left.length > 0 ? left : all;
    const label = seating.names[id] || characters.map(({ name }) => name).join(' and ');
    return { id, label, characters: [...new Set([...characters, ...all])] };
  });
  return [style === 'gm' ? host : { ...host, label: HOST_LABELS[style] }, ...players];
}

/** In GM-less play: lent for one draw, or else with the area that the story is in, or else whoever last took it. */
export function gmOf(
  game: Game,
  campaign: CampaignState,
): { seat: string; by: 'draw' | 'area' | 'choice' } | null {
  if (campaign.style !== 'gm-less') return null;
  const { gm, gmForOneDraw, charges } = campaign.seating;
  const chairs = chairsAt(game, campaign);
  const claims = [
    { seat: gmForOneDraw, by: 'draw' as const },
    { seat: charges[areaOf(game, campaign) ?? ''], by: 'area' as const },
    { seat: gm, by: 'choice' as const },
  ];
  return (
    claims.flatMap(({ seat, by }) => (seat && chairs.some(({ id }) => id === seat) ? { seat, by } : []))[0] ??
    null
  );
}

export function areaOf(game: Game, { game: state, seating }: CampaignState): string | null {
  const place = game.whereabouts?.(state);
  return place && seating.charges[place] ? place : seating.area;
}

/** Gives the seat that speaks for a character: their player's, or else their GM's. */
export function speakersAt(game: Game, campaign: CampaignState): (character: string) => string {
  const chairs = chairsAt(game, campaign);
  const gm = gmOf(game, campaign)?.seat ?? HOST;
  const charges = campaign.style === 'gm-less' ? Object.entries(campaign.seating.charges) : [];
  const speakers = new Map(charges.filter(([, seat]) => chairs.some(({ id }) => id === seat)));
  for (const { id, characters } of chairs) for (const character of characters) speakers.set(character.id, id);
  return (character) => speakers.get(character) ?? gm;
}

/** A seat that has gone, say with an undone character, only looks on: falling back to the GM's would show secrets. */
export function seatOf(game: Game, campaign: CampaignState, wanted: string): Seat {
  const chairs = chairsAt(game, campaign);
  const alone = campaign.style === 'solo' && wanted !== ONLOOKER;
  const chair = alone ? chairs[0] : [...chairs, NEWCOMER].find(({ id }) => id === openSeat(wanted));
  const id = chair?.id ?? ONLOOKER;
  const cast = game.cast(campaign.game);
  const speakerOf = speakersAt(game, campaign);
  const idsOf = (chosen: (member: CastMember) => boolean): string[] =>
    cast.filter(chosen).map((each) => each.id);
  const isOwn = (member: CastMember): boolean => speakerOf(member.id) === id;
  const screened = chair !== undefined && wanted === behindScreen(id);
  const hidden = screened ? (campaign.screens[id]?.hidden ?? []) : [];
  const seat: Seat = {
    id,
    label: chair?.label ?? 'The players',
    role: id === HOST ? 'host' : chair ? 'player' : 'onlooker',
    behindScreen: screened,
    plays: id === HOST || gmOf(game, campaign)?.seat === id ? 'everyone' : [...idsOf(isOwn), ...hidden],
    calls: [],
    hands: idsOf((member) => isOwn(member) || (campaign.seating.openHands && member.player)),
    knowsSecrets: id === HOST && campaign.style !== 'gm-less',
    others: chairs.map((each) => each.id).filter((each) => each !== id),
  };
  const peeks = campaign.faceDown.filter(({ keeper }) => keeper !== null && knows(seat, keeper));
  seat.hands.push(...peeks.map((card) => card.id));
  return seat;
}

/**
 * The one rule of secrets: a secret is known to the seat that keeps it, and to the GM. One whose keeper has left
 * falls to the host, so that no writing is ever out of reach.
 */
export function knows(seat: Seat, keeper: string | null | undefined): boolean {
  if (!keeper || seat.knowsSecrets || seat.id === keeper) return true;
  return seat.role === 'host' && !seat.others.includes(keeper);
}

/** Whether this seat moves the story on and directs what is shown: the GM if there is one, and otherwise anyone. */
export function leads({ style }: Pick<CampaignState, 'style'>, seat: Seat): boolean {
  return style === 'gm' ? seat.knowsSecrets : seat.role !== 'onlooker';
}

/** Whether this seat may act for a character. */
export function holds(seat: Seat, character: string): boolean {
  return seat.plays === 'everyone' || seat.plays.includes(character);
}

/** A sheet is changed only from the seat that plays it, and a hidden one only by its keeper. */
export function holdsSheet(seat: Seat, { id, keeper }: { id: string; keeper?: string }): boolean {
  return keeper ? keeper === seat.id : holds(seat, id);
}

/** Whether this seat may make the choice that a character faces, as their player or as that player calls it. */
export function speaksFor(seat: Seat, character: string): boolean {
  return holds(seat, character) || seat.calls.includes(character);
}

/** The GM acts for anyone, but looks at no player's hand unless hands are open. */
export function seesHand(seat: Seat, holder: string): boolean {
  return seat.behindScreen || seat.hands.includes(holder);
}

export function mustHold(seat: Seat, character: { id: string; name: string }): void {
  if (!holds(seat, character.id)) {
    refuse('not-your-seat', `${character.name} is played from another seat. Change seats first.`);
  }
}

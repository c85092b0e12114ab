import { inSentence } from '@shared/seats';
import type { Game } from './game';
import { remark } from './lines';
import type { Play } from './play';
import { chairsAt, holds, speakersAt, type Seat } from './seats';
import type { CampaignState } from './state';
import { isWithheld } from './world/private-sheets';

// Whoever has the laptop enters another seat's open choice as its player calls it out. That lends them the
// character for the one command, and never the seat: they are shown, and can use, no more than before.

/** Nobody can choose from a sheet that they may not read. */
export function atLaptop(game: Game, campaign: CampaignState, seat: Seat): Seat {
  if (seat.role === 'onlooker' || seat.behindScreen || campaign.style === 'solo') return seat;
  const awaited = new Set(game.calling.awaited(campaign.game));
  if (awaited.size === 0) return seat;
  const speakerOf = speakersAt(game, campaign);
  const calls = [...awaited].filter((id) => speakerOf(id) !== seat.id && !isWithheld(campaign, seat, id));
  return { ...seat, calls };
}

/** The character that this seat would be borrowing for one of the game's commands. */
export function calledBy(game: Game, campaign: CampaignState, seat: Seat, command: unknown): string | null {
  if (seat.calls.length === 0) return null;
  const chooser = game.calling.chooser(campaign.game, command);
  return chooser && seat.calls.includes(chooser) && !holds(seat, chooser) ? chooser : null;
}

export function lent(seat: Seat, character: string | null): Seat {
  return character && seat.plays !== 'everyone' ? { ...seat, plays: [...seat.plays, character] } : seat;
}

/** Says whose act it was, in the entry that it wrote or added to. `campaign` is as it was before. */
export function noteCall(
  game: Game,
  campaign: CampaignState,
  { events, seat }: Play,
  character: string,
): void {
  const speaker = speakersAt(game, campaign)(character);
  const caller = chairsAt(game, campaign).find(({ id }) => id === speaker)?.label ?? '';
  const [part] = [
    ...events.flatMap((event) => (event.type === 'recorded' && !event.keeper ? event.result : [])),
    ...events.flatMap((event) => (event.type === 'amended' ? event.addition : [])),
  ];
  const line = remark`Called by ${inSentence(caller)}, and entered by ${inSentence(seat.label)}.`;
  if (part) part.lines = [...(part.lines ?? []), line];
}

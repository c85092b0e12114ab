import type { GameId } from '@shared/games';
import { asProse, type Prose } from '@shared/prose';
import { HOST, ONLOOKER, secretNoteKey } from '@shared/seats';
import type { Game } from '../engine/campaign/game';
import { knows, type Seat } from '../engine/campaign/seats';
import { joined } from '../engine/campaign/screen';
import type { CampaignState } from '../engine/campaign/state';
import type { Journal } from '../journal/journal';

/** The command line has the save file in hand, so it can be asked for everyone's secrets. */
export const EVERY_SEAT = '*';

/** What an export needs of a campaign that has been read. */
export interface Exportable {
  name: string;
  header: { game: GameId; at: number };
  game: Game;
  timeline: { readonly state: CampaignState };
  seat(id: string): Seat;
  journalFor(seat: Seat): Journal;
  knownTo(seat: Seat): { playedAt: number };
}

/** All that a book may be made from. */
export interface Source {
  game: Game;
  state: CampaignState;
  journal: Journal;
  seat: Seat;
  playedAt: number;
}

/** What everyone knows, and with `secretsOf` what that seat knows besides. */
export function sourceOf(history: Exportable, secretsOf: string | null): Source {
  const { game, timeline } = history;
  const seat =
    secretsOf === EVERY_SEAT
      ? { ...history.seat(HOST), knowsSecrets: true }
      : history.seat(secretsOf ?? ONLOOKER);
  const state = { ...timeline.state };
  for (const [keeper, screen] of Object.entries(state.screens)) {
    if (knows(seat, keeper)) state.game = joined(state, screen, Object.keys(game.ownedBy), []).game;
  }
  const { playedAt } = history.knownTo(seat);
  return { game, state, journal: history.journalFor(seat), seat, playedAt };
}

/** So that nobody reads it out by mistake. */
export function markedSecret(body: Prose): Prose {
  const mark = { type: 'text' as const, text: 'Secret.', marks: [{ type: 'bold' as const }] };
  const [first, ...rest] = body;
  if (first?.type !== 'paragraph' || !first.content) return [{ type: 'paragraph', content: [mark] }, ...body];
  return [{ type: 'paragraph', content: [mark, { type: 'text', text: ' ' }, ...first.content] }, ...rest];
}

export function secretNotesOn(journal: Journal, subject: string): Prose {
  return journal.notes(secretNoteKey('', subject)).flatMap(([, text]) => markedSecret(asProse(text)));
}

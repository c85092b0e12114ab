import type { Component, Snippet } from 'svelte';
import { z } from 'zod';
import type { Card } from '@shared/cards';
import type { Command } from '@shared/commands';
import type { Outcome, Refusal } from '@shared/outcome';
import type { Prose } from '@shared/prose';
import type { Subject } from '@shared/subjects';
import type { Hand, Slot } from '@shared/table';
import type { CampaignView, Preview } from '@shared/views';
import type { Drafts } from '../local/drafts.svelte';
import type { Action } from '../ui/actions';

/** What has taken the place of the pages that earlier versions had. */
const FORMER_PAGES: Record<string, string> = {
  cast: 'world',
  story: 'world',
  deck: 'oracles',
  tables: 'oracles',
};

export const pageSchema = z
  .preprocess(
    (page) => FORMER_PAGES[String(page)] ?? page,
    z.enum(['table', 'write', 'world', 'oracles', 'adventure', 'rules']),
  )
  .catch('table');

export type Page = z.infer<typeof pageSchema>;

export interface Sending {
  /** Quick repeats are meant, as with a +1 button. Otherwise a double click counts once. */
  repeatable?: boolean;
  /** The line of writing that a question was made from. */
  typed?: Prose;
  /** Shows a refusal in place, instead of in a toast. */
  onRefusal?: (refusal: Refusal) => void;
}

/** The answer that has the same `type` as the query. */
export type AnswerTo<Asked, Answer> = Asked extends { type: infer Type }
  ? Extract<Answer, { type: Type }>
  : Answer;

/** The open campaign, as a game's screens see it. */
export interface GameTable<GameCommand, GameView, Query = never, Answer = never> {
  readonly view: CampaignView<GameView>;
  /** What fills the middle of the window. */
  page: Page;
  /** The table is in sight: as the page, or beside the manuscript. */
  readonly atTable: boolean;
  /** Whose sheet the World page has open, if this seat may read it. */
  readonly sheetShown: string | undefined;
  readonly world: { readonly chosen: string | undefined };
  /** With nobody, the page is left free for making someone. */
  showSheet(character: string | undefined): void;
  subject(id: string): Subject | undefined;
  /** The subject whose page is open over the table. */
  opened: string | null;
  /** While real cards or dice are `asked` for, a dialog has the focus. */
  readonly entering: { readonly asked: object | null };
  /** For half-filled forms and selections that should outlast a restart. */
  readonly drafts: Drafts;
  /** False if it was refused, in which case the player has been told why. */
  play(command: GameCommand, sending?: Sending): Promise<boolean>;
  /** For a command whose cards or dice should be seen: it turns to the table first. */
  playAtTable(command: GameCommand): Promise<boolean>;
  /** The same as `play`, for what every campaign can do: the oracle, scenes and settings. */
  send(command: Command, sending?: Sending): Promise<boolean>;
  /** Inside `live`, these two are asked again whenever the game changes. */
  preview(command: GameCommand): Promise<Outcome<Preview>>;
  query<Asked extends Query>(query: Asked): Promise<Outcome<AnswerTo<Asked, Answer>>>;
}

/** The one of a seat's own characters that is in hand, for a screen with no room for the cast column. */
export interface Playing {
  id: string;
  name: string;
  /** "Fortune 23" */
  points: string;
  /** "Fire 4 · Earth 6 of 8" */
  figures: string;
  hand?: Hand | null;
  /** The player keeps the cards in their own hand. */
  realHand?: boolean;
}

/** What a game puts into the screen that all games share. */
export interface GameParts {
  /** The game's own actions. */
  actions: Action[];
  /** What to do next, shown on an empty table. */
  invitation: string;
  /** Follows the session and scene in the top bar: "Dampening 4". */
  status?: string;
  hand?: Hand | null;
  /** Set while a card can be played from the hand, by a click, a drag or the keys 1 to 4. */
  onPlay?: (card: Card) => void;
  /** Set while the game's own slots can each take another card. */
  onAddCard?: (slot: Slot) => void;
  playing: Playing | undefined;
  /** Takes up another of the seat's characters. */
  onChoose: (character: string) => void;
  /** What that character acts with, if it is not a hand of cards. */
  means?: Snippet;
  /** The left column. */
  cast: Snippet;
  /** Docked under the table, for forms and choices in progress. It takes no room while it renders nothing. */
  panel: Snippet;
  /** The World page's Sheet view: the ways to make a sheet, and that of `sheetShown`. */
  sheets: Snippet;
}

/** The shell hands that screen to a game's root component. */
export interface GameProps {
  PlayScreen: Component<GameParts>;
}

import type { Command } from '@shared/commands';
import type { Outcome } from '@shared/outcome';
import type { CampaignView, Preview } from '@shared/views';
import type { Drafts } from '../local/drafts.svelte';

export type Page = 'table' | 'cast' | 'story' | 'adventure' | 'deck' | 'tables' | 'rules';

export interface Sending {
  /** Quick repeats are meant, as with a +1 button. Otherwise a double click counts once. */
  repeatable?: boolean;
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
  /** Set when a mention asks for a character's sheet. The game shows it, and clears this. */
  sheet: { character: string } | null;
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

import type { AdventureView, ShelvedView } from './adventure/views';
import type { Wanted } from './entering';
import type { GameId, OptionValue, PlayStyle, RuleOption } from './games';
import type { GeneratorsView } from './generators';
import type { JournalChanges, Result } from './journal';
import type { OracleView } from './oracle';
import type { Art } from './own-cards';
import type { TableSummary } from './random-tables';
import type { NotebookView } from './notebook';
import type { Undoable } from './revising';
import type { SeatingView } from './seats';
import type { StageView } from './stage';
import type { WorldView } from './subjects';
import type { Cue, TableView } from './table';

/** Everything that one seat may know of the game as it stands. */
export interface SeatView<GameView = unknown> {
  session: number;
  scene: number;
  seat: string;
  seating: SeatingView;
  options: (RuleOption & { value: OptionValue })[];
  table: TableView;
  oracle: OracleView;
  generators: GeneratorsView;
  art: Art;
  /** Rows and meanings are large, so they are fetched apart, when their version changes. */
  tables: TableSummary[];
  meaningsVersion: string | null;
  adventure: AdventureView | null;
  /** Only for a seat that prepares. */
  shelved: ShelvedView[];
  /** This seat may import, edit and export the adventure. */
  prepares: boolean;
  notebook: NotebookView;
  world: WorldView;
  game: GameView;
}

export interface CampaignView<GameView = unknown> extends SeatView<GameView> {
  id: string;
  name: string;
  gameId: GameId;
  style: PlayStyle;
  /** Counts the plays, undos and redos that this seat knows of. A command names the one that it expects. */
  revision: number;
  playedAt: number;
  /** What Undo and Redo would take back or repeat. */
  undo: string | null;
  redo: string | null;
  /** The same for the seat's writing, which has an undo of its own. */
  writing: Undoable;
  /** The last scene's numbers as read. They differ from the game's own count once scene breaks are revised. */
  place: { session: number; scene: number };
  stage: StageView;
  /** Why nothing can be changed, if so. */
  readOnly: string | null;
  /** It is read-only because another process seems to have it open, and it can be opened `anyway`. */
  inUse?: true;
  /** Something that happened on opening, such as a repair. */
  notice: string | null;
}

export interface Reply {
  view: CampaignView;
  events: Cue[];
  journal: JournalChanges;
  /** Nothing has happened yet: give the command again with this entered. */
  wanted?: Wanted;
  /** The cards were gathered, so whoever keeps a real deck must do the same. */
  shuffle?: true;
}

/** What others have done, as one seat may know it. `notes` holds the text of those that they wrote in, by key. */
export interface Update extends Omit<Reply, 'wanted' | 'shuffle'> {
  notes: Record<string, string>;
}

/** What a command would write in the journal, up to the first card or die that it needs. */
export interface Preview {
  results: Result[];
  needsChance: boolean;
}

export type CampaignSummary = {
  id: string;
  name: string;
  playedAt: number;
  /** How many other versions a sync tool has left, that the player has not yet dealt with. */
  conflicts?: number;
} & (
  | {
      readable: true;
      gameId: GameId;
      style: PlayStyle;
      session: number;
      scene: number;
      problem: string | null;
    }
  | { readable: false; problem: string }
);

export interface Shelves {
  campaigns: CampaignSummary[];
  trash: CampaignSummary[];
  folder: string;
}

import type { Card, CardId, Element } from '@shared/cards';
import type { GameId, OptionValue, PlayStyle } from '@shared/games';
import type { Addition, Result } from '@shared/journal';
import type { Mystery } from '@shared/mysteries';
import type { Likelihood } from '@shared/oracle';
import type { Art, OwnMeanings } from '@shared/own-cards';
import type { Throw, Verdict } from '@shared/table';
import type { Shelved, ShelfEvent } from './adventure/shelf';
import type { AdventureEvent, Prepared } from './adventure/state';
import type { Billing } from './billing';
import type { Deck, DeckEvent } from '../chance/deck';
import type { FaceDown } from './face-down';
import type { MysteryEvent } from './mystery-events';
import type { Atlas, AtlasEvent } from './maps/atlas';
import type { Division, Members, SecretState } from './screen';
import type { Sketches, SketchSet } from './sketches';
import type { Stage, StageEvent } from './stage';
import type { Seating } from './seats';
import type { TablesUsed, TableUse } from './tables-in-use';
import type { RandomTable, TableEvent } from './random-tables';
import type { Notebook, NotebookEvent } from './notebook';
import type { World, WorldEvent } from './world/state';

export interface Position {
  id: string;
  label: string;
  element?: Element;
}

/** The oracle's cards on the table. Each position's cards are at a place of their own in the deck. */
export interface Reading {
  entry: string;
  kind: 'yes-no' | 'open' | 'scene' | 'spread' | 'own-spread' | 'roll';
  title: string;
  positions: Position[];
  /** For a yes or a no that leans, and so has a position for each card drawn. */
  likelihood?: Likelihood;
  /** It was asked with "and" and "but". */
  twists?: boolean;
  /** What came of a scene's test, a clue or an accusation. */
  says?: Verdict;
  /** The one whose latest clue this is. */
  mystery?: string;
  /** The subjects whose cards lie in it, and who have been brought back for that. */
  broughtBack?: string[];
  /** Cards that a game's rules have changed, by the card that was drawn. */
  readAs?: Partial<Record<CardId, Card>>;
  /** A roll on a random table has dice and a row in place of cards. */
  roll?: { cast: Throw; row: string; others?: Throw[] };
}

/** Plain data that does not grow with the journal. It is frozen, and changed only through drafts. */
export interface CampaignState<State = unknown> {
  gameId: GameId;
  style: PlayStyle;
  session: number;
  scene: number;
  options: Record<string, OptionValue>;
  deck: Deck;
  reading: Reading | null;
  adventure: Prepared | null;
  shelved?: readonly Shelved[];
  art: Readonly<Art>;
  tables: RandomTable[];
  tableUse: Record<string, TableUse>;
  meanings: { readonly version: string; readonly cards: OwnMeanings } | null;
  notebook: Notebook;
  world: World;
  atlas: Atlas;
  seating: Seating;
  faceDown: FaceDown[];
  mysteries: Mystery[];
  sketches?: Record<string, Sketches>;
  stage?: Stage;
  /** By the seat that keeps each. */
  screens: Record<string, SecretState>;
  game: State;
  /** Behind a screen, the game as everyone else sees it. It is never stored. */
  open?: State;
}

export type CampaignEvent =
  | DeckEvent
  | SketchSet
  | TableEvent
  | TablesUsed
  | AdventureEvent
  | { type: 'adventure-shelf'; event: ShelfEvent }
  | { type: 'noted'; key: string; text: string }
  | { type: 'art-set'; art: Art }
  | { type: 'meanings-set'; meanings: CampaignState['meanings'] }
  | { type: 'reading-begun'; reading: Reading }
  | { type: 'card-read-as'; card: CardId; readAs: Card; answer?: CardId }
  | { type: 'reading-changed'; changes: Pick<Reading, 'says' | 'broughtBack'> }
  | { type: 'reading-ended' }
  | { type: 'mystery'; event: MysteryEvent }
  | { type: 'scene-begun'; entry: string; session: number; scene: number }
  | { type: 'option-set'; option: string; value: OptionValue }
  | { type: 'notebook'; event: NotebookEvent }
  | { type: 'world'; event: WorldEvent }
  | { type: 'atlas'; event: AtlasEvent }
  | { type: 'stage'; event: StageEvent }
  | { type: 'style-set'; style: PlayStyle }
  | { type: 'seating-changed'; changes: Partial<Seating> }
  | { type: 'face-down-set'; cards: FaceDown[] }
  | ({ type: 'played-in-secret'; keeper: string; events: CampaignEvent[] } & Division)
  | { type: 'mystery-revealed'; keeper: string; mystery: Mystery }
  | { type: 'character-revealed'; keeper: string; character: string; members: Members }
  | { type: 'character-hidden'; keeper: string; character: string; members: Members }
  // It was once known to all, so its id does not show that its notes are now secret.
  | { type: 'subject-hidden'; subject: string }
  | { type: 'secret-table-cleared'; keeper: string; table: string[]; cards: CardId[]; by: string }
  | { type: 'recorded'; entry: string; result: Result; keeper?: string; billing?: Billing }
  | { type: 'amended'; entry: string; addition: Addition }
  // Wrapped, so that no event added here can ever clash with one in a game's old saves.
  | { type: 'game'; event: unknown };

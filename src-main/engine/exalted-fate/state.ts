import type { Side as ConflictSide } from '@shared/conflicts';
import type { Die } from '@shared/dice';
import type { AspectRef, OpposedRoll, Opposition, RollRequest, Side } from '@shared/exalted-fate/rolls';
import type { Sheet, Spell } from '@shared/exalted-fate/sheet';
import type { DragonElement, RolledPool, Trait, Use } from '@shared/exalted-fate/terms';
import type { Play } from '../campaign/play';
import type { DicePool } from './dice';

export type Duration = 'round' | 'scene' | 'refresh';

export type Effect = { id: string; name: string; until: Duration } & (
  | {
      kind: 'charm';
      charm: string;
      from: string;
      pool: RolledPool | null;
      scarlet: number;
      bonus: number;
      note: string;
    }
  | { kind: 'anima'; element: DragonElement }
  | { kind: 'scarlet-invocation' }
  | { kind: 'words-of-power' }
  | { kind: 'decadence'; own: boolean }
  | { kind: 'invocation'; aspect: AspectRef | null; text: string; ended?: true }
);

export interface Experience {
  id: string;
  text: string;
  session: number;
  checked: boolean;
}

/** A Trait, and the pools and Specialties that go with it for nothing. */
export type Stance = Omit<Side, 'character'>;

/** What a character did last, which their next roll starts from. */
export interface Habits {
  side?: ConflictSide;
  foe?: string;
  attack?: Stance & Pick<RollRequest, 'conflict' | 'circumstances' | 'distant'>;
  /** By the Trait that is attacked. */
  defences?: Partial<Record<Trait, Stance>>;
}

/** `bred` has given its Essence since the last Essence refresh, which `offered` the rest. `compelled` lasts a scene. */
export type Mark = 'bred' | 'offered' | 'compelled';

export interface Fighter {
  id: string;
  side: ConflictSide;
  acted: boolean;
}

export interface Character {
  id: string;
  sheet: Sheet;
  fate: number;
  essence: number;
  stress: Record<Trait, number>;
  effects: Effect[];
  uses: Partial<Record<Use, number>>;
  experience: Experience[];
  /** The session just ended, if its sentence has not been written. */
  unwritten: number | null;
  /** Dice bought with experience, by Trait, pool or `expert:ID`. The rest of a rating is the original. */
  gains: Record<string, number>;
  habits?: Habits;
  /** The ids of the Aspects that bear each mark. */
  marks?: Partial<Record<Mark, string[]>>;
}

export interface SceneAspect {
  id: string;
  name: string;
  /** Where it came from: "Tactical", a spell's name. */
  origin: string;
  /** The character that it is on, or whose troops it is on. */
  on: string | null;
  troops: boolean;
  freeTags: number;
  /** A brief one goes with its last free tag, and one of the story outlasts the scene. */
  lasts: 'brief' | 'scene' | 'story';
  /** The seat whose secret it is. */
  keeper?: string;
  /** Who remembered it, while it is a secret. */
  knownTo?: string;
}

export interface Conjured {
  id: string;
  name: string;
  caster: string;
  resistance: number;
  /** The Mind rolls still to be won. */
  bindings: number;
}

export interface Amount {
  name: string;
  amount: number;
}

/** One side's dice, ready to throw. Resistance and stress are rolled by no character. */
export interface Handful {
  character: string | null;
  name: string;
  pool: DicePool;
  /** What `pool.plus` is made of. */
  plusses: Amount[];
  times: number;
  setback: string | null;
  invoked: AspectRef[];
}

export interface Thrown extends Handful {
  id: string;
  dice: Die[];
  total: number;
  /** The Stunt die showed 1 before a reroll. */
  stumbled?: boolean;
}

export interface Shift extends Amount {
  /** It cannot undo the harm, however small it makes the margin. */
  onlyNarrows?: true;
}

/** How two totals are judged. It is fixed before the dice fall. */
export interface Terms {
  /** Meeting a target succeeds, but a tie between two rolls changes nothing. */
  meetingWins: boolean;
  /** What Anima Powers do to the margin once the actor has won, or lost. */
  ifWon: Shift[];
  ifLost: Shift[];
}

export const STEPS = ['reroll', 'recapture', 'aspects', 'stress'] as const;
export type Step = (typeof STEPS)[number];

export interface Roll {
  entry: string;
  request: RollRequest;
  spell: Spell | null;
  actor: Thrown;
  opposition: Thrown | number;
  terms: Terms;
  recaptured: number;
  /** The choice that the table is waiting for. */
  waiting: Step | null;
  /** Who has kept these dice, while the other side's seat may still reroll. */
  kept?: string[];
}

export interface ExaltedState {
  characters: Character[];
  aspects: SceneAspect[];
  conjured: Conjured[];
  round: number | null;
  /** Those in the conflict, in the order that they act. */
  fighters: Fighter[];
  /** The table holds one of these at most. */
  roll: Roll | null;
  essenceRoll: Thrown | null;
  lastRoll: RollRequest | null;
  handed: OpposedRoll | null;
  /** The target or the resistance dice that this scene last rolled against. */
  lastOpposition: Opposition | null;
}

export type CharacterEvent = { character: string } & (
  | { type: 'sheet-written'; sheet: Sheet }
  | { type: 'fate-set'; fate: number }
  | { type: 'essence-set'; essence: number }
  | { type: 'stress-set'; trait: Trait; stress: number }
  | { type: 'uses-set'; use: Use; count: number }
  | { type: 'effect-set'; effect: Effect }
  | { type: 'effects-ended'; ids: string[] }
  | { type: 'experience-set'; experience: Experience }
  | { type: 'experience-spent'; ids: string[] }
  | { type: 'unwritten-set'; session: number | null }
  | { type: 'habits-set'; habits: Habits }
  | { type: 'aspects-marked'; mark: Mark; ids: string[] }
  | { type: 'gain-set'; rating: string; dice: number }
);

export type ExaltedEvent =
  | CharacterEvent
  | { type: 'character-added'; added: Character }
  | { type: 'character-removed'; id: string }
  | { type: 'aspect-set'; aspect: SceneAspect }
  | { type: 'aspects-removed'; ids: string[] }
  | { type: 'conjured-set'; conjured: Conjured }
  | { type: 'conjured-dismissed'; id: string }
  | { type: 'round-set'; round: number | null }
  | { type: 'fighters-set'; fighters: Fighter[] }
  | { type: 'opposition-remembered'; opposition: Opposition | null }
  | { type: 'rolled'; roll: Roll }
  | {
      type: 'roll-changed';
      change: Partial<Pick<Roll, 'actor' | 'opposition' | 'recaptured' | 'waiting' | 'kept'>>;
    }
  | { type: 'handed-set'; handed: OpposedRoll | null }
  | { type: 'essence-rolled'; thrown: Thrown }
  | { type: 'table-cleared' }
  | { type: 'last-roll-forgotten' };

export type ExaltedPlay = Play<ExaltedState, ExaltedEvent>;

export function start(): ExaltedState {
  return {
    characters: [],
    aspects: [],
    conjured: [],
    round: null,
    fighters: [],
    roll: null,
    essenceRoll: null,
    lastRoll: null,
    handed: null,
    lastOpposition: null,
  };
}

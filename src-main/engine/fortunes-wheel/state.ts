import type { Element } from '@shared/cards';
import type { Side } from '@shared/conflicts';
import type { Attempt, Harm, Stance } from '@shared/fortunes-wheel/attempts';
import type { Character, Distraction, Item, LedgerLine, Rating, Task } from '@shared/fortunes-wheel/sheets';
import type { ConflictView } from '@shared/fortunes-wheel/views';
import type { Span } from '@shared/journal';
import type { Slot, TableCard } from '@shared/table';
import type { Play } from '../campaign/play';
import type { CampaignState } from '../campaign/state';

export interface Term {
  label: string;
  value: number;
}

/** One side of an action. */
export interface Contender {
  name: string;
  character: string | null;
  /** The edge that is being attacked, if that is what this side is. */
  item: string | null;
  element: Element | null;
  /** Its value is null until it has been drawn. */
  base: { label: string; value: number | null; card: TableCard | null };
  /** Facets, edges and distractions. */
  modifiers: Term[];
  edges: string[];
  source: 'hand' | 'deck' | 'none';
  skill: { name: string; points: number } | null;
  /** A card is `named` when it comes from a hand that is held for real. */
  played: { card: TableCard; value: number; fromHand: boolean; named?: true } | null;
  /** How a defender means to resist, where that is not for the attacker to say. */
  stance?: Stance;
  /** The action waits for this defender, even if no card is to come from their hand. */
  undecided?: boolean;
}

export interface Action {
  attempt: Attempt;
  title: Span[];
  sides: [Contender, Contender];
  harm: Harm;
  stage: 'choosing' | 'settling' | 'settled';
  /** Its journal entry, once every card is down. */
  entry: string | null;
}

export interface Fighter extends Pick<
  ConflictView['fighters'][number],
  'character' | 'element' | 'edge' | 'reading'
> {
  initiative: number;
  speed: number;
  lastAttempt: Attempt | null;
  /** Format 1 has no sides. */
  side?: Side;
}

export interface Conflict {
  round: number;
  turn: string;
  initiator: string;
  /** In the order that they act. */
  fighters: Fighter[];
  /** Those who have fallen or left, and the round in which they did. */
  out?: (Fighter & { round: number })[];
}

export interface Creation {
  character: string;
  /** Steps clockwise, or below zero for anticlockwise. */
  rotation: number;
  gifts: number;
}

export interface Setting {
  dampening: number;
  place: string | null;
  /** The journal entry of the last spread that made a place. */
  placeSpread: string | null;
}

/** Cards that were drawn for their numbers, left out to be seen. */
export interface Display {
  title: string;
  slots: Slot[];
  /** What its one card decided, so that enchanting the card can change it. */
  decided?: { entry: string } & ({ distraction: string } | { dampening: string | null });
}

export interface FortunesState {
  characters: Character[];
  items: Item[];
  distractions: Distraction[];
  tasks: Task[];
  setting: Setting;
  creation: Creation | null;
  action: Action | null;
  conflict: Conflict | null;
  display: Display | null;
  lastAttempt: Attempt | null;
  /** By character: how they last met an attack on each Element. */
  defences: Record<string, Partial<Record<Element, Stance>>>;
}

/** These are saved. Add to them, and never change what one means. */
export type FortunesEvent =
  | { type: 'character-added'; character: Character }
  | { type: 'character-changed'; character: string; changes: Partial<Omit<Character, 'id'>> }
  | { type: 'character-removed'; character: string }
  | { type: 'element-rated'; character: string; element: Element; rating: Rating }
  | { type: 'energy-changed'; character: string; element: Element; energy: number }
  | ({ type: 'fortune-changed'; character: string } & LedgerLine)
  | { type: 'ceiling-changed'; character: string; ceiling: number }
  | { type: 'item-set'; item: Item }
  | { type: 'item-removed'; item: string }
  | { type: 'distraction-set'; distraction: Distraction }
  | { type: 'distraction-lifted'; distraction: string }
  | { type: 'task-set'; task: Task }
  | { type: 'task-ended'; task: string }
  | { type: 'setting-changed'; changes: Partial<Setting> }
  | { type: 'creation-set'; creation: Creation | null }
  | { type: 'action-begun'; action: Action }
  | { type: 'side-changed'; side: 0 | 1; changes: Partial<Contender> }
  | { type: 'defended'; against: Element; stance: Stance }
  | { type: 'attempt-forgotten' }
  | { type: 'action-laid'; entry: string }
  | { type: 'action-settled' }
  | { type: 'conflict-set'; conflict: Conflict | null }
  | { type: 'displayed'; display: Display }
  | { type: 'table-cleared' };

export type FortunesPlay = Play<FortunesState, FortunesEvent>;
export type Campaign = CampaignState<FortunesState>;

export function start(): FortunesState {
  return {
    characters: [],
    items: [],
    distractions: [],
    tasks: [],
    setting: { dampening: 0, place: null, placeSpread: null },
    creation: null,
    action: null,
    conflict: null,
    display: null,
    lastAttempt: null,
    defences: {},
  };
}

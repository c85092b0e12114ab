import type { Card, CardId, Element } from '../cards';
import type { TableCard } from '../table';
import type { Attempt, Harm } from './attempts';
import type { ByElement, Character, Distraction, Edge, Spell, Task } from './sheets';

export interface CharacterView extends Character {
  /** This seat may play the character. */
  held: boolean;
  hasHand: boolean;
  /** Empty unless this seat holds the character. */
  hand: Card[];
  incapacitated: boolean;
  unspentSkillPoints: ByElement<number>;
  /** Elements whose card is of the opposite suit. */
  atOdds: Element[];
  memory: { used: number; spells: number; power: number };
  /** The Element that most needs mending. */
  wound: Element | null;
  /** They take a card to resist unless the table says otherwise, as places and things do not. */
  resists: boolean;
  /** The edges that they may use, and the distractions that hinder them when acting and when resisting. */
  bearing: Record<'edges' | 'acting' | 'resisting', string[]>;
  whyNot: Record<'recover', string | null>;
}

interface Upkeep {
  /** Some Element is below its full strength. */
  worn: boolean;
  /** What can still be fixed, and for how much. No Element means the whole item. */
  fixes: { element?: Element; price: number }[];
}

export type EdgeView = Edge & Upkeep & { broken: boolean };
/** `exhausts` says that the drain would take the last of its owner's Master Element. */
export type SpellView = Spell & Upkeep & { drain: number; exhausts: boolean; actions: number; price: number };

export interface TaskView extends Task {
  /** Null once every Element is complete. */
  building: Element | null;
  price: number;
}

export interface Chances {
  win: number;
  tie: number;
}

export interface Odds {
  /** The cards in reach, from the left. */
  cards: ({ card: CardId } & Chances)[];
  /** With a blind draw, or with no card for a side that takes none. */
  blind: Chances;
  /** The other side may play from a hand, and these odds take it to draw blind. */
  assumesBlind: boolean;
}

/** The answer to the `odds` query. */
export interface Forecast {
  type: 'odds';
  sums: [string, string];
  odds: Odds;
}

export interface BlowView {
  character: string;
  harm: Harm;
  used: Element;
  damage: number;
  mostShrugged: number;
  /** For each Element that it might hit, the least to shrug off so as not to be incapacitated. */
  toStand: ByElement<number>;
  /** It is for another seat to take or shrug off. */
  elsewhere: boolean;
}

export type ActionView = { title: string } & (
  | {
      stage: 'choosing';
      chooser: string;
      mayWithdraw: boolean;
      skill: string;
      reach: number;
      odds: Odds | null;
    }
  | {
      stage: 'settling';
      totals: [number, number];
      /** Set when a character lost, and damage is a possibility. */
      blow: BlowView | null;
    }
  | { stage: 'settled'; task: string | null }
);

export interface ConflictView {
  round: number;
  turn: string;
  fighters: {
    character: string;
    element: Element;
    edge: string | null;
    initiative: number;
    hasActed: boolean;
    rivals: string[];
    /** The skill that they last used with this Element, or empty text. */
    skill: string;
    /** Actions spent so far on reading a spell. */
    reading: { spell: string; actions: number } | null;
  }[];
}

/** The cheapest enchantment that makes a player's character win after all. */
export interface Rescue {
  by: string;
  card: CardId;
  into: Card;
  price: number;
}

export interface FortunesView {
  characters: CharacterView[];
  edges: EdgeView[];
  spells: SpellView[];
  distractions: Distraction[];
  tasks: TaskView[];
  /** `here` is below zero where magic is amplified. */
  dampening: { world: number; here: number };
  place: string | null;
  creation: { character: string; ceiling: number } | null;
  action: ActionView | null;
  conflict: ConflictView | null;
  /** What "again" would repeat. */
  lastAttempt: Attempt | null;
  enchantingAllowed: boolean;
  /** The drawn cards on the table that can still be changed. */
  enchantable: { card: TableCard; label: string }[];
  rescue: Rescue | null;
  /** Those who can pay, and those who can heal, from this seat. */
  payers: string[];
  healers: string[];
  /** `change` is anything that must wait for an action's open choice. */
  whyNot: Record<'act' | 'change' | 'pay' | 'enchant' | 'heal', string | null>;
}

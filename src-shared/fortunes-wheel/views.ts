import type { Card, CardId, Element } from '../cards';
import type { Side } from '../conflicts';
import type { TableCard } from '../table';
import type { Attempt, Harm, Stance } from './attempts';
import type { ByElement, Character, Distraction, Edge, Spell, Task } from './sheets';

export interface CharacterView extends Character {
  /** This seat may play the character. */
  held: boolean;
  hasHand: boolean;
  /** Their player holds it, and Wheelhouse does not know its cards. */
  realHand: boolean;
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
  /** An attack on them waits for them to choose how they resist. */
  chooses: boolean;
  /** `swap` is changing their hand, or how a spell of theirs is kept. */
  whyNot: Record<'recover' | 'swap', string | null>;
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
  /** The cards in reach, from the left. The result is `certain` when nothing else is left to draw. */
  cards: ({ card: CardId; certain?: { total: number; margin: number } } & Chances)[];
  /** With a blind draw, or with no card for a side that takes none. */
  blind: Chances;
  /** The other side may play from a hand, and these odds take it to draw blind. */
  assumesBlind: boolean;
}

/** The answer to the `odds` query. */
export interface Forecast {
  type: 'odds';
  sums: [string, string];
  /** Null against a private sheet. */
  odds: Odds | null;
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
      /** Null if the choice is not this seat's, and against a private sheet whose total is still to come. */
      odds: Odds | null;
      /** The hand is not on this screen, so the card is played by typing its name. */
      naming: boolean;
      /** The least value with which a defender's card wins. */
      toWin: number | 'no card' | null;
      /** Set when it is the defender who chooses. `fixed` says that the attack decides their Element. */
      defence: { stance: Stance; fixed: boolean; attacker: string; total: number } | null;
    }
  | {
      stage: 'settling';
      totals: [number, number];
      /** This seat plays neither side. */
      bystander: boolean;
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
    /** Not told of a private sheet. */
    initiative?: number;
    side: Side;
    /** At any time in this conflict. */
    hasActed: boolean;
    turnIsOver: boolean;
    rivals: string[];
    /** Whom they would go for: never an ally or the beaten. */
    target: string | null;
    /** What their next attack and their next defence start from. */
    attack: Stance;
    defence: Stance;
    /** The skill that they last used with this Element, or empty text. */
    skill: string;
    /** Actions spent so far on reading a spell. */
    reading: { spell: string; actions: number } | null;
  }[];
  fallen: { character: string; element: Element; side: Side }[];
  /** Only one side is still standing. */
  won: boolean;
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
  /** The names of those who have just played a real card, and must draw another. */
  drawing: string[];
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

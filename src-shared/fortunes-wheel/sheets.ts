import { ELEMENTS, type Card, type Element } from '../cards';
import type { TableCard } from '../table';

export const NATURES = ['person', 'place', 'thing', 'force'] as const;
export type Nature = (typeof NATURES)[number];

export const SPELL_FORMS = ['rote', 'tome', 'scroll'] as const;
export type SpellForm = (typeof SPELL_FORMS)[number];

export const TOP_SCORE = 10;
export const TOP_SKILL = 4;
/** Up or down: from a score of 1 to the top, or back. */
export const TOP_FACET = TOP_SCORE - 1;
export const USUAL_CEILING = 100;

export type ByElement<T> = Record<Element, T>;

export function byElement<T>(valueOf: (element: Element) => T): ByElement<T> {
  return Object.fromEntries(ELEMENTS.map((element) => [element, valueOf(element)])) as ByElement<T>;
}

/** One of a character's Elements. Its card is a record of the draw, and has gone back into the deck. */
export interface Rating {
  score: number;
  energy: number;
  card: TableCard | null;
  backstory: Card[];
}

export interface Skill {
  name: string;
  element: Element;
  points: number;
}

/** Strong but clumsy: one side of an Element that is better or worse than its score. */
export interface Facet {
  name: string;
  element: Element;
  modifier: number;
}

export interface LedgerLine {
  amount: number;
  reason: string;
}

/** `points` is always `broughtForward` plus the ledger's lines. */
export interface Fortune {
  points: number;
  ceiling: number;
  broughtForward: number;
  ledger: LedgerLine[];
}

export interface Character {
  id: string;
  name: string;
  role: string;
  nature: Nature;
  player: boolean;
  portrait: string | null;
  /** Null until play needs it. */
  elements: ByElement<Rating | null>;
  skills: Skill[];
  facets: Facet[];
  fortune: Fortune | null;
  equipment: string[];
  /** What a place takes off the world's dampening. */
  magic: number;
  /** How much each source of sure Fortune has paid in one scene, which is given as "session.scene". */
  sureGains?: { scene: string; paid: Partial<Record<'blood' | 'win' | 'amplification', number>> };
}

/** One Element of an edge or a spell. One that `wears` loses a point with each use. */
export interface Property {
  full: number;
  now: number;
  wears: boolean;
}

export const EDGE_PROPERTIES: ByElement<string> = {
  fire: 'Power',
  earth: 'Durability',
  water: 'Speed',
  air: 'Range',
};

export const SPELL_PROPERTIES: ByElement<string> = {
  fire: 'Power',
  earth: 'Duration',
  water: 'Drain',
  air: 'Range',
};

interface Possession {
  id: string;
  name: string;
  /** Null while it lies in the scene. */
  owner: string | null;
  properties: ByElement<Property>;
}

export interface Edge extends Possession {
  kind: 'edge';
  /** Enchanted into the scene and not fixed, so gone when the scene ends. */
  fleeting: boolean;
}

export interface SpellDesign {
  effect: string;
  master: Element;
  target: Element;
}

export interface Spell extends Possession, SpellDesign {
  kind: 'spell';
  form: SpellForm;
  fixed: boolean;
}

export type Item = Edge | Spell;

export function propertyNames(item: { kind: Item['kind'] }): ByElement<string> {
  return item.kind === 'edge' ? EDGE_PROPERTIES : SPELL_PROPERTIES;
}

export interface Distraction {
  id: string;
  name: string;
  value: number;
  /** A character, or null for the scene. */
  on: string | null;
}

export type Product = { kind: 'edge' } | ({ kind: 'spell' } & SpellDesign);

export interface Task {
  id: string;
  name: string;
  maker: string;
  product: Product;
  /** The item that is being repaired, if it is not a new one. */
  repairs: string | null;
  aims: ByElement<number>;
  progress: ByElement<number>;
  time: number;
  unit: TimeUnit;
}

export const TIME_UNITS = ['minute', 'hour', 'day', 'week', 'month'] as const;
export type TimeUnit = (typeof TIME_UNITS)[number];

/** Where the player's own writing about a character's cards is kept. */
export function noteKey(id: string, topic: Element | 'fortune'): string {
  return `note:${id}:${topic}`;
}

/** "+4", "−4" */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** Below zero, magic is amplified. */
export function dampeningText(net: number): string {
  return net < 0 ? `Amplification ${-net}` : `Dampening ${net}`;
}

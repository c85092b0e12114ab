import type { Adventure, Block, PartKind } from './model';

/** Small, because it comes with every reply. It holds nothing that play has not reached, except under `gm`. */
export interface AdventureView {
  title: string;
  /** Changes whenever what `adventure:known` would answer does. */
  version: string;
  stage: 'ready' | 'playing' | 'achieved' | 'failed';
  location: string | null;
  /** This seat takes the choices: the GM if there is one, and otherwise anyone. */
  leads: boolean;
  choices: string[];
  /** Only for the GM, who fetches the text apart, when `text` changes. */
  gm: { text: string; reached: string[]; here: string[] } | null;
}

export interface ShelvedView extends Pick<AdventureView, 'title' | 'version' | 'stage'> {
  id: string;
}

export interface KnownPart {
  kind: PartKind | 'backstory';
  name: string;
  role: string;
  text: string;
  picture?: string;
}

/** All that the players know. */
export interface KnownAdventure {
  author: string;
  blurb: string;
  goal: string;
  heroes: (KnownPart & { summary: string; taken: boolean; lost?: 'retired' | 'dead' })[];
  /** In the order that play reached them. */
  reached: KnownPart[];
  /** What the last step revealed. `step` is new for each. */
  latest: KnownPart[];
  step: string;
  tips: string[];
}

export interface StatisticHelp {
  label: string;
  example: string;
}

export interface Manuscript {
  adventure: Adventure | null;
  statistics: Record<Block, StatisticHelp[]>;
}

/** Something wrong in a part, or with no part in the adventure as a whole. */
export interface Flaw {
  part: string | null;
  /** The entry of one of the part's lists, or the field, that it is in. */
  at?: `${'statistics' | 'choices' | 'brings' | 'advances'}:${number}` | 'when' | 'start';
  message: string;
}

export interface Mistake {
  line: number;
  message: string;
}

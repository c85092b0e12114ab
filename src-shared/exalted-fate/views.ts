import type { Side as ConflictSide } from '../conflicts';
import type { Raise } from './commands';
import type { AspectRef, Circumstance, OpposedRoll, Opposition, Side, Source } from './rolls';
import type { Charm, Sheet, Spell } from './sheet';
import type { Pool, PowerId, RolledPool, Trait, Use } from './terms';

/** Something on a sheet that can be put into a roll. */
export interface Offer {
  source: Source;
  name: string;
  /** "2 bonus", "+2" */
  adds: string;
  /** "1 FATE", or nothing. */
  price: string;
  /** The pool that the roll must use for this to count. */
  pool: RolledPool | null;
  /** Set on an Aspect that can be invoked dramatically. */
  dramatic?: true;
  /** Set on what can be part of a usual defence. */
  habitual?: true;
  /** Why it cannot be used now. */
  why: string | null;
}

export interface TraitView {
  trait: Trait;
  /** "3d+1" */
  rating: string;
  stress: number;
  /** "incapacitated" */
  takenOut: string | null;
}

export interface PowerView {
  id: PowerId;
  name: string;
  does: string;
  price: string;
  /** What the player must describe, if anything. */
  asks: string | null;
  /** Which places and spans its Aspect can be given. */
  placing: 'anyone' | 'tactical' | null;
  /** Set if using it would take its own user out. */
  warning: string | null;
  why: string | null;
}

export interface CharmView {
  id: string;
  name: string;
  quirk: string;
  does: string;
  price: string;
  /** The strength that it is written at, if it can be used at another. */
  strength: number | null;
  confer: boolean;
}

export interface EffectView {
  id: string;
  name: string;
  does: string;
  /** "this round" */
  lasts: string;
  lockable: boolean;
}

export interface AdvanceView {
  raise: Raise;
  name: string;
  /** "3d → 3d+1" */
  change: string;
  cost: number;
  why: string | null;
}

export interface Budget {
  id: 'traits' | 'pools' | 'experts' | 'specialties' | 'aspects' | 'charms' | 'styles';
  name: string;
  spent: number;
  of: number;
}

/** What is unspent, overspent or missing. It never stops a sheet being saved or played. */
export interface Notice {
  about: Budget['id'] | 'element' | 'school';
  text: string;
}

export interface CharacterView {
  id: string;
  sheet: Sheet;
  /** Whether this seat plays them. */
  yours: boolean;
  traits: TraitView[];
  /** "incapacitated", while any Trait is at zero. */
  down: string | null;
  /** How near they are to that, from 1 when unhurt to 0. */
  left: number;
  /** What they meet an attack on each Trait with. */
  defences: Record<Trait, Side>;
  /** The Breeding Aspects that the last Essence refresh offers to lock. */
  breeding: { aspect: AspectRef; name: string; essence: number }[];
  /** Outside a conflict, they have used a Charm or Sorcery and have not rolled since. */
  midRound: boolean;
  /** Why FATE or Essence cannot be refreshed by hand. */
  whyNotRefresh: { fate: string | null; essence: string | null };
  fate: number;
  refresh: number;
  essence: number;
  aspects: { id: string; name: string; breeding: boolean; locked: boolean }[];
  offers: Offer[];
  /** What they add as a helper, for each Trait. */
  help: Offer[];
  powers: PowerView[];
  /** "Disciple", "High Adept" */
  ranks: Partial<Record<Pool, string>>;
  /** What their school has taught them so far. */
  abilities: { name: string; does: string }[];
  uses: { use: Use; name: string; used: number; of: number | null }[];
  charms: CharmView[];
  spells: { id: string; aspects: number; resistedBy: Trait | null; why: string | null }[];
  /** The Traits whose stress a Jade Master can attack. */
  cures: { trait: Trait; price: string }[];
  effects: EffectView[];
  experience: { id: string; text: string; session: number; checked: boolean }[];
  mayEarn: boolean;
  /** The session just ended, if its sentence has not been written. */
  unwritten: number | null;
  advances: AdvanceView[];
  notices: Notice[];
}

export interface SceneAspectView {
  id: string;
  name: string;
  /** "Tactical, on Oru" */
  note: string;
  freeTags: number;
  secret: boolean;
}

export type Choice =
  | {
      kind: 'reroll';
      rerolls: { character: string; who: string; aspect: AspectRef; name: string; price: string }[];
      /** In a conflict, what keeping the dice leads to: "Oru takes 2 Body stress". */
      stress?: string;
    }
  | { kind: 'recapture'; trades: { essence: number; margin: number; aspects: number }[] }
  | { kind: 'aspects'; count: number; suggested: string[] }
  | { kind: 'stress'; who: string; trait: Trait; stress: number };

export type ChoiceOf<Kind extends Choice['kind']> = Extract<Choice, { kind: Kind }>;

export interface ConflictView {
  /** In the order that they act. */
  fighters: { id: string; side: ConflictSide; acted: boolean }[];
  /** Null once everyone who can act has. */
  turn: string | null;
  /** Set when nobody has an enemy left standing: "The foes are down." */
  decided: string | null;
}

export interface ExaltedView {
  characters: CharacterView[];
  aspects: SceneAspectView[];
  conjured: { id: string; name: string; caster: string; resistance: number; bindings: number }[];
  /** Null while rounds are not being counted. */
  round: number | null;
  conflict: ConflictView | null;
  /** Who would be in a conflict that began now. */
  lineUp: { id: string; side: ConflictSide }[];
  /** The next attack of each character who has a foe. */
  attacks: Record<string, OpposedRoll>;
  /** What anyone else's next roll starts against. */
  usualOpposition: Opposition;
  choice: Choice | null;
  /** Whether only another seat can make that choice. */
  choiceElsewhere: boolean;
  /** A roll that is waiting for the opponent's seat to choose their dice. */
  handed: OpposedRoll | null;
  /** The roll that can be repeated. */
  lastRoll: string | null;
}

export interface SidePlan {
  name: string;
  /** A part with a slot is one of the side's sources. The rest come by themselves. */
  parts: { name: string; adds: string; slot: string | null }[];
  /** "4 Scarlet, 2 bonus, +2" */
  dice: string;
  price: string;
}

export interface Odds {
  success: number;
  tie: number;
  /** The chance of at least one Whammy, at least two, and so on. */
  whammies: number[];
  /** What one more die would add to the chance of success. */
  oneMore: { scarlet: number; bonus: number };
  /** Totals against a fixed target, and margins against dice. */
  chart: {
    of: 'total' | 'margin';
    bars: { value: number; chance: number; success: boolean; whammies: number }[];
  };
}

export interface RollPlan {
  sides: SidePlan[];
  /** The circumstances that would make a difference to this roll. */
  circumstances: Circumstance[];
  /** Those that hold, whether they were named or go without saying. */
  holding: Circumstance[];
  odds: Odds | null;
  /** Why it cannot be rolled as it stands. */
  why: string | null;
}

export interface CharmPrice {
  does: string;
  /** "Amplify 2 + Range 1 + mixing 1" */
  working: string;
  price: string;
  why: string | null;
}

export interface SheetReview {
  budgets: Budget[];
  notices: Notice[];
  charms: CharmView[];
  spells: { id: string; aspects: number }[];
  abilities: { name: string; does: string }[];
  /** How the first pool of Essence is found. */
  essence: string;
}

export interface StartingPoints {
  characters: { sheet: Sheet; calling: string }[];
  charms: { charm: Charm; does: string; price: string }[];
  spells: Spell[];
}

export type ExaltedAnswer =
  /** With a private sheet on either side there are no odds, and its dice are only a stand-in's. */
  | ({ type: 'roll'; mayHandOver: boolean; againstPrivate: boolean; fromPrivate: boolean } & RollPlan)
  | ({ type: 'sheet' } & SheetReview)
  | ({ type: 'charm' } & CharmPrice)
  | ({ type: 'starting-points' } & StartingPoints);

import { ELEMENTS, type Element } from '@shared/cards';
import type { Approach, AttemptInput, Harm, Opposition } from '@shared/fortunes-wheel/attempts';
import type { Distraction } from '@shared/fortunes-wheel/sheets';
import type { CharacterView, EdgeView, FortunesView } from '@shared/fortunes-wheel/views';

export type Venture =
  | { type: 'act' }
  | { type: 'cast'; spell: string }
  | { type: 'work'; task: string }
  | { type: 'heal'; patient: string; element: Element };

/** One side's part of the form. A skill or facet is empty text when there is none. */
export type Stance = Required<Approach> & { element: Element };

/** The action form as the player has filled it. */
export interface Plan {
  venture: Venture;
  purpose: string;
  actor: Stance;
  /** A kind of opposition, or the id of a character or an edge. */
  against: 'difficulty' | 'drawn' | 'stranger' | (string & {});
  stranger: string;
  difficulty: number;
  foe: Stance;
  harm: Harm;
}

export function stanceOf(character: string, element: Element, card = true): Stance {
  return { character, element, skill: '', facet: '', edges: [], ignoring: [], modifier: 0, card };
}

export function freshPlan(game: FortunesView, character: CharacterView, venture: Venture, last?: Plan): Plan {
  const plan: Plan = last ?? {
    venture,
    purpose: '',
    actor: stanceOf(character.id, ELEMENTS.find((element) => character.elements[element]) ?? 'earth'),
    against: 'difficulty',
    stranger: '',
    difficulty: 12,
    foe: stanceOf('', 'fire', false),
    harm: 'used',
  };
  plan.venture = venture;
  plan.actor.modifier = 0;
  plan.foe.modifier = 0;
  const known = ['difficulty', 'drawn', ...[...game.characters, ...game.edges].map(({ id }) => id)];
  if (!known.includes(plan.against)) {
    oppose(game, plan, game.characters.findLast(({ name }) => name === plan.stranger)?.id ?? 'difficulty');
  }
  const fighters = game.conflict?.fighters ?? [];
  const self = fighters.find((fighter) => fighter.character === character.id);
  const rivals = fighters.filter((fighter) => fighter !== self).map((fighter) => fighter.character);
  if (self && rivals[0] && !rivals.includes(plan.against)) {
    plan.purpose = '';
    plan.actor = { ...stanceOf(character.id, self.element), edges: self.edge ? [self.edge] : [] };
    oppose(game, plan, rivals[0]);
  }
  if (venture.type === 'work') {
    plan.actor.element = game.tasks.find(({ id }) => id === venture.task)?.building ?? plan.actor.element;
  }
  return plan;
}

/** People resist with a card unless the player says otherwise, and places and numbers do not. */
export function oppose(game: FortunesView, plan: Plan, against: string): void {
  const character = game.characters.find(({ id }) => id === against);
  const fighter = game.conflict?.fighters.find((each) => each.character === against);
  const resists = against === 'stranger' || character?.nature === 'person' || character?.nature === 'force';
  plan.against = against;
  plan.foe = stanceOf(character?.id ?? '', fighter?.element ?? plan.actor.element, resists);
}

export function edgesToHand(game: FortunesView, character: string): EdgeView[] {
  return game.edges.filter(({ owner, broken }) => !broken && (owner === character || owner === null));
}

export function distractionsOn(game: FortunesView, character: string, acting: boolean): Distraction[] {
  return game.distractions.filter(({ on }) => on === character || (acting && on === null));
}

/** The Elements that a spell fixes, which the form then does not offer. */
export function fixedElements(game: FortunesView, { venture }: Plan): { actor?: Element; foe?: Element } {
  const spell = game.spells.find(({ id }) => venture.type === 'cast' && id === venture.spell);
  return { actor: spell?.master, foe: spell?.target };
}

/** Leaves out whatever the form remembers but no longer offers. */
function approachOf(
  game: FortunesView,
  stance: Stance,
  element = stance.element,
): Approach & { element: Element } {
  const character = game.characters.find(({ id }) => id === stance.character);
  const offered = (list: { name: string; element: Element }[] = [], name: string): string | undefined =>
    list.find((each) => each.name === name && each.element === element)?.name;
  return {
    ...stance,
    element,
    skill: offered(character?.skills, stance.skill),
    facet: offered(character?.facets, stance.facet),
    edges: edgesToHand(game, stance.character).flatMap(({ id }) => (stance.edges.includes(id) ? id : [])),
  };
}

function oppositionOf(game: FortunesView, plan: Plan): Opposition {
  const { against, foe } = plan;
  const { modifier, card, element } = foe;
  if (against === 'stranger') return { kind: 'stranger', name: plan.stranger, element, modifier, card };
  if (against === 'difficulty' || against === 'drawn') {
    return {
      kind: 'difficulty',
      name: '',
      value: against === 'drawn' ? 'draw' : plan.difficulty,
      modifier: 0,
      card,
    };
  }
  if (foe.character === '') return { kind: 'edge', edge: against, modifier, card };
  return { kind: 'character', ...approachOf(game, foe, fixedElements(game, plan).foe) };
}

export function attemptOf(game: FortunesView, plan: Plan): AttemptInput {
  const { venture, purpose, harm } = plan;
  const actor = approachOf(game, plan.actor, fixedElements(game, plan).actor);
  switch (venture.type) {
    case 'act':
      return { ...venture, purpose, actor, opposition: oppositionOf(game, plan), harm };
    case 'cast':
      return {
        ...venture,
        actor,
        opposition: oppositionOf(game, plan),
        harm: harm === 'none' ? harm : 'used',
      };
    case 'heal':
      return { ...venture, actor };
    case 'work': {
      // Left out, the Element follows the work from one to the next when the action is repeated.
      const building = game.tasks.find(({ id }) => id === venture.task)?.building;
      return {
        ...venture,
        actor: { ...actor, element: actor.element === building ? undefined : actor.element },
      };
    }
  }
}

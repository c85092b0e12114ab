import { ELEMENTS, type Element } from '@shared/cards';
import type { Approach, AttemptInput, Harm, Opposition } from '@shared/fortunes-wheel/attempts';
import type { Distraction } from '@shared/fortunes-wheel/sheets';
import type { CharacterView, ConflictView, EdgeView, FortunesView } from '@shared/fortunes-wheel/views';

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
  /** What the difficulty is, if the player says. */
  obstacle: string;
  difficulty: number;
  foe: Stance;
  harm: Harm;
}

function stanceOf(character: string, element: Element, card = true): Stance {
  return { character, element, skill: '', facet: '', edges: [], ignoring: [], modifier: 0, card };
}

export function freshPlan(game: FortunesView, character: CharacterView, venture: Venture, last?: Plan): Plan {
  const plan: Plan = last ?? {
    venture,
    purpose: '',
    actor: stanceOf(character.id, ELEMENTS.find((element) => character.elements[element]) ?? 'earth'),
    against: 'difficulty',
    stranger: '',
    obstacle: '',
    difficulty: 12,
    foe: stanceOf('', 'fire', false),
    harm: 'used',
  };
  plan.venture = venture;
  plan.obstacle = '';
  plan.actor.modifier = 0;
  plan.foe.modifier = 0;
  const known = ['difficulty', 'drawn', ...[...game.characters, ...game.edges].map(({ id }) => id)];
  if (!known.includes(plan.against)) {
    oppose(game, plan, metAs(game, plan.stranger.trim()) ?? 'difficulty');
  }
  const self = game.conflict?.fighters.find((fighter) => fighter.character === character.id);
  const rivals = rivalsOf(game, character);
  if (self && rivals[0] && !(self.hasActed && rivals.includes(plan.against))) {
    plan.purpose = '';
    plan.actor = fightingStance(self);
    oppose(game, plan, rivals[0]);
  }
  if (venture.type === 'work') {
    plan.actor.element = game.tasks.find(({ id }) => id === venture.task)?.building ?? plan.actor.element;
  }
  return plan;
}

/** The newest stranger of that name, who may have been numbered. */
function metAs(game: FortunesView, wanted: string): string | undefined {
  return game.characters.findLast(({ name }) => name === wanted || name.replace(/ \d+$/, '') === wanted)?.id;
}

/** The others in the conflict, with likely allies last: players' characters tend to side with each other. */
function rivalsOf(game: FortunesView, { id, player }: CharacterView): string[] {
  const others = (game.conflict?.fighters ?? []).flatMap(({ character }) =>
    game.characters.filter((each) => each.id === character && each.id !== id),
  );
  return others
    .toSorted((one, other) => Number(one.player === player) - Number(other.player === player))
    .map((each) => each.id);
}

/** In a conflict, a character attacks and defends as they entered it, with the skill that they last used. */
function fightingStance({ character, element, edge, skill }: ConflictView['fighters'][number]): Stance {
  return { ...stanceOf(character, element), skill, edges: edge ? [edge] : [] };
}

/** People resist with a card unless the player says otherwise, and places and numbers do not. */
export function oppose(game: FortunesView, plan: Plan, against: string): void {
  const character = game.characters.find(({ id }) => id === against);
  const fighter = game.conflict?.fighters.find((each) => each.character === against);
  const resists = against === 'stranger' || character?.nature === 'person' || character?.nature === 'force';
  plan.against = against;
  plan.foe =
    fighter && against !== plan.actor.character
      ? { ...fightingStance(fighter), card: resists }
      : stanceOf(character?.id ?? '', plan.actor.element, resists);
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
      name: plan.obstacle,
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

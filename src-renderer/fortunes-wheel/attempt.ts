import type { Element } from '@shared/cards';
import type { Approach, AttemptInput, Opposition } from '@shared/fortunes-wheel/attempts';
import type { FortunesView } from '@shared/fortunes-wheel/views';
import type { Plan, Stance } from './plan';

/** The Elements that a spell fixes, which the form then does not offer. */
export function fixedElements(game: FortunesView, { venture }: Plan): { actor?: Element; foe?: Element } {
  const spell = game.spells.find(({ id }) => venture.type === 'cast' && id === venture.spell);
  return { actor: spell?.master, foe: spell?.target };
}

/** Leaves out whatever the form remembers but no longer offers. */
export function approachOf(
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
    edges: character?.bearing.edges.filter((id) => stance.edges.includes(id)) ?? [],
  };
}

/** The form speaks only for a defender who is this seat's, and has no choice of their own to make. */
export function leftToDefender({ characters }: FortunesView, { actor, foe }: Plan): boolean {
  return characters.some(
    ({ id, held, chooses }) => id === foe.character && id !== actor.character && (chooses || !held),
  );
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
  const chooses = leftToDefender(game, plan) || undefined;
  return { kind: 'character', chooses, ...approachOf(game, foe, fixedElements(game, plan).foe) };
}

/** The command that the action form stands for. */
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

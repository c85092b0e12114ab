import { ELEMENT_NAMES, type Element } from '@shared/cards';
import type { Approach, Opposition, Stance } from '@shared/fortunes-wheel/attempts';
import type { Character, Distraction } from '@shared/fortunes-wheel/sheets';
import { refuse } from '@shared/outcome';
import { edgeToHand } from './edges';
import { isIncapacitated } from './elements';
import { hasHand } from './hands';
import { characterIn, edgeIn, sameName } from './lookup';
import { hasChoice, usualDefence } from './stances';
import type { Campaign, Contender, Term } from './state';

/** House rule: the incapacitated put up no resistance beyond their energy. */
const HELPLESS = { card: false, skill: undefined, facet: undefined, edges: [] };

/** Opposition that is only a number. */
export function obstacle(name: string, label: string, value: number | null): Contender {
  const nobody = { character: null, item: null, element: null, skill: null, played: null };
  return { name, base: { label, value, card: null }, modifiers: [], edges: [], source: 'none', ...nobody };
}

/** House rule: the scene's distractions hinder whoever acts, and a character's own hinder them on either side. */
export function hindering({ game }: Campaign, character: string, acting: boolean): Distraction[] {
  return game.distractions.filter(({ on }) => (on === null ? acting : on === character));
}

export function distractionsOn(campaign: Campaign, approach: Approach, acting: boolean): Term[] {
  return hindering(campaign, approach.character, acting)
    .filter(({ id }) => !approach.ignoring.includes(id))
    .map(({ name, value }) => ({ label: name, value: -value }));
}

export function characterSide(
  campaign: Campaign,
  approach: Approach,
  element: Element,
  distractions: Term[] = distractionsOn(campaign, approach, true),
): Contender {
  const character = characterIn(campaign.game, approach.character);
  const edges = [...new Set(approach.edges)].map((id) => edgeToHand(campaign.game, id, character));
  const skill = approach.skill === undefined ? null : named(character, 'skills', approach.skill, element);
  const facet = approach.facet === undefined ? null : named(character, 'facets', approach.facet, element);
  const fromHand = approach.card && skill !== null && hasHand(campaign, character.id);
  return {
    ...obstacle(character.name, ELEMENT_NAMES[element], character.elements[element]?.energy ?? null),
    character: character.id,
    element,
    modifiers: [
      ...(facet ? [{ label: facet.name, value: facet.modifier }] : []),
      ...edges.map(({ name, properties }) => ({ label: name, value: properties.fire.now })),
      ...distractions,
      ...oneOff(approach.modifier),
    ],
    edges: edges.map(({ id }) => id),
    source: fromHand ? 'hand' : approach.card ? 'deck' : 'none',
    skill: fromHand ? { name: skill.name, points: skill.points } : null,
  };
}

/** A spell or a sacrifice passes the Element that it targets. */
export function opposingSide(
  campaign: Campaign,
  actor: Contender,
  opposition: Opposition,
  target?: Element,
): Contender {
  if (opposition.kind === 'character') {
    const { character: id, element, modifier, chooses } = opposition;
    if (!chooses || id === actor.character) return defendingSide(campaign, actor, opposition, target);
    const usual = usualDefence(campaign.game, id, target ?? element, target !== undefined);
    const stance = { ...usual, modifier, edges: usual.edges.filter((edge) => !actor.edges.includes(edge)) };
    const undecided = hasChoice(campaign.game, characterIn(campaign.game, id), hasHand(campaign, id));
    return { ...defendingSide(campaign, actor, stance, target), stance, undecided };
  }
  const source = opposition.card ? 'deck' : 'none';
  return { ...thingSide(campaign, opposition, target), modifiers: oneOff(opposition.modifier), source };
}

export function defendingSide(
  campaign: Campaign,
  actor: Contender,
  stance: Stance,
  target?: Element,
): Contender {
  const approach = isIncapacitated(characterIn(campaign.game, stance.character))
    ? { ...stance, ...HELPLESS }
    : stance;
  const side = characterSide(
    campaign,
    approach,
    target ?? stance.element,
    distractionsOn(campaign, stance, false),
  );
  if (side.character === actor.character && side.source === 'hand') {
    refuse('one-hand', 'In an inner conflict, the side that resists draws blind.');
  }
  if (side.edges.some((id) => actor.edges.includes(id)))
    refuse('one-edge', 'Both sides cannot use the same edge.');
  return side;
}

function thingSide(
  campaign: Campaign,
  opposition: Exclude<Opposition, { kind: 'character' }>,
  target?: Element,
): Contender {
  switch (opposition.kind) {
    case 'stranger': {
      const element = target ?? opposition.element;
      return { ...obstacle(opposition.name, ELEMENT_NAMES[element], null), element };
    }
    case 'difficulty':
      return obstacle(opposition.name, 'difficulty', opposition.value === 'draw' ? null : opposition.value);
    case 'edge': {
      const { id, name, properties } = edgeIn(campaign.game, opposition.edge);
      return { ...obstacle(name, 'Durability', properties.earth.now), item: id };
    }
  }
}

function oneOff(value: number): Term[] {
  return value === 0 ? [] : [{ label: value > 0 ? 'edge' : 'distraction', value }];
}

function named<List extends 'skills' | 'facets'>(
  character: Character,
  list: List,
  name: string,
  element: Element,
): Character[List][number] {
  const known: Character[List][number][] = character[list];
  return (
    known.find((each) => each.element === element && sameName(each.name, name)) ??
    refuse('not-known', `${character.name} has no ${name} under ${ELEMENT_NAMES[element]}.`)
  );
}

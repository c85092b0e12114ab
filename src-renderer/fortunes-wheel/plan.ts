import { z } from 'zod';
import { ELEMENTS, type Element } from '@shared/cards';
import { approach, harmField, type Stance as Taken } from '@shared/fortunes-wheel/attempts';
import type { SpellDesign } from '@shared/fortunes-wheel/sheets';
import type { CharacterView, ConflictView, FortunesView } from '@shared/fortunes-wheel/views';

const ventureSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('act') }),
  z.object({ type: z.literal('cast'), spell: z.string() }),
  z.object({ type: z.literal('work'), task: z.string() }),
  z.object({ type: z.literal('heal'), patient: z.string(), element: z.enum(ELEMENTS) }),
]);

/** One side's part of the form. A skill or facet is empty text when there is none. */
const stanceSchema = approach.extend({ element: z.enum(ELEMENTS), skill: z.string(), facet: z.string() });

/** The action form as the player has filled it. */
export const planSchema = z.object({
  venture: ventureSchema,
  purpose: z.string(),
  actor: stanceSchema,
  /** `difficulty`, `drawn`, `stranger`, or the id of a character or an edge. */
  against: z.string(),
  stranger: z.string(),
  /** What the difficulty is, if the player says. */
  obstacle: z.string(),
  difficulty: z.number(),
  foe: stanceSchema,
  harm: harmField,
  /** When it was filled: "session.scene". */
  scene: z.string().optional(),
});

export type Venture = z.infer<typeof ventureSchema>;
export type Stance = z.infer<typeof stanceSchema>;
export type Plan = z.infer<typeof planSchema>;

function stanceOf(character: string, element: Element, card = true): Stance {
  return { character, element, skill: '', facet: '', edges: [], ignoring: [], modifier: 0, card };
}

/** A first try with the weakest Element can put a newcomer out of the story. */
function strongestOf({ elements }: CharacterView): Element {
  const energy = (element: Element): number => elements[element]?.energy ?? -1;
  return (
    ELEMENTS.filter((element) => elements[element]).toSorted((a, b) => energy(b) - energy(a))[0] ?? 'earth'
  );
}

/** A new spell drains the Element that its caster can best spare. */
export function firstDesign(caster: CharacterView | undefined): SpellDesign {
  return { effect: '', master: caster ? strongestOf(caster) : 'fire', target: 'earth' };
}

/** The most powerful edge of their own. What lies about the scene is anyone's, so it is left to the player. */
export function bestEdgeOf({ edges }: FortunesView, character: string): string | undefined {
  return edges
    .filter((edge) => edge.owner === character && !edge.broken)
    .toSorted((one, other) => other.properties.fire.now - one.properties.fire.now)[0]?.id;
}

/** The form as it opens: as it was `last` left in this scene, and never set against the beaten or an ally. */
export function freshPlan(
  { game, session, scene: count }: { game: FortunesView; session: number; scene: number },
  character: CharacterView,
  venture: Venture,
  last?: Plan,
): Plan {
  const scene = `${session}.${count}`;
  const blank = {
    purpose: '',
    actor: stanceOf(character.id, strongestOf(character)),
    against: 'difficulty',
    stranger: '',
    difficulty: 12,
    foe: stanceOf('', 'fire', false),
  };
  const kept = last && (last.scene ?? scene) === scene ? last : blank;
  const plan: Plan = { ...kept, scene, venture, obstacle: '', harm: 'used' };
  plan.actor.modifier = 0;
  plan.foe.modifier = 0;
  if (plan.against === 'stranger') oppose(game, plan, metAs(game, plan.stranger.trim()) ?? 'difficulty');
  const self = game.conflict?.fighters.find((fighter) => fighter.character === character.id);
  if (self) takeTurn(game, plan, self, kept !== blank);
  else if (!isFair(game, character, plan.against)) {
    plan.purpose = '';
    oppose(game, plan, 'difficulty');
  }
  if (venture.type === 'work') {
    plan.actor.element = game.tasks.find(({ id }) => id === venture.task)?.building ?? plan.actor.element;
  }
  return plan;
}

function isFair({ characters, edges }: FortunesView, actor: CharacterView, against: string): boolean {
  const other = characters.find(({ id }) => id === against);
  if (other) return other === actor || !(other.incapacitated || (other.player && actor.player));
  return (
    ['difficulty', 'drawn'].includes(against) || edges.some(({ id, broken }) => id === against && !broken)
  );
}

function takeTurn(
  game: FortunesView,
  plan: Plan,
  { hasActed, target, attack }: ConflictView['fighters'][number],
  triedBefore: boolean,
): void {
  const { foe, venture } = plan;
  const goesOn = hasActed && plan.against === target;
  if (venture.type === 'act') plan.actor = editable(attack);
  // A weapon would be worn by a spell that it has no part in.
  else if (!triedBefore) plan.actor = editable({ ...attack, edges: [] });
  oppose(game, plan, target ?? 'difficulty');
  if (!goesOn) plan.purpose = '';
  else if (foe.element !== plan.foe.element) plan.foe = foe;
}

/** The newest stranger of that name, who may have been numbered. */
function metAs(game: FortunesView, wanted: string): string | undefined {
  return game.characters.findLast(({ name }) => name === wanted || name.replace(/ \d+$/, '') === wanted)?.id;
}

export function editable(stance: Taken): Stance {
  const { skill = '', facet = '', edges, ignoring } = stance;
  return { ...stance, skill, facet, edges: [...edges], ignoring: [...ignoring] };
}

export function oppose(game: FortunesView, plan: Plan, against: string): void {
  const character = game.characters.find(({ id }) => id === against);
  const fighter = game.conflict?.fighters.find((each) => each.character === against);
  const resists = against === 'stranger' || Boolean(character?.resists);
  plan.against = against;
  plan.foe =
    fighter && against !== plan.actor.character
      ? editable(fighter.defence)
      : stanceOf(character?.id ?? '', plan.actor.element, resists);
}

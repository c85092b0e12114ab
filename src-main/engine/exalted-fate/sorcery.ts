import type { Side } from '@shared/exalted-fate/rolls';
import type { Spell } from '@shared/exalted-fate/sheet';
import type { Trait } from '@shared/exalted-fate/terms';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { counted } from '@shared/words';
import { consequence, outcome, say, strong } from '../campaign/lines';
import { place } from './aspects';
import { characterIn, pick } from './lookup';
import type { Part } from './parts';
import { setEssence } from './prices';
import { SORCERY } from './sorcerer';
import type { Character, ExaltedPlay, ExaltedState, Roll } from './state';
import { mustStand } from './traits';
import { mustHaveRoundFor } from './uses';
import { MARGIN_PER_ESSENCE, verdictOf } from './whammies';

export const LEAST_CONJURING_RESISTANCE = 3;

export function mustBeSorcerer({ sheet }: Character): void {
  if (!SORCERY.known(sheet)) {
    refuse(
      'no-sorcery',
      `Sorcery takes the Heptagram’s schooling and a Sorcerer die, and ${sheet.name} lacks them.`,
    );
  }
}

/** What every Sorcery roll has besides Mind. */
export function sorceryParts(state: ExaltedState, caster: Character, { trait, sources }: Side): Part[] {
  mustBeSorcerer(caster);
  mustHaveRoundFor(state, caster, 'sorcery');
  if (trait !== 'mind') refuse('wrong-trait', 'Sorcery is always rolled with Mind.');
  if (sources.some(({ kind }) => kind === 'charm'))
    refuse('charm-with-sorcery', 'Sorcery cannot be combined with a Charm.');
  if (sources.some((source) => source.kind === 'pool' && source.pool !== 'scholar')) {
    refuse('wrong-pool', 'Sorcery takes its bonus dice from Scholar, and from no other Action Pool.');
  }
  const { sorcerer, scholar } = caster.sheet.pools;
  const invoked = caster.effects.some(({ kind }) => kind === 'scarlet-invocation');
  return [
    { name: 'Sorcerer', scarlet: sorcerer, price: { use: 'sorcery' } },
    ...(scholar > 0 ? [{ name: 'Scholar', bonus: scholar }] : []),
    ...(invoked ? [{ name: 'Scarlet Invocation', explode: 'scarlet' as const }] : []),
  ];
}

/** One at 10 Essence, two at 15, three at 20 or more. */
export function basicAspects({ cost }: Pick<Spell, 'cost'>): number {
  return cost >= 20 ? 3 : cost >= 15 ? 2 : 1;
}

/** The Trait that a spell's target resists with. */
export function resistedBy({ targets }: Spell): Trait | null {
  return targets === 'conjuring' ? null : targets;
}

export function aspectsEarned(roll: Roll): number {
  const { winner, whammies, negated } = verdictOf(roll);
  return roll.spell && winner === 'actor' && !negated ? basicAspects(roll.spell) + whammies : 0;
}

/** House rule: a margin of at least 1 is left. */
export function mostRecaptured(roll: Roll): number {
  const { winner, margin } = verdictOf({ ...roll, recaptured: 0 });
  return roll.spell && winner === 'actor' && margin > 0
    ? Math.min(Math.floor((margin - 1) / MARGIN_PER_ESSENCE), roll.spell.cost)
    : 0;
}

export function recapture(play: ExaltedPlay, roll: Roll, essence: number): Line[] {
  const most = mostRecaptured(roll);
  if (essence > most) refuse('too-much', `This casting can give back at most ${most} Essence.`);
  if (essence === 0) return [];
  const caster = characterIn(play.game, roll.request.actor.character);
  mustStand(caster);
  const before = verdictOf(roll).margin;
  play.emit({ type: 'roll-changed', change: { recaptured: essence } });
  const { margin, whammies } = verdictOf(roll);
  return [
    outcome`${strong(`Recaptures ${essence} Essence.`)} Effect ${before} → ${margin}, with ${counted(whammies, 'Whammy', 'Whammies')}.`,
    ...setEssence(play, caster, caster.essence + essence),
  ];
}

export function imposeAspects(play: ExaltedPlay, roll: Roll, names: string[]): Line[] {
  const earned = aspectsEarned(roll);
  if (names.length > earned)
    refuse('too-many-aspects', `This casting imposes at most ${counted(earned, 'Aspect')}.`);
  const { against } = roll.request;
  const on = against.kind === 'opponent' ? against.character : null;
  for (const name of names) place(play, { name, on, origin: roll.spell?.name ?? '' });
  // The entry's title names the spell, so one line says the rest.
  const bearer = on ? ` on ${characterIn(play.game, on).sheet.name}` : '';
  const news = `New ${names.length === 1 ? 'Aspect' : 'Aspects'}${bearer}`;
  return names.length > 0 ? [consequence`${news}: ${strong(names.join('; '))}`] : [];
}

/** What a successful spell does, and what it leaves to be bound. */
export function takeHold(play: ExaltedPlay, { spell, opposition, request }: Roll): Line[] {
  if (!spell) return [];
  const lines = spell.effect ? [consequence`${spell.effect}`] : [];
  if (spell.targets !== 'conjuring' || spell.bindings === 0 || typeof opposition === 'number') return lines;
  const { name, bindings } = spell;
  const caster = request.actor.character;
  play.emit({
    type: 'conjured-set',
    conjured: { id: play.newId(), name, caster, resistance: opposition.pool.scarlet, bindings },
  });
  return [...lines, consequence`What comes is not yet bound. That takes ${counted(bindings, 'Mind roll')}.`];
}

export function bind(play: ExaltedPlay, id: string, won: boolean): Line[] {
  const conjured = play.game.conjured.find((each) => each.id === id);
  if (!conjured) return [];
  if (!won) return [consequence`${conjured.name} stays unbound.`];
  const bindings = conjured.bindings - 1;
  play.emit({ type: 'conjured-set', conjured: { ...conjured, bindings } });
  const state = bindings === 0 ? 'is bound' : `takes ${counted(bindings, 'more Mind roll')} to bind`;
  return [consequence`${conjured.name} ${strong(state)}.`];
}

export function dismiss(play: ExaltedPlay, id: string): void {
  const { name } = pick(play.game.conjured, id, 'What was conjured');
  play.emit({ type: 'conjured-dismissed', id });
  play.record({ kind: 'change', title: say`${name} is dismissed` });
}

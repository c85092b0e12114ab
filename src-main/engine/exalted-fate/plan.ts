import { rollSchema, type Circumstance, type RollRequest, type Side } from '@shared/exalted-fate/rolls';
import type { Spell } from '@shared/exalted-fate/sheet';
import { refuse } from '@shared/outcome';
import { holds, type Seat } from '../campaign/seats';
import { animaShifts } from './anima';
import { AT_RANGE } from './charm-design';
import { charmUse } from './charms';
import { mustBeRollable } from './dice';
import { stressAttack } from './immaculate-monk';
import { characterIn, mustPlay, pick } from './lookup';
import { gather, type Part } from './parts';
import { mustAfford, type Price } from './prices';
import { LEAST_CONJURING_RESISTANCE } from './sorcery';
import { partsOf } from './sources';
import type { Character, ExaltedState, Handful, Terms } from './state';
import { downAs } from './traits';

export interface PlannedSide {
  character: Character | null;
  parts: Part[];
  handful: Handful;
}

/** A roll worked out to the last die, before anything is paid or thrown. */
export interface Plan {
  request: RollRequest;
  spell: Spell | null;
  circumstances: Circumstance[];
  actor: PlannedSide & { character: Character };
  opposition: PlannedSide | number;
  terms: Terms;
}

export function sidesOf<Each>(roll: { actor: Each; opposition: Each | number }): Each[] {
  return typeof roll.opposition === 'number' ? [roll.actor] : [roll.actor, roll.opposition];
}

export function pricesOf({ parts }: PlannedSide): Price[] {
  return parts.flatMap((part) => part.price ?? []);
}

export function planRoll(state: ExaltedState, asked: RollRequest): Plan {
  const character = characterIn(state, asked.actor.character);
  const spell = asked.spell === null ? null : pick(character.sheet.spells, asked.spell, 'That spell');
  const request = unresisted(state, spell ? asCast(asked, spell) : asked);
  const { against, conflict } = request;
  const circumstances = circumstancesOf(character, request);
  const sorcery = spell !== null || against.kind === 'conjured';
  const parts = [
    ...partsOf(state, request.actor, sorcery),
    ...(spell ? [{ name: spell.name, price: { essence: spell.cost } }] : []),
    ...(against.kind === 'stress' ? [stressAttack(character, against.trait).own] : []),
  ];
  const opposition = planOpposition(state, request, spell, sorcery);
  const opponent = typeof opposition === 'number' ? null : opposition.character;
  return {
    request,
    spell,
    circumstances,
    actor: { character, parts, handful: gather(character, parts) },
    opposition,
    terms: {
      meetingWins: against.kind === 'target' || against.kind === 'stress',
      ifWon: animaShifts(character, opponent, circumstances, conflict),
      ifLost: spell ? [] : animaShifts(opponent, character, circumstances, conflict),
    },
  };
}

/** What must hold before the dice fall, though the odds can be shown without it. */
export function mustBeReady(state: ExaltedState, plan: Plan, seat: Seat): void {
  // Whoever handed a roll over has already agreed to their side's price.
  const agreed = isAnswer(state, plan.request);
  mustPlay(
    seat,
    (agreed && typeof plan.opposition !== 'number' && plan.opposition.character) || plan.actor.character,
  );
  const sides = sidesOf<PlannedSide>(plan);
  for (const side of sides) {
    if (side.handful.setback === '') refuse('no-setback', 'Name the Stunt’s setback before rolling.');
    if (!side.character || pricesOf(side).length === 0) continue;
    if (!agreed && !holds(seat, side.character.id))
      refuse('not-your-seat', `${side.character.sheet.name} pays from another seat. Let them answer.`);
    mustAfford(side.character, pricesOf(side));
  }
  if (sides.filter(({ handful }) => handful.pool.decadence).length > 1) {
    refuse('decadence-taken', 'Only one player can have the Decadence die in a round.');
  }
  const tags = sides.flatMap(pricesOf).flatMap((price) => price.tag ?? []);
  const short = state.aspects.find(({ id, freeTags }) => tags.filter((tag) => tag === id).length > freeTags);
  if (short) refuse('no-tags', `“${short.name}” has only one free tag left, so only one side can take it.`);
}

/** Whether this is the roll that was handed over, with nothing changed but the opponent's dice. */
export function isAnswer({ handed }: ExaltedState, request: RollRequest): boolean {
  const terms = ({ against, ...rest }: RollRequest): string =>
    JSON.stringify(rollSchema.parse({ ...rest, against: { ...against, trait: 'body', sources: [] } }));
  return handed !== null && terms(handed) === terms(request);
}

export function mustFitTheTable(plan: Plan): void {
  for (const { character, handful } of sidesOf<PlannedSide>(plan))
    if (!character || !downAs(character)) mustBeRollable(handful.pool);
}

/** Whoever is taken out can be a target, but brings nothing to the roll and pays for nothing. */
function unresisted(state: ExaltedState, request: RollRequest): RollRequest {
  const { against } = request;
  return against.kind === 'opponent' && downAs(characterIn(state, against.character))
    ? { ...request, against: { ...against, sources: [] } }
    : request;
}

/** Blows are traded at close quarters, unless the player or a Range Charm says otherwise. */
function circumstancesOf({ sheet, effects }: Character, request: RollRequest): Circumstance[] {
  const { actor, against, conflict, spell, distant, circumstances } = request;
  const blows = !spell && against.kind === 'opponent' && actor.trait === 'body' && conflict === 'body';
  if (!blows || distant || circumstances.includes('close-combat') || circumstances.includes('magical-fire'))
    return circumstances;
  const ranged =
    effects.some((each) => each.kind === 'charm' && each.note.includes(AT_RANGE)) ||
    actor.sources.some(
      (each) =>
        each.kind === 'charm' && charmUse(sheet, each.id).charms.some((charm) => charm.effects.range > 0),
    );
  return ranged ? circumstances : [...circumstances, 'close-combat'];
}

/** The spell, not the player, says what it harms and whether it burns. */
function asCast(request: RollRequest, { targets, harms, fire }: Spell): RollRequest {
  return {
    ...request,
    conflict: harms && targets !== 'conjuring' ? targets : null,
    circumstances: fire ? ['magical-fire'] : request.circumstances.filter((each) => each === 'being-moved'),
  };
}

function planOpposition(
  state: ExaltedState,
  { actor, against }: RollRequest,
  spell: Spell | null,
  sorcery: boolean,
): PlannedSide | number {
  const character = characterIn(state, actor.character);
  const conjuring = spell?.targets === 'conjuring';
  if (has(actor, 'irresistible-commentary') && (!sorcery || against.kind === 'target')) {
    refuse('no-resistance', 'Irresistible Commentary works only on the resistance to Sorcery.');
  }
  if (spell && (against.kind === 'stress' || against.kind === 'conjured')) {
    refuse('not-for-spells', 'A spell is cast against a target, an opponent or resistance dice.');
  }
  const side = (roller: Character | string, own: Part[]): PlannedSide => {
    const short = conjuring ? LEAST_CONJURING_RESISTANCE - gather(roller, own).pool.scarlet : 0;
    const parts = [
      ...own,
      ...(short > 0 ? [{ name: 'Conjuring', scarlet: short }] : []),
      ...(has(actor, 'irresistible-commentary')
        ? [{ name: 'Irresistible Commentary', penalty: character.sheet.pools.sorcerer }]
        : []),
    ];
    return { character: typeof roller === 'string' ? null : roller, parts, handful: gather(roller, parts) };
  };
  switch (against.kind) {
    case 'target':
      if (conjuring)
        refuse('needs-resistance', `A conjuring is resisted by at least ${LEAST_CONJURING_RESISTANCE} dice.`);
      return against.target;
    case 'opponent': {
      if (against.character === character.id)
        refuse('own-opponent', `${character.sheet.name} cannot be their own opponent.`);
      if (has(against, 'irresistible-commentary'))
        refuse('no-resistance', 'Only the caster can use Irresistible Commentary.');
      if (helps(actor, against) || helps(against, actor))
        refuse('helps-opponent', 'Nobody can help a roll against themselves.');
      const opponent = characterIn(state, against.character);
      if (!downAs(opponent)) return side(opponent, partsOf(state, against, false));
      if (conjuring) return side('Resistance', []);
      if (has(actor, 'irresistible-commentary'))
        refuse('no-resistance', `${opponent.sheet.name} is taken out, so there is no resistance to weaken.`);
      return side(opponent, [{ name: 'Taken out', note: 'no dice' }]);
    }
    case 'resistance':
      return side('Resistance', [{ name: 'Base', scarlet: against.dice }]);
    case 'stress':
      return side('Stress', stressAttack(character, against.trait).against);
    case 'conjured': {
      const { name, resistance, bindings } = pick(state.conjured, against.id, 'What was conjured');
      if (bindings === 0) refuse('bound', `${name} is already bound.`);
      return side(name, [{ name: 'Resistance', scarlet: resistance }]);
    }
  }
}

const has = ({ sources }: Side, kind: Side['sources'][number]['kind']): boolean =>
  sources.some((source) => source.kind === kind);

const helps = (helper: Side, { sources }: Side): boolean =>
  sources.some((source) => source.kind === 'helper' && source.character === helper.character);

import type { Raise } from '@shared/exalted-fate/commands';
import { MOST, type Sheet } from '@shared/exalted-fate/sheet';
import {
  POOL_TERMS,
  POOLS,
  SCHOOL_TERMS,
  TRAIT_TERMS,
  TRAITS,
  type Pool,
  type Trait,
} from '@shared/exalted-fate/terms';
import type { AdvanceView } from '@shared/exalted-fate/views';
import { refuse } from '@shared/outcome';
import { say, working } from '../campaign/lines';
import { untilPeace } from './conflict';
import { setExperience } from './experience';
import { pick } from './lookup';
import { MOST_WITHOUT_ARTIFACT } from './sorcerer';
import type { Character, ExaltedPlay, ExaltedState } from './state';
import { rating } from './traits';
import { changed, named } from './wording';

const XP_PER_POOL_LEVEL = 4;

/** One step up: what it costs, the sheet that results, and the rating that gains a die, if one does. */
interface Step {
  name: string;
  from: string;
  to: string;
  cost: number;
  sheet: Sheet;
  gains: string | null;
  limit: string | null;
}

export function advance(play: ExaltedPlay, character: Character, raise: Raise): void {
  const step = stepFor(character, raise, play.newId());
  const why = whyNotYet(play.game, character, step);
  if (why) refuse('cannot-advance', why);
  play.emit({ type: 'sheet-written', character: character.id, sheet: step.sheet });
  if (step.gains) {
    play.emit({
      type: 'gain-set',
      character: character.id,
      rating: step.gains,
      dice: gained(character, step.gains) + 1,
    });
  }
  play.record({
    kind: 'character',
    title: say`${named(character)} advances`,
    lines: [
      changed(character, step.name, step.from, step.to),
      working`It costs ${step.cost} XP.`,
      ...setExperience(play, character, character.experience.length - step.cost),
    ],
  });
}

export function advancesOf(state: ExaltedState, character: Character): AdvanceView[] {
  const { sheet } = character;
  const raises: Raise[] = [
    ...TRAITS.map((trait) => ({ kind: 'trait' as const, trait })),
    ...POOLS.filter((pool) => !untaught(sheet, pool)).map((pool) => ({ kind: 'pool' as const, pool })),
    ...sheet.experts.map(({ id }) => ({ kind: 'expert' as const, id })),
    { kind: 'new-expert', name: 'A new Expert Pool' },
  ];
  return raises.map((raise) => {
    const step = stepFor(character, raise, '');
    return {
      raise,
      name: step.name,
      change: `${step.from} → ${step.to}`,
      cost: step.cost,
      why: whyNotYet(state, character, step),
    };
  });
}

export function gained({ gains }: Pick<Character, 'gains'>, key: string): number {
  return gains[key] ?? 0;
}

function whyNotYet(
  { round }: ExaltedState,
  { sheet, experience }: Character,
  { limit, cost }: Step,
): string | null {
  if (round !== null) return untilPeace('Nobody advances');
  return (
    limit ??
    (cost > experience.length ? `That costs ${cost} XP, and ${sheet.name} has ${experience.length}.` : null)
  );
}

function stepFor(character: Character, raise: Raise, newId: string): Step {
  const { sheet } = character;
  switch (raise.kind) {
    case 'trait':
      return pipStep(character, raise.trait);
    case 'pool': {
      const { pool } = raise;
      const pools = { ...sheet.pools, [pool]: sheet.pools[pool] + 1 };
      const step = poolStep(POOL_TERMS[pool].name, sheet.pools[pool], pool, { ...sheet, pools });
      return { ...step, limit: untaught(sheet, pool) ?? specialLimit(sheet, pool) ?? step.limit };
    }
    case 'expert': {
      const { id, name, dice } = pick(sheet.experts, raise.id, 'That Expert Pool');
      const experts = sheet.experts.map((each) => (each.id === id ? { id, name, dice: dice + 1 } : each));
      return poolStep(name, dice, `expert:${id}`, { ...sheet, experts });
    }
    case 'new-expert': {
      const experts = [...sheet.experts, { id: newId, name: raise.name, dice: 1 }];
      const full = experts.length > MOST.listed ? `A sheet holds at most ${MOST.listed} Expert Pools.` : null;
      return { ...poolStep(raise.name, 0, `expert:${newId}`, { ...sheet, experts }), limit: full };
    }
  }
}

function pipStep(character: Character, trait: Trait): Step {
  const { sheet } = character;
  const { name } = TRAIT_TERMS[trait];
  const dice = sheet.traits[trait];
  const becomesDie = sheet.pips[trait] === MOST.pips;
  const raised = {
    ...sheet,
    traits: { ...sheet.traits, [trait]: dice + Number(becomesDie) },
    pips: { ...sheet.pips, [trait]: becomesDie ? 0 : sheet.pips[trait] + 1 },
  };
  const gain = gained(character, trait);
  const centuries = Math.ceil((sheet.age ?? 1) / 100);
  const limit =
    gain >= 2 * (dice - gain)
      ? `${name} has already gained twice its original rating.`
      : gain >= centuries
        ? `${name} can gain one die for each century of life, and ${sheet.name} is not yet past ${centuries * 100}.`
        : dice >= MOST.traitDice
          ? `A Trait holds at most ${MOST.traitDice} dice.`
          : null;
  const [from, to] = [rating(sheet, trait), rating(raised, trait)];
  return { name, from, to, cost: dice, sheet: raised, gains: becomesDie ? trait : null, limit };
}

/** House rule: the first die of a pool costs as much as the second. */
function poolStep(name: string, dice: number, gains: string, sheet: Sheet): Step {
  const limit = dice >= MOST.poolDice ? `A pool holds at most ${MOST.poolDice} dice.` : null;
  return {
    name,
    from: `${dice}d`,
    to: `${dice + 1}d`,
    cost: Math.max(dice, 1) * XP_PER_POOL_LEVEL,
    sheet,
    gains,
    limit,
  };
}

function untaught({ school, pools }: Sheet, pool: Pool): string | null {
  const teacher = pool === 'monk' ? 'cloister' : pool === 'sorcerer' ? 'heptagram' : null;
  if (!teacher || school === teacher || pools[pool] > 0) return null;
  return `${POOL_TERMS[pool].name} is taught only at the ${SCHOOL_TERMS[teacher].name}.`;
}

function specialLimit({ pools, artifact }: Sheet, pool: Pool): string | null {
  if (pool === 'monk' && pools.monk >= MOST.monk) return `Immaculate Monk stops at ${MOST.monk} dice.`;
  if (pool === 'sorcerer' && pools.sorcerer >= MOST_WITHOUT_ARTIFACT && !artifact) {
    return `Sorcerer stops at ${MOST_WITHOUT_ARTIFACT} dice without an Artifact.`;
  }
  return null;
}

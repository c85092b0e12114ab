import { MOST_POINTS, type CommandOf, type Raise } from '@shared/exalted-fate/commands';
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
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { counted } from '@shared/words';
import { consequence, outcome, say, working } from '../campaign/lines';
import { pick } from './cast';
import type { Part } from './parts';
import { pay } from './prices';
import { MOST_WITHOUT_ARTIFACT } from './sorcerer';
import type { Character, ExaltedPlay, Experience } from './state';
import { isPlayers } from './story';
import { rating } from './traits';
import { usesOf } from './uses';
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

export function earnExperience(
  play: ExaltedPlay,
  character: Character,
  { text, late }: CommandOf<'earn-experience'>,
): void {
  const { id, sheet, experience, unwritten } = character;
  const session = late
    ? (unwritten ?? refuse('used-up', `${sheet.name} has no experience point left from the last session.`))
    : play.campaign.session;
  if (late) play.emit({ type: 'unwritten-set', character: id, session: null });
  else if (usesOf(character, 'experience') === 0) pay(play, character, [{ use: 'experience' }]);
  else refuse('used-up', `${sheet.name} has already earned this session’s experience point.`);
  play.record({
    kind: 'character',
    title: say`${named(character)} learns from ${late ? `session ${session}` : 'this session'}`,
    lines: [outcome`${text}`, ...setExperience(play, character, experience.length + 1, { text, session })],
  });
}

/** House rule: a sentence that is not written by the end of its session can wait until the end of the next. */
export function holdExperienceOver(play: ExaltedPlay, character: Character): void {
  const session =
    isPlayers(character.sheet) && usesOf(character, 'experience') === 0 ? play.campaign.session : null;
  if (session !== character.unwritten) play.emit({ type: 'unwritten-set', character: character.id, session });
}

/** Points whose Held die is checked off go first, since they have no other use. */
export function setExperience(
  play: ExaltedPlay,
  character: Character,
  points: number,
  { text = '', session = play.campaign.session }: Partial<Experience> = {},
): Line[] {
  const { id, experience } = character;
  const before = experience.length;
  if (points > MOST_POINTS.experience)
    refuse('too-much', `A sheet holds at most ${MOST_POINTS.experience} XP. Spend some first.`);
  const spent = experience
    .toSorted((a, b) => Number(b.checked) - Number(a.checked))
    .slice(0, Math.max(before - points, 0));
  if (spent.length > 0)
    play.emit({ type: 'experience-spent', character: id, ids: spent.map((each) => each.id) });
  for (let count = before; count < points; count++) {
    const earned = { id: play.newId(), text, session, checked: false };
    play.emit({ type: 'experience-set', character: id, experience: earned });
  }
  const lost = spent.filter(({ checked }) => !checked).length;
  return [
    ...(points === before ? [] : [changed(character, 'XP', before, points)]),
    ...(lost > 0
      ? [consequence`${counted(lost, 'unused Held die goes', 'unused Held dice go')} with it.`]
      : []),
  ];
}

export function heldPart(character: Character, id: string): Part {
  const { text, checked } = pick(character.experience, id, 'That Held die');
  if (checked) refuse('checked-off', `The Held die for “${text}” has been checked off.`);
  return { name: `Held: ${text}`, bonus: 1, price: { held: id } };
}

export function advance(play: ExaltedPlay, character: Character, raise: Raise): void {
  const step = stepFor(character, raise, play.newId());
  const why = whyNotYet(character, step);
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

export function advancesOf(character: Character): AdvanceView[] {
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
      why: whyNotYet(character, step),
    };
  });
}

export function gained({ gains }: Pick<Character, 'gains'>, key: string): number {
  return gains[key] ?? 0;
}

function whyNotYet({ sheet, experience }: Character, { limit, cost }: Step): string | null {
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

import type { RollRequest } from '@shared/exalted-fate/rolls';
import type { Odds, RollPlan, SidePlan } from '@shared/exalted-fate/views';
import { attempt, whyNot } from '@shared/outcome';
import { holds, type Seat } from '../campaign/seats';
import { certain, chanceThat, differenceOf, multiplied, type Distribution } from '../chance/distribution';
import { circumstancesThatMatter } from './anima';
import { ebonOf, type DicePool } from './dice';
import { addsOf } from './parts';
import {
  isAnswer,
  mustBeReady,
  mustFitTheTable,
  planRoll,
  pricesOf,
  sidesOf,
  type Plan,
  type PlannedSide,
} from './plan';
import { priceText } from './prices';
import type { ExaltedState, Handful, Terms } from './state';
import { totalsOf } from './totals';
import { judge } from './whammies';

/** Rarer results are left off the chart and the list of Whammies, but still count in every chance. */
const TOO_RARE = 0.0005;

export const AGAINST_A_TARGET: Terms = { meetingWins: true, ifWon: [], ifLost: [] };

type Dice = Pick<Handful, 'pool' | 'times'>;

export function oddsOf(actor: Dice, opposition: Dice | number, terms: Terms): Odds {
  const fixed = typeof opposition === 'number';
  const against = fixed ? certain(opposition) : multiplied(totalsOf(opposition.pool), opposition.times);
  const leadsWith = (more: Partial<DicePool>): Distribution =>
    differenceOf(multiplied(totalsOf({ ...actor.pool, ...more }), actor.times), against);
  const wins = (lead: number): boolean => lead > 0 || (lead === 0 && terms.meetingWins);
  const leads = leadsWith({});
  const success = chanceThat(leads, wins);
  const gain = (more: Partial<DicePool>): number => Math.max(chanceThat(leadsWith(more), wins) - success, 0);
  const bars = Array.from(leads.chances, (chance, at) => {
    const lead = leads.least + at;
    const whammies = wins(lead) ? judge(lead, terms).whammies : 0;
    return { value: fixed ? lead + opposition : lead, chance, success: wins(lead), whammies };
  });
  const atLeast: number[] = [0];
  for (const { chance, whammies } of bars) {
    for (let count = 0; count < whammies; count++) atLeast[count] = (atLeast[count] ?? 0) + chance;
  }
  return {
    success,
    tie: terms.meetingWins ? 0 : chanceThat(leads, (lead) => lead === 0),
    whammies: atLeast.filter((chance, index) => index === 0 || chance >= TOO_RARE),
    oneMore: {
      scarlet: gain({ scarlet: actor.pool.scarlet + 1 }),
      bonus: gain({ bonus: actor.pool.bonus + 1 }),
    },
    chart: { of: fixed ? 'total' : 'margin', bars: bars.filter(({ chance }) => chance >= TOO_RARE) },
  };
}

/** The roll that is being built: its parts, price and odds, and anything that stands in its way. */
export function answerRoll(state: ExaltedState, request: RollRequest, seat: Seat): RollPlan {
  const planned = attempt(() => planRoll(state, request));
  if (!planned.ok)
    return { sides: [], circumstances: [], holding: [], odds: null, why: planned.refusal.message };
  const plan = planned.value;
  const sides = sidesOf<PlannedSide>(plan);
  const tooBig = whyNot(() => mustFitTheTable(plan));
  return {
    sides: sides.map(sidePlan),
    circumstances: circumstancesThatMatter(sides.flatMap(({ character }) => character ?? [])),
    holding: plan.circumstances,
    odds: tooBig ? null : oddsFor(state, plan, seat),
    why: tooBig ?? whyNot(() => mustBeReady(state, plan, seat)),
  };
}

/** Whoever answers a roll is shown their own chances. */
function oddsFor(state: ExaltedState, { request, actor, opposition, terms }: Plan, seat: Seat): Odds {
  if (typeof opposition === 'number') return oddsOf(actor.handful, opposition, terms);
  return isAnswer(state, request) && holds(seat, opposition.character?.id ?? '')
    ? oddsOf(opposition.handful, actor.handful, { ...terms, ifWon: terms.ifLost, ifLost: terms.ifWon })
    : oddsOf(actor.handful, opposition.handful, terms);
}

function sidePlan(side: PlannedSide): SidePlan {
  const { pool, name, times } = side.handful;
  const { count, bonus } = ebonOf(pool);
  return {
    name,
    parts: side.parts.map((part) => ({ name: part.name, adds: addsOf(part), slot: part.slot ?? null })),
    dice: addsOf({ ...pool, bonus: bonus ? count : 0, penalty: bonus ? 0 : count, times }) || 'no dice',
    price: side.character ? priceText(side.character, pricesOf(side)) : '',
  };
}

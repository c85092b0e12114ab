import type { Sheet } from '@shared/exalted-fate/sheet';
import {
  ACTION_POOLS,
  ELEMENT_TERMS,
  POOL_TERMS,
  SCHOOL_TERMS,
  TRAIT_TERMS,
  TRAITS,
} from '@shared/exalted-fate/terms';
import type { Budget, Notice } from '@shared/exalted-fate/views';
import { optionValue } from '../campaign/options';
import type { CampaignState } from '../campaign/state';
import { gained } from './advancement';
import { aspectsOf } from './aspects';
import { isGrandMaster, stylesAllowed } from './immaculate-monk';
import { EXPERT_DICE } from './options';
import type { Amount, Character } from './state';

const STARTING = {
  traitDice: 10,
  inATrait: 6,
  actionDice: 8,
  inAPool: 3,
  specialties: 5,
  aspects: 5,
  charms: 7,
  sorcerersCharms: 3,
};

type Made = Pick<Character, 'sheet' | 'gains'>;

/** The dice that a character began with: what experience has bought is outside the budgets. */
function originals(made: Made): Record<'traits' | 'pools' | 'experts', Amount[]> {
  const { traits, pools, experts } = made.sheet;
  const original = (name: string, dice: number, key: string): Amount => ({
    name,
    amount: Math.max(dice - gained(made, key), 0),
  });
  return {
    traits: TRAITS.map((trait) => original(TRAIT_TERMS[trait].name, traits[trait], trait)),
    pools: ACTION_POOLS.map((pool) => original(POOL_TERMS[pool].name, pools[pool], pool)),
    experts: [
      ...(['monk', 'sorcerer'] as const).map((pool) => original(POOL_TERMS[pool].name, pools[pool], pool)),
      ...experts.map(({ id, name, dice }) => original(name, dice, `expert:${id}`)),
    ],
  };
}

export function budgetsOf(campaign: Pick<CampaignState, 'options'>, made: Made): Budget[] {
  const { sheet } = made;
  if (!sheet.chosen) return [];
  const dice = originals(made);
  const total = (amounts: Amount[]): number => amounts.reduce((sum, { amount }) => sum + amount, 0);
  const styles = isGrandMaster(sheet) ? 0 : stylesAllowed(sheet);
  const charms = sheet.school === 'heptagram' ? STARTING.sorcerersCharms : STARTING.charms;
  return [
    { id: 'traits', name: 'Trait dice', spent: total(dice.traits), of: STARTING.traitDice },
    { id: 'pools', name: 'Action dice', spent: total(dice.pools), of: STARTING.actionDice },
    {
      id: 'experts',
      name: 'Expert dice',
      spent: total(dice.experts),
      of: Number(optionValue(campaign, EXPERT_DICE)),
    },
    ...(styles > 0
      ? [{ id: 'styles' as const, name: 'Styles', spent: sheet.styles.length, of: styles }]
      : []),
    { id: 'specialties', name: 'Specialties', spent: sheet.specialties.length, of: STARTING.specialties },
    { id: 'aspects', name: 'Aspects', spent: aspectsOf(sheet).length, of: STARTING.aspects },
    { id: 'charms', name: 'Charms', spent: sheet.charms.length + sheet.combos.length, of: charms },
  ];
}

export function noticesOf(campaign: Pick<CampaignState, 'options'>, made: Made): Notice[] {
  const { sheet } = made;
  if (!sheet.chosen) return [];
  const dice = originals(made);
  const tooMany = (about: keyof typeof dice, most: number): Notice[] =>
    dice[about]
      .filter(({ amount }) => amount > most)
      .map(({ name }) => ({ about, text: `${name} starts with at most ${most} dice.` }));
  return [
    ...elementNotices(sheet),
    ...schoolNotices(sheet),
    ...budgetsOf(campaign, made).flatMap(({ id, name, spent, of }): Notice[] => {
      if (spent < of) return [{ about: id, text: `${name}: ${of - spent} still to choose.` }];
      // Five Aspects is a suggestion, and more come by play.
      return spent > of && id !== 'aspects'
        ? [{ about: id, text: `${name}: ${spent - of} over the starting ${of}.` }]
        : [];
    }),
    ...tooMany('traits', STARTING.inATrait),
    ...tooMany('pools', STARTING.inAPool),
    ...tooMany('experts', STARTING.inAPool),
  ];
}

function elementNotices({ element, pools }: Sheet): Notice[] {
  if (!element) return [{ about: 'element', text: 'No Element is chosen, so there is no Anima Power.' }];
  const { name, pool } = ELEMENT_TERMS[element];
  return pools[pool] > 0
    ? []
    : [{ about: 'pools', text: `${name} needs at least 1 die in ${POOL_TERMS[pool].name}.` }];
}

function schoolNotices({ school, pools, schoolSpecialty }: Sheet): Notice[] {
  const at = school ? `The ${SCHOOL_TERMS[school].name}` : '';
  const checks: [boolean, Notice['about'], string][] = [
    [!school, 'school', 'No school is chosen.'],
    [school === 'cloister' && pools.monk === 0, 'experts', `${at} needs at least 1 die in Immaculate Monk.`],
    [school === 'heptagram' && pools.sorcerer === 0, 'experts', `${at} needs at least 1 die in Sorcerer.`],
    [school === 'bells' && pools.soldier === 0, 'pools', `${at} needs at least 1 die in Soldier.`],
    [
      school === 'spiral' && pools.courtier + pools.emissary === 0,
      'pools',
      `${at} needs at least 1 die in Courtier or Emissary.`,
    ],
    [
      school !== 'cloister' && pools.monk > 0,
      'school',
      'Immaculate Monk is taught at the Cloister of Wisdom.',
    ],
    [
      school !== 'heptagram' && pools.sorcerer > 0,
      'school',
      'Sorcerer dice do nothing without the Heptagram.',
    ],
    [
      Boolean(school && SCHOOL_TERMS[school].specialty) && !schoolSpecialty,
      'specialties',
      `${at} gives a Specialty, which has no name yet.`,
    ],
  ];
  return checks.filter(([applies]) => applies).map(([, about, text]) => ({ about, text }));
}

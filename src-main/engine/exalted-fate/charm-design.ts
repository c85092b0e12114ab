import { MOST, type Charm, type CharmDesign, type CharmEffects } from '@shared/exalted-fate/sheet';
import { POOL_TERMS } from '@shared/exalted-fate/terms';
import type { CharmPrice } from '@shared/exalted-fate/views';
import { refuse } from '@shared/outcome';
import { counted } from '@shared/words';
import type { Amount } from './state';
import { listed } from './wording';

/** The Essence in each kind of effect that a Charm has. Both sorts of Amplify are one kind. */
function kindsOf({ effects }: CharmDesign): Amount[] {
  return [
    { name: 'Amplify', amount: effects.scarlet + effects.ebon },
    { name: 'Heightened Bonus', amount: effects.heighten },
    { name: 'Range', amount: effects.range },
    { name: 'Miracle', amount: effects.miracle },
    { name: 'Swap', amount: effects.swap },
  ].filter(({ amount }) => amount > 0);
}

function costsOf(charm: CharmDesign, people: number): Amount[] {
  const kinds = kindsOf(charm);
  return [
    ...kinds,
    ...(kinds.length > 1 ? [{ name: 'mixing', amount: 1 }] : []),
    ...(charm.confer && people > 0 ? [{ name: 'Confer', amount: people }] : []),
  ];
}

const total = (amounts: Amount[]): number => amounts.reduce((sum, { amount }) => sum + amount, 0);

export function charmCost(charm: CharmDesign, people: number): number {
  return total(costsOf(charm, people));
}

export function priceWorking(charm: CharmDesign, people: number): string {
  return listed(
    costsOf(charm, people).map(({ name, amount }) => `${name} ${amount}`),
    ' + ',
  );
}

export function flawIn(charm: CharmDesign): string | null {
  const essence = total(kindsOf(charm));
  if (essence === 0) return 'A Charm needs at least one effect.';
  if (essence > MOST.charmEssence) {
    return `A Charm holds at most ${MOST.charmEssence} Essence of effects, and this one has ${essence}.`;
  }
  if (charm.effects.swap > 0 && charm.pool && charm.pool === charm.insteadOf)
    return 'A Swap needs two different pools.';
  return null;
}

export function priceCharm(charm: CharmDesign): CharmPrice {
  return {
    does: charmDoes(charm),
    working: priceWorking(charm, 0),
    price: `${charmCost(charm, 0)} Essence${charm.confer ? ', and 1 for each person it is conferred on' : ''}`,
    why: flawIn(charm),
  };
}

function soleEffect({ effects }: CharmDesign): keyof CharmEffects | null {
  const [first, second] = (Object.keys(effects) as (keyof CharmEffects)[]).filter((key) => effects[key] > 0);
  return first && !second ? first : null;
}

/** Null for a Charm that mixes effects, which has only the one strength. */
export function strengthOf(charm: CharmDesign): number | null {
  const effect = soleEffect(charm);
  return effect && charm.effects[effect];
}

export function atStrength(charm: Charm, strength: number): Charm {
  const effect =
    soleEffect(charm) ??
    refuse('fixed-strength', `${charm.name} mixes effects, so it is used as it is written.`);
  return { ...charm, effects: { ...charm.effects, [effect]: strength } };
}

export const AT_RANGE = 'at range';

/** What Range and Swap allow. */
export function charmNote({ effects, pool, insteadOf }: CharmDesign): string {
  const swap = `${pool ? POOL_TERMS[pool].name : 'any pool'} in place of ${insteadOf ? POOL_TERMS[insteadOf].name : 'another'}`;
  return listed([effects.range > 0 && AT_RANGE, effects.swap > 0 && swap]);
}

export function charmDoes(charm: CharmDesign): string {
  const { scarlet, ebon, heighten, miracle } = charm.effects;
  const amplified = listed([scarlet && `${scarlet} Scarlet`, ebon && `${ebon} bonus`], ' and ');
  const does = listed([
    amplified && `${amplified} for a round`,
    heighten && `${counted(heighten, 'bonus die', 'bonus dice')} for the scene`,
    charmNote(charm),
    miracle && 'a Miracle',
    charm.confer && 'can be conferred',
  ]);
  return `${charm.pool ? POOL_TERMS[charm.pool].name : 'Any roll'}: ${does}`;
}

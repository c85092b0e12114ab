import type { Source } from '@shared/exalted-fate/rolls';
import { ROLLED_POOLS, TRAIT_TERMS, TRAITS } from '@shared/exalted-fate/terms';
import type { Offer } from '@shared/exalted-fate/views';
import { attempt, whyNot } from '@shared/outcome';
import { specialtiesOf } from './advantages';
import { hasAnima } from './anima';
import { COMMAND } from './art-of-war';
import { aspectName, aspectsAround } from './aspects';
import { charmUse } from './charms';
import { HABITUAL } from './habits';
import { DISCIPLE, stylesKnown, VERMILION_MASTER } from './immaculate-monk';
import { addsOf, type Part } from './parts';
import { mustAfford, priceText } from './prices';
import { IRRESISTIBLE_COMMENTARY } from './sorcerer';
import { partOf } from './sources';
import type { Character, ExaltedState } from './state';
import { helperPart, mustStand } from './traits';

/** Everything that a character could put into a roll, with what it adds or why it cannot. */
export function offersOf(state: ExaltedState, character: Character): Offer[] {
  const side = { character: character.id, trait: 'body' as const, sources: [] };
  const down = whyNot(() => mustStand(character));
  const offers = sourcesOf(state, character).map((source) =>
    offer(
      character,
      source,
      () => partOf(state, side, source),
      () => nameOf(state, character, source),
    ),
  );
  return down ? offers.map((each) => ({ ...each, why: down })) : offers;
}

export function helpOf(helper: Character): Offer[] {
  return TRAITS.map((trait) => {
    const source: Source = { kind: 'helper', character: helper.id, trait };
    const { name } = TRAIT_TERMS[trait];
    return {
      ...offer(
        helper,
        source,
        () => helperPart(helper, trait),
        () => name,
      ),
      name,
    };
  });
}

function offer(character: Character, source: Source, work: () => Part, name: () => string): Offer {
  const worked = attempt(work);
  if (!worked.ok)
    return { source, name: name(), adds: '', price: '', pool: null, why: worked.refusal.message };
  const part = worked.value;
  const prices = part.price ? [part.price] : [];
  return {
    source,
    name: part.name,
    adds: addsOf(part),
    price: priceText(character, prices),
    pool: part.needs ?? null,
    ...(HABITUAL.includes(source.kind) && { habitual: true }),
    ...(part.aspect?.owner === character.id && { dramatic: true }),
    why: whyNot(() => mustAfford(character, prices)),
  };
}

/** Only these can be on offer and yet refused. */
function nameOf(state: ExaltedState, { sheet }: Character, source: Source): string {
  if (source.kind === 'aspect') return aspectName(state, source);
  if (source.kind === 'charm') return charmUse(sheet, source.id).name;
  return source.kind === 'decadence' && source.own ? 'Own decadence' : 'Decadence';
}

function sourcesOf(state: ExaltedState, character: Character): Source[] {
  const { sheet, experience } = character;
  const when = (applies: boolean, ...sources: Source[]): Source[] => (applies ? sources : []);
  const each = (kind: 'expert' | 'specialty' | 'charm' | 'held', items: { id: string }[]): Source[] =>
    items.map(({ id }) => ({ kind, id }));
  const served = (pool: string): boolean =>
    [...sheet.charms, ...character.effects].some((each) => 'pool' in each && each.pool === pool);
  // A pool with no dice is still worth naming when a Charm or the Art of War turns on it.
  const pools = ROLLED_POOLS.filter(
    (pool) =>
      sheet.pools[pool] > 0 ||
      (pool !== 'monk' && served(pool)) ||
      (pool === 'soldier' && COMMAND.known(sheet)),
  );
  return [
    ...pools.map((pool): Source => ({ kind: 'pool', pool })),
    ...each('expert', sheet.experts),
    ...each('specialty', specialtiesOf(sheet)),
    ...aspectsAround(state, character, []).map((aspect): Source => ({ kind: 'aspect', ...aspect })),
    ...each('charm', [...sheet.charms, ...sheet.combos]),
    ...each(
      'held',
      experience.filter(({ checked }) => !checked),
    ),
    ...when(hasAnima(character, 'air'), { kind: 'leap' }),
    ...when(hasAnima(character, 'wood'), { kind: 'wood', die: 'scarlet' }, { kind: 'wood', die: 'bonus' }),
    ...stylesKnown(sheet).map((element): Source => ({ kind: 'style', element })),
    ...when(sheet.pools.monk > 0, { kind: 'meditation' }),
    ...when(DISCIPLE.known(sheet), { kind: 'disciple' }),
    ...when(VERMILION_MASTER.known(sheet), { kind: 'vermilion-master' }),
    ...when(COMMAND.known(sheet), { kind: 'art-of-war' }),
    ...when(IRRESISTIBLE_COMMENTARY.known(sheet), { kind: 'irresistible-commentary' }),
    { kind: 'stunt', setback: '' },
    { kind: 'decadence', own: false },
    { kind: 'decadence', own: true },
  ];
}

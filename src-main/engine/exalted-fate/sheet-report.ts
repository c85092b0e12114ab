import type { Sheet } from '@shared/exalted-fate/sheet';
import {
  ELEMENT_TERMS,
  POOL_TERMS,
  POOLS,
  SCHOOL_TERMS,
  TRAIT_TERMS,
  TRAITS,
} from '@shared/exalted-fate/terms';
import type { Line } from '@shared/journal';
import { consequence, strong, working } from '../campaign/lines';
import { specialtiesOf } from './advantages';
import { charmDoes } from './charm-design';
import { rating } from './traits';
import { listed } from './wording';

const names = (items: { name: string }[]): string[] => items.map(({ name }) => name);

/** An Aspect is a phrase, and may have a comma of its own. */
const inTurn = (items: string[]): string =>
  listed(items, items.some((item) => item.includes(',')) ? '; ' : ', ');

/** A sheet in words, by heading. */
function entriesOf(sheet: Sheet): Record<string, string[]> {
  const { element, school, age, pools } = sheet;
  return {
    Element: element ? [ELEMENT_TERMS[element].name] : [],
    School: school ? [SCHOOL_TERMS[school].name] : [],
    Age: age ? [String(age)] : [],
    Traits: TRAITS.map((trait) => `${TRAIT_TERMS[trait].name} ${rating(sheet, trait)}`),
    Pools: POOLS.filter((pool) => pools[pool] > 0).map((pool) => `${POOL_TERMS[pool].name} ${pools[pool]}`),
    'Expert Pools': sheet.experts.map(({ name, dice }) => `${name} ${dice}`),
    Styles: sheet.styles.map((style) => `${ELEMENT_TERMS[style].name} Dragon`),
    Specialties: names(specialtiesOf(sheet)),
    Aspects: sheet.aspects.map(({ name, breeding }) => (breeding ? `${name} (Breeding)` : name)),
    Charms: sheet.charms.map((charm) => `${charm.name} (${charmDoes(charm)})`),
    Combos: names(sheet.combos),
    Spells: sheet.spells.map(({ name, cost }) => `${name} (${cost} Essence)`),
    Artifact: sheet.artifact ? ['yes'] : [],
  };
}

export function sheetLines(sheet: Sheet): Line[] {
  return Object.entries({ ...entriesOf(sheet), Charms: names(sheet.charms) })
    .filter(([, items]) => items.length > 0)
    .map(([heading, items]) => working`${strong(heading)} ${inTurn(items)}`);
}

export function changeLines(before: Sheet, after: Sheet): Line[] {
  const was: Record<string, string[]> = { Name: [before.name], ...entriesOf(before) };
  return Object.entries({ Name: [after.name], ...entriesOf(after) }).flatMap(([heading, items]) => {
    const old = was[heading] ?? [];
    const gone = listed(old.filter((item) => !items.includes(item)));
    const come = listed(items.filter((item) => !old.includes(item)));
    if (gone && come) return consequence`${heading}: ${gone} → ${strong(come)}`;
    return come
      ? consequence`${heading}: adds ${strong(come)}`
      : gone
        ? consequence`${heading}: removes ${gone}`
        : [];
  });
}

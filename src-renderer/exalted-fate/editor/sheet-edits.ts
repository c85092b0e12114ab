import { sheetSchema, type Sheet } from '@shared/exalted-fate/sheet';
import { ELEMENT_TERMS, SCHOOL_TERMS } from '@shared/exalted-fate/terms';

// Changes to a sheet that is being written. The engine reviews whatever comes of them.

export const BLANK: Sheet = {
  ...sheetSchema.parse({ name: '?', traits: { body: 3, mind: 3, spirit: 3 } }),
  name: '',
};

/** One die in the Element's pool and one in the school's, to save putting them in by hand. */
export function firstDice({ element, school }: Sheet): Sheet['pools'] {
  const pools = [element && ELEMENT_TERMS[element].pool, school && SCHOOL_TERMS[school].pool];
  return { ...BLANK.pools, ...Object.fromEntries(pools.flatMap((pool) => (pool ? [[pool, 1]] : []))) };
}

/** A Combo that is left with one Charm goes too. */
export function withoutCharm(sheet: Sheet, id: string): Pick<Sheet, 'charms' | 'combos'> {
  const combos = sheet.combos.map((each) => ({ ...each, charms: each.charms.filter((part) => part !== id) }));
  return { charms: without(sheet.charms, id), combos: combos.filter(({ charms }) => charms.length > 1) };
}

/** Replaces the item with this id where it stands, or adds it at the end. */
export function withItem<Item extends { id: string }>(list: Item[], item: Item): Item[] {
  const at = list.findIndex(({ id }) => id === item.id);
  return at < 0 ? [...list, item] : list.with(at, item);
}

export function without<Item extends { id: string }>(list: Item[], id: string): Item[] {
  return list.filter((item) => item.id !== id);
}

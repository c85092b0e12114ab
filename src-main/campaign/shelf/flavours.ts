import { GENERATORS, type GeneratorId } from '@shared/generators';
import type { TableSet } from '@shared/table-links';
import { rollFlavoured } from '../../engine/campaign/generators';
import type { CampaignState } from '../../engine/campaign/state';
import { seededChance } from '../../engine/chance/seeded';
import { rollerOf } from '../../engine/chance/throws';
import { freshStreams } from '../entropy';

/** Somebody's table of names or rumours does not make a flavour of its folder. */
const FEWEST_TABLES = 4;

export function flavoursOn(shelf: TableSet): string[] {
  const names = new Set(Object.values(GENERATORS).flatMap(({ fields }) => fields.map(({ table }) => table)));
  const folders = [...names].flatMap((name) => [...new Set(shelf.called(name).map(({ folder }) => folder))]);
  return [...new Set(folders)].filter(
    (folder) => folder && folders.filter((each) => each === folder).length >= FEWEST_TABLES,
  );
}

/** For a form to offer. It is no more a move than typing a name is, so it uses none of the campaign's chance. */
export function suggestedName(campaign: CampaignState, shelf: TableSet, generator: GeneratorId): string {
  const table = GENERATORS[generator].fields[0]?.table ?? '';
  return rollFlavoured(campaign, shelf, table, rollerOf(seededChance(freshStreams())));
}

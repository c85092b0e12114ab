import { expect, it } from 'vitest';
import { TableSet } from '@shared/table-links';
import { scriptedChance } from '../../engine/chance/scripted';
import { rollOn } from '../../engine/chance/table-rolls';
import { rollerOf } from '../../engine/chance/throws';
import { tablesOfFile } from './bundled';

const FILE = `# Coast

## Name

- [[First]] of the [[Last]]

## First

- 1 lone heron
- 2d6 **gulls**

## Last

| d6  | Result |
| --- | ------ |
| 1-5 | Marsh  |
| 6   | Dunes  |
`;

it('reads a file of tables that roll on one another', async () => {
  const tables = new TableSet(await tablesOfFile('coast', FILE));
  expect(tables.tables.map(({ id, folder }) => `${folder} ${id}`)).toEqual([
    'Coast coast/Name',
    'Coast coast/First',
    'Coast coast/Last',
  ]);
  expect(rollOn(tables, tables.find('name')!, rollerOf(scriptedChance({ dice: [2, 3, 4, 6] }))).text).toBe(
    '7 gulls of the Dunes',
  );
});

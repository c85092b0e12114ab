// What a library holds besides logs, and the files that a player passes on.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Adventure } from '@shared/adventure/model';
import type { GameId } from '@shared/games';
import { sharp } from '../../imaging/sharp';
import { packAdventure } from '../../imports/adventures/pack';
import { withPictures } from '../../imports/adventures/pictures';
import { readStarter } from '../../imports/adventures/starters';
import { backupsBeside } from '../../saves/backups';
import { readCopy, settleCopy } from '../../saves/conflicted-copies';
import { LOG_FILE, makeLine } from '../../saves/records';
import { changeShelf } from '../shelf/changes';
import { Shelf } from '../shelf/shelf';

/** The starter, with a sliver of colour for each of its pictures, and one character's statistics private. */
export async function smallStarter(game: GameId, folder: string): Promise<Adventure> {
  const { adventure, pictures } = readStarter(game);
  adventure.parts.findLast(({ kind }) => kind === 'character')!.privateSheet = true;
  const sliver = (id: string, index: number) => {
    const create = {
      width: 48,
      height: 2,
      channels: 3,
      background: { r: index * 90, g: 60, b: 60 },
    } as const;
    return [id, { name: id, read: () => sharp({ create }).png().toBuffer() }] as const;
  };
  return withPictures(adventure, new Map([...pictures.keys()].map(sliver)), folder);
}

/** Every kind of change, ending with something left to redo. */
export function fillShelf(library: string): Shelf {
  const shelf = new Shelf(library);
  const change = (wanted) => changeShelf(shelf, shelf.tables, wanted);
  const dice = { count: 1, sides: 2, plus: 0, digits: false };
  const table = (name: string, text: string) => ({
    name,
    folder: 'Coast',
    dice,
    rows: [{ low: 1, high: 2, text }],
  });
  const [finds, gems] = change({
    type: 'add',
    tables: [table('Finds', '1d4 [[Gems]]'), table('Gems', 'jet')],
  });
  change({ type: 'save', table: { ...shelf.own.get(gems), name: 'Stones' } });
  change({ type: 'move-folder', from: 'Coast', to: 'Sea/Coast' });
  change({ type: 'favour', table: finds, favourite: true });
  change({ type: 'delete', tables: change({ type: 'copy', tables: [finds] }) });
  for (const type of ['undo', 'undo', 'redo']) change({ type });
  return shelf;
}

export function shelfReading({ own, favourites, problem }: Shelf) {
  return { tables: [...own.values()], favourites: [...favourites], problem };
}

/** A backup, another version that has been dealt with, a torn line, and the adventure as it is exported. */
export async function leaveFiles(folder: string, adventure: Adventure) {
  const start = readFileSync(join(folder, LOG_FILE), 'utf8')
    .split(/(?<=\n)/)
    .slice(0, 21)
    .join('');
  await backupsBeside(folder).take({ log: [Buffer.from(start)], folder }, null, 'asked');
  const other = makeLine({ seq: 21, at: 0, kind: 'rename', name: 'Elsewhere' });
  writeFileSync(join(folder, 'campaign 2.jsonl'), start + other);
  settleCopy(readCopy(folder, 'campaign 2.jsonl'));
  writeFileSync(join(folder, 'torn-1.txt'), other.slice(0, 20));
  writeFileSync(`${folder}.adventure.zip`, await packAdventure(adventure, 'adventure', folder));
}

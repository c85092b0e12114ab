import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GAME_IDS, type GameId } from '@shared/games';
import { RULES } from '../../engine/games';
import { openAdventureFile } from '../../imports/adventures/open-file';
import { readAdventure } from '../../imports/adventures/read-adventure';
import { backupsBeside } from '../../saves/backups';
import { conflictsIn } from '../../saves/conflicted-copies';
import { picturesIn } from '../../saves/pictures';
import { parseLog } from '../../saves/read-log';
import { FORMAT_VERSION, LOG_FILE } from '../../saves/records';
import { SHELF_FILE } from '../../saves/shelf-file';
import { readTiles } from '../../saves/tiles';
import { replay } from '../history';
import { Shelf } from '../shelf/shelf';
import { everyRecord } from './declared.testkit';
import { everyCommand, kindsIn } from './kinds.testkit';
import { shelfReading } from './library.testkit';

// When a kind is missing, play it in the testkit for its topic here, and run `npm run fixtures`.
const LIBRARY = join(import.meta.dirname, '..', '..', 'saves', 'fixtures', `format-${FORMAT_VERSION}`);
const ONLY_IN_FORMAT_1 = ['adventure-removed'];

const read = (...path: string[]) => readFileSync(join(LIBRARY, ...path));
const expectedOf = (name: string) => JSON.parse(String(read(`${name}.expected.json`)));
const linesOf = (...path: string[]) =>
  String(read(...path))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A kind that the games share may be in either, since one of them may have no use for it. */
function inBoth(kindsOf: (game: GameId) => string[]): Set<string> {
  return new Set(GAME_IDS.flatMap((game) => kindsOf(game).map((kind) => kind.replace(/^game:/, `${game}:`))));
}

test('today’s format is frozen with every kind of record, change to the journal and event', () => {
  const frozen = inBoth((game) => [
    ...linesOf(game, LOG_FILE).slice(1).flatMap(kindsIn),
    ...ONLY_IN_FORMAT_1,
  ]);
  expect([...frozen].sort()).toEqual([...inBoth(everyRecord)].sort());
});

test('every command was played to make it', () => {
  const played = inBoth((game) => expectedOf(game).commands);
  expect([...played].sort()).toEqual([...inBoth((game) => everyCommand(RULES[game]))].sort());
});

test('its shelf of tables has every kind of record, and reads as it did', () => {
  expect(new Set(linesOf(SHELF_FILE).map(({ kind }) => kind))).toEqual(
    new Set(['step', 'favour', 'undo', 'redo']),
  );
  const shelf = new Shelf(LIBRARY).refresh();
  expect(shelfReading(shelf)).toEqual(expectedOf('shelf'));
  expect([shelf.problem, shelf.next('redo')?.label]).toEqual([null, 'Delete Finds 2']);
});

describe.each(GAME_IDS)('beside the log of %s', (game) => {
  const folder = join(LIBRARY, game);

  test('a map’s tiles, a backup and another version can be read', async () => {
    const [block] = picturesIn(folder).filter((name) => name.endsWith('.tiles'));
    expect(await readTiles(folder, block!)).toHaveLength(24);
    const backups = backupsBeside(folder);
    const { log } = await backups.read(backups.list()[0]!.id);
    expect(replay(parseLog(Buffer.concat(log))).history.seq).toBe(20);
    expect(conflictsIn(folder)).toEqual([{ copy: 'campaign 2.jsonl', settled: true }]);
  });

  test('the exported adventure has its pictures, handouts and pins', async () => {
    const { text, pictureAt } = await openAdventureFile(`${folder}.adventure.zip`);
    const reading = readAdventure(text, { pictureAt });
    expect(reading).toMatchObject({ mistakes: [], pictures: { size: 3 } });
    const { parts } = reading.adventure!;
    expect([parts.some(({ kind }) => kind === 'handout'), parts.some(({ pin }) => pin)]).toEqual([
      true,
      true,
    ]);
  });
});

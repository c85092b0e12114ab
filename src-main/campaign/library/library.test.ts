import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { refuse } from '@shared/outcome';
import { refusalOf, tempFolder, TestCampaign } from '../campaign.testkit';
import { readHistory } from '../history';
import { contentsOf } from '../../saves/contents';
import { Library } from './library';
import { addPicture } from '../../saves/pictures';

function libraryOfOne() {
  const library = new Library(tempFolder());
  const saved = new TestCampaign('fortunes-wheel', 'solo', join(library.folder, 'first'));
  saved.write('One.');
  saved.write('Two.');
  saved.close();
  return {
    library,
    saved,
    names: () =>
      library
        .shelves()
        .campaigns.map(({ name }) => name)
        .sort(),
  };
}

test('a renaming shows in the list, whose cache is then stale', () => {
  const { library, names } = libraryOfOne();
  expect(names()).toEqual(['The Salt Bell']);
  library.rename('first', 'East/West: Why?');
  expect(names()).toEqual(['East/West: Why?']);
});

test('a duplicate has the journal and the pictures, and a name of its own', () => {
  const { library, saved, names } = libraryOfOne();
  const picture = addPicture(saved.folder, Buffer.from('RIFF....WEBPVP8 '));
  const copy = library.folderOf(library.copy(contentsOf(library.folderOf('first')), 'copy'));
  library.copy(contentsOf(library.folderOf('first')), 'copy');
  expect(names()).toEqual(['The Salt Bell', 'The Salt Bell (copy 2)', 'The Salt Bell (copy)']);
  expect(readHistory(copy).history.journal.all()).toEqual(saved.entries);
  expect(readdirSync(join(copy, 'pictures'))).toEqual([picture]);
});

test('a duplicate of a damaged campaign is whole, up to the damage', () => {
  const { library, saved } = libraryOfOne();
  writeFileSync(saved.file, saved.log.replace('Two', 'Too'));
  const { history, log } = readHistory(
    library.folderOf(library.copy(contentsOf(library.folderOf('first')), 'copy')),
  );
  expect([log.problem, history.journal.all().at(-1)!.text]).toEqual([null, 'One.']);
});

test('the trash gives a campaign back whole, and only what is in it can be destroyed', () => {
  const { library, saved, names } = libraryOfOne();
  const log = saved.log;
  expect(refusalOf(() => library.destroy('first')).code).toBe('no-campaign');
  const binned = library.trash('first');
  expect([names(), library.shelves().trash.length]).toEqual([[], 1]);
  library.restore(binned);
  expect(saved.log).toBe(log);
  library.destroy(library.trash('first'));
  expect(library.shelves()).toMatchObject({ campaigns: [], trash: [] });
});

test('an unreadable campaign is listed with its problem, and hides no other', () => {
  const { library, names } = libraryOfOne();
  mkdirSync(join(library.folder, 'broken'));
  writeFileSync(join(library.folder, 'broken', 'campaign.jsonl'), '\0\0\0');
  expect(names()).toEqual(['The Salt Bell', 'broken']);
  expect(library.shelves().campaigns.at(-1)).toMatchObject({
    readable: false,
    problem: expect.stringContaining('damaged'),
  });
});

test('an id is never a path', () => {
  const { library } = libraryOfOne();
  for (const id of ['.', '..', '../first', 'first/', library.folderOf('first')]) {
    expect(refusalOf(() => library.folderOf(id)).code).toBe('no-campaign');
  }
});

test('a campaign that fails half made leaves nothing', () => {
  const library = new Library(tempFolder());
  refusalOf(() =>
    library.add((folder) => {
      mkdirSync(folder);
      refuse('disk', 'No room.');
    }),
  );
  expect(readdirSync(library.folder)).toEqual([]);
});

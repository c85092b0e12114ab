import { appendFileSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refused } from '@shared/outcome';
import { unzipped, zipped, type ZipFiles } from '@shared/zip.testkit';
import { writeArchive } from '../../saves/archive';
import { tempFolder, TestCampaign } from '../campaign.testkit';
import { importArchive } from './import-archive';
import { Library } from './library';
import { addPicture } from '../../saves/pictures';
import { readLog } from '../../saves/read-log';
import { makeLine } from '../../saves/records';

async function archived() {
  const saved = new TestCampaign();
  saved.write('Café, at low water.');
  saved.do({ type: 'draw' });
  const picture = `pictures/${addPicture(saved.folder, Buffer.from('RIFF....WEBPVP8 '))}`;
  const path = join(tempFolder(), 'bell.wheelhouse');
  await writeArchive(saved.host.contents(), path);
  const library = new Library(tempFolder());
  const zip = readFileSync(path);
  const take = async (bytes: Uint8Array | ZipFiles) => {
    writeFileSync(path, bytes instanceof Uint8Array ? bytes : await zipped(bytes));
    return importArchive(library, path);
  };
  const fileOf = (id: string, name: string) => readFileSync(join(library.folderOf(id), name));
  return { saved, picture, path, library, zip, files: await unzipped(zip), take, fileOf };
}

const within = (folder: string, files: ZipFiles) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`${folder}/${name}`, bytes]));

/** Makes the central directory claim another unpacked size for every entry. */
async function declaring(size: number, files: ZipFiles) {
  const zip = await zipped(files);
  for (let at = -1; (at = zip.indexOf('PK\x01\x02', at + 1, 'latin1')) >= 0;)
    zip.writeUInt32LE(size, at + 24);
  return zip;
}

test('an archive is a ZIP of the log and the pictures, and imports to the same bytes', async () => {
  const { saved, picture, zip, files, take, fileOf } = await archived();
  expect(Object.keys(files)).toEqual(['campaign.jsonl', picture]);
  const { campaign } = await take(zip);
  for (const name of Object.keys(files))
    expect(fileOf(campaign, name)).toEqual(readFileSync(join(saved.folder, name)));
});

test('the same archive twice is one campaign, and a later one never replaces it', async () => {
  const { saved, path, library, zip, take } = await archived();
  const { campaign } = await take(zip);
  expect(await take(zip)).toEqual({ campaign, message: expect.stringContaining('already in the library') });
  saved.write('Later.');
  await writeArchive(saved.host.contents(), path);
  expect((await importArchive(library, path)).message).toBe(
    'The Salt Bell (imported) was added to the library.',
  );
  expect(library.shelves().campaigns).toHaveLength(2);
});

test('a folder zipped by hand imports, without what the system added', async () => {
  const { picture, files, take, library } = await archived();
  const junk = new Uint8Array(4);
  const { campaign } = await take({
    ...within('My game', { ...files, '.DS_Store': junk, 'writer.lock': junk, 'pictures/Thumbs.db': junk }),
    '__MACOSX/My game/._campaign.jsonl': junk,
  });
  expect(readdirSync(library.folderOf(campaign), { recursive: true }).sort()).toEqual(
    ['campaign.jsonl', 'pictures', join(picture)].sort(),
  );
});

test('so does one zipped with backslashes, as some Windows tools do', async () => {
  const { picture, files, take, fileOf } = await archived();
  const paths = Object.entries(within('My game', files)).map(([name, bytes]) => [
    name.replaceAll('/', '\\'),
    bytes,
  ]);
  const { campaign } = await take(Object.fromEntries(paths));
  expect(fileOf(campaign, picture)).toEqual(files[picture]);
});

test('a damaged picture is left out with a word, and the journal is kept', async () => {
  const { picture, files, take } = await archived();
  const { message } = await take({ ...files, [picture]: new Uint8Array(9) });
  expect(message).toContain('1 damaged picture had to be left out');
});

test('whatever is wrong with an archive is named, and nothing is left behind', async () => {
  const { saved, picture, zip, files, take, library } = await archived();
  const log = files['campaign.jsonl']!;
  const none = new Uint8Array();
  const many = (count: number) => Object.fromEntries([...Array(count).keys()].map((n) => [`f${n}`, none]));
  const cases: [Uint8Array | ZipFiles, string][] = [
    [none, 'not a Wheelhouse archive'],
    [zip.subarray(0, -30), 'cut short'],
    [{ 'notes.txt': log }, 'no campaign in it'],
    [{ ...within('a', files), ...within('b', files) }, 'more than one campaign'],
    [{ 'campaign.jsonl': log.subarray(9) }, 'first line'],
    [{ 'campaign.jsonl': Buffer.from(makeLine({ ...readLog(saved.folder).header, version: 3 })) }, 'newer'],
    [{ ...files, '../outside': log }, 'leads outside'],
    [{ ...files, '..\\outside': log }, 'leads outside'],
    [{ ...files, '/outside': log }, 'leads outside'],
    [{ ...files, ['a'.repeat(1_001)]: log }, 'at most 1,000 characters'],
    [{ ...files, ...many(19_999) }, 'at most 20,000 files'],
    [{ ...files, [picture]: new Uint8Array(16_000_001) }, 'at most 16 MB'],
    [await declaring(500_000_001, { 'campaign.jsonl': log }), 'at most 500 MB'],
    [await declaring(400_000_000, { 'campaign.jsonl': log, ...many(10) }), 'at most 4,000 MB'],
    [await declaring(100, { 'campaign.jsonl': new Uint8Array(5_000_000) }), 'is damaged'],
  ];
  for (const [bytes, words] of cases) await expect(take(bytes), words).rejects.toThrow(words);
  expect(readdirSync(library.folder)).toEqual([]);
});

test('a vast list of files is refused without being read', async () => {
  const { path, zip, library } = await archived();
  const end = Buffer.from(zip.subarray(-22));
  end.writeUInt32LE(81_000_000, 12);
  end.writeUInt32LE(0, 16);
  truncateSync(path, 81_000_000);
  appendFileSync(path, end);
  await expect(importArchive(library, path)).rejects.toThrow('at most 20,000 files');
});

test('an archive with any bytes changed gives the same log or a refusal', async () => {
  const { saved, zip, take, library, fileOf } = await archived();
  const change = fc.tuple(fc.noBias(fc.nat(zip.length - 1)), fc.nat(255));
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 3 }), async (changes) => {
      const bytes = Buffer.from(zip);
      for (const [at, value] of changes) bytes[at] = value;
      const outcome = await take(bytes).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(Refused);
      else expect(String(fileOf(outcome.campaign, 'campaign.jsonl'))).toBe(saved.log);
      expect(readdirSync(library.folder).filter((name) => name.startsWith('.'))).toEqual([]);
    }),
    { seed: 8, numRuns: 400 },
  );
});

test('an archive that cannot be finished leaves the earlier one as it was', async () => {
  const { saved, path, zip } = await archived();
  mkdirSync(join(saved.folder, 'pictures', `${'0'.repeat(32)}.webp`));
  await expect(writeArchive(saved.host.contents(), path)).rejects.toThrow('Could not write');
  expect([readFileSync(path), readdirSync(join(path, '..'))]).toEqual([zip, ['bell.wheelhouse']]);
});

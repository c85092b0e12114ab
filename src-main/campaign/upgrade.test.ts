import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { copyFolder } from '../../scripts/copy-folder.mjs';
import { backupsBeside } from '../saves/backups';
import { parseLog } from '../saves/read-log';
import { LOG_FILE } from '../saves/records';
import { refusalOf, tempFolder } from './campaign.testkit';
import { readHistory } from './history';
import { CampaignHost } from './host';
import { SeatSession } from './session';

function releasedCampaign(asSaved = (log: string) => log) {
  const library = tempFolder();
  const folder = join(library, 'old');
  copyFolder(join(import.meta.dirname, '../saves/fixtures/format-1/fortunes-wheel'), folder);
  const file = join(folder, LOG_FILE);
  const before = asSaved(readFileSync(file, 'utf8'));
  writeFileSync(file, before);
  const session = new SeatSession(new CampaignHost(folder));
  onTestFinished(() => session.host.close());
  return { library, folder, session, before, log: () => readFileSync(file, 'utf8') };
}

test('a format 1 campaign that is only read stays as it is', () => {
  const { folder, session, before, log } = releasedCampaign();
  expect(session.view().readOnly).toBeNull();
  session.host.close();
  expect([log(), backupsBeside(folder).list()]).toEqual([before, []]);
});

test.each([
  ['as it was written', (log: string) => log],
  ['with a byte-order mark and carriage returns', (log: string) => `\ufeff${log.replaceAll('\n', '\r\n')}`],
])('a format 1 campaign %s is backed up once, and keeps every record', async (_how, asSaved) => {
  const { folder, session, before, log } = releasedCampaign(asSaved);
  session.editor.addProse('one', 'One.');
  session.editor.addProse('two', 'Two.');

  const backups = backupsBeside(folder);
  expect(backups.list().map(({ reason }) => reason)).toEqual(['upgrade']);
  expect(String(Buffer.concat([...(await backups.read(backups.list()[0]!.id)).log]))).toBe(before);
  expect(log().split('\n').slice(1, -3)).toEqual(before.split('\n').slice(1, -1));
  expect(String(Buffer.concat([...session.host.contents().log]))).toBe(log());

  const read = readHistory(folder);
  expect(read.log.header).toEqual({ ...parseLog(Buffer.from(before)).header, version: 2 });
  expect([read.log.problem, read.history.journal.all().at(-1)!.text]).toEqual([null, 'Two.']);
});

test('nothing is written to a format 1 campaign that cannot be backed up', () => {
  const { library, session, before, log } = releasedCampaign();
  writeFileSync(join(library, '.backups'), 'In the way.');
  expect(refusalOf(() => session.editor.addProse('one', 'One.')).message).toContain('Could not back up');
  expect(log()).toBe(before);
});

import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { News } from '@shared/safekeeping';
import { tempFolder, TestCampaign } from '../campaign.testkit';
import { readHistory } from '../history';
import { BackupService } from './backup-service';
import { Library } from './library';
import { addPicture } from '../../saves/pictures';
import { readLog } from '../../saves/read-log';
import { makeLine } from '../../saves/records';
import { expired } from '../../saves/rotation';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  return { ...real, createWriteStream: vi.fn(real.createWriteStream) };
});

/** The next file that is streamed out finds no room. */
async function fillDisk() {
  const real = await vi.importActual<typeof fs>('node:fs');
  const full = Object.assign(new Error('ENOSPC'), { code: 'ENOSPC', syscall: 'write' });
  const write = (...args: unknown[]) => (args.at(-1) as (error: Error) => void)(full);
  vi.mocked(fs.createWriteStream).mockImplementationOnce((path, options) =>
    real.createWriteStream(path, { ...(options as object), fs: { ...real, write, writev: write } }),
  );
}

function kept() {
  const library = new Library(tempFolder());
  const news: News[] = [];
  const service = new BackupService(library, (item) => news.push(item));
  const saved = new TestCampaign('fortunes-wheel', 'solo', join(library.folder, 'bell'));
  const backups = library.backupsAt('bell');
  const idle = () => service.inTurn(() => {});
  const leave = async () => {
    service.closing(saved.host);
    saved.close();
    await idle();
    return backups.list()[0]!.id;
  };
  const texts = (folder = saved.folder) =>
    readHistory(folder)
      .history.journal.all()
      .slice(1)
      .map(({ text }) => text);
  return { library, news, service, saved, backups, idle, leave, texts };
}

test('a campaign is backed up soon after opening, every ten minutes and on leaving, if it has changed', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { service, saved, backups, idle, leave } = kept();
  const after = async (ms: number) => {
    vi.advanceTimersByTime(ms);
    await idle();
    return backups.list().map(({ standing }) => standing!.seq);
  };
  service.opened(saved.host);
  expect(await after(5_000)).toEqual([0]);
  expect(await after(600_000)).toEqual([0]);
  saved.write('One.');
  expect(await after(599_000)).toEqual([0]);
  expect(await after(1_000)).toEqual([1, 0]);
  saved.write('Two.');
  await leave();
  expect(await after(600_000)).toEqual([2, 1, 0]);
});

test('play goes on during a backup, which holds the moment at which it began', async () => {
  const { service, saved, backups } = kept();
  saved.write('One.');
  const log = saved.log;
  const backingUp = service.backUpNow('bell', saved.host);
  saved.write('Two.');
  await backingUp;
  expect([...(await backups.read(backups.list()[0]!.id)).log].join('')).toBe(log);
});

test('ten years of daily play keep a few dozen backups, thinning with age', () => {
  const DAY = 86_400_000;
  let backups: { at: number; reason: 'auto' | 'restore' }[] = [{ at: 0, reason: 'restore' }];
  for (let day = 1; day <= 3650; day++) {
    for (let minutes = 0; minutes < 90; minutes += 10) {
      backups.unshift({ at: day * DAY + minutes * 60_000, reason: 'auto' });
      const old = expired(backups);
      backups = backups.filter((backup) => !old.includes(backup));
    }
  }
  const ages = backups.map(({ at }) => 3650 - Math.floor(at / DAY));
  expect(backups.length).toBeLessThanOrEqual(37);
  expect(ages.slice(0, 6)).toEqual([0, 0, 0, 0, 0, 0]);
  expect(ages).toEqual(expect.arrayContaining([1, 2, 3, 4, 5, 6]));
  expect(ages.at(-2)).toBeGreaterThan(300);
  expect(backups.at(-1)!.reason).toBe('restore');
});

test('old backups and half-written ones leave the disk', async () => {
  const { saved, backups, leave } = kept();
  await leave();
  fs.writeFileSync(join(backups.folder, '.crashed.part'), '');
  for (let round = 0; round < 10; round++) {
    saved.reopen();
    saved.write(`Round ${round}.`);
    await leave();
  }
  expect(backups.list().length).toBeLessThanOrEqual(7);
  expect(fs.readdirSync(backups.folder)).toHaveLength(2 * backups.list().length);
});

test('restoring yesterday backs up today, which can be restored in its turn', async () => {
  const { service, saved, backups, leave, texts } = kept();
  saved.write('Yesterday.');
  const yesterday = await leave();
  saved.reopen();
  saved.write('Today.');
  saved.close();
  await service.restore('bell', yesterday);
  expect(texts()).toEqual(['Yesterday.']);
  expect(backups.list().map(({ reason }) => reason)).toEqual(['restore', 'auto']);
  await service.restore('bell', backups.list()[0]!.id);
  expect(texts()).toEqual(['Yesterday.', 'Today.']);
});

test('on a full disk a backup fails aloud, a restore changes nothing, and the earlier backup is intact', async () => {
  const { service, saved, backups, leave, news, texts } = kept();
  saved.write('One.');
  const first = await leave();
  const files = fs.readdirSync(backups.folder);
  saved.reopen();
  saved.write('Two.');
  await fillDisk();
  await leave();
  expect(news).toEqual([
    {
      kind: 'trouble',
      message: expect.stringContaining('Could not back up the campaign: the disk is full.'),
    },
  ]);
  await fillDisk();
  await expect(service.restore('bell', first)).rejects.toThrow('the disk is full');
  expect([texts(), fs.readdirSync(backups.folder)]).toEqual([['One.', 'Two.'], files]);
  await service.restore('bell', first);
  expect(texts()).toEqual(['One.']);
});

test('a damaged backup, an unknown one, a newer campaign and one in use are all left alone', async () => {
  const { service, saved, backups, leave } = kept();
  const id = await leave();
  await expect(service.restore('bell', `../bell/${id}`)).rejects.toThrow('no longer there');
  await expect(service.restore('..', id)).rejects.toThrow('no longer there');
  saved.reopen();
  await expect(service.restore('bell', id)).rejects.toThrow('open in another Wheelhouse');
  saved.close();
  const newer = makeLine({ ...readLog(saved.folder).header, version: 3 });
  fs.writeFileSync(saved.file, newer);
  await expect(service.restore('bell', id)).rejects.toThrow('newer Wheelhouse');
  const file = join(backups.folder, `${id}.jsonl.gz`);
  fs.writeFileSync(file, fs.readFileSync(file).fill(7, 40, 44));
  await expect(service.restore('bell', id)).rejects.toThrow('That backup is damaged');
  expect(saved.log).toBe(newer);
});

test('a damaged campaign pushes out no good backup, and is kept byte for byte when one is restored', async () => {
  const { service, saved, backups, leave, texts } = kept();
  saved.write('One.');
  saved.write('Two.');
  const good = await leave();
  const damaged = saved.log.replace('One', 'Onx');
  saved.reopen(() => fs.writeFileSync(saved.file, damaged));
  expect(await leave()).toBe(good);
  await service.restore('bell', good);
  expect(texts()).toEqual(['One.', 'Two.']);
  expect(backups.list()[0]!.standing!.damaged).toBe(true);
  expect([...(await backups.read(backups.list()[0]!.id)).log].join('')).toBe(damaged);
});

test('a campaign whose folder has gone stays in the library, and comes back with its pictures', async () => {
  const { library, service, saved, leave, texts } = kept();
  const picture = addPicture(saved.folder, Buffer.from('RIFF....WEBPVP8 '));
  saved.write('One.');
  const id = await leave();
  fs.rmSync(saved.folder, { recursive: true });
  expect(library.shelves().campaigns).toMatchObject([{ name: 'The Salt Bell', readable: false }]);
  await service.restore('bell', id);
  expect([texts(), fs.readdirSync(join(saved.folder, 'pictures'))]).toEqual([['One.'], [picture]]);
  library.destroy(library.trash('bell'));
  expect(library.shelves().campaigns).toEqual([]);
});

test('play that a sync tool overwrites while the campaign is open goes into the backups, and is missed once', async () => {
  const { service, saved, backups, leave, news } = kept();
  const older = saved.log;
  saved.write('Ours.');
  const ours = saved.log;
  fs.writeFileSync(saved.file, older);
  const id = await leave();
  expect(backups.list()).toMatchObject([{ reason: 'conflict' }]);
  expect([...(await backups.read(id)).log].join('')).toBe(ours);
  for (let times = 0; times < 2; times++) {
    saved.reopen();
    service.opened(saved.host);
    await leave();
  }
  expect(news).toMatchObject([{ kind: 'shortened' }]);
});

test('a file that is put back to an older copy while closed is noticed, once', async () => {
  const { service, saved, backups, leave, news } = kept();
  const older = saved.log;
  saved.write('Ours.');
  await leave();
  fs.writeFileSync(saved.file, older);
  for (let times = 0; times < 2; times++) {
    saved.reopen();
    service.opened(saved.host);
    await leave();
  }
  expect(news).toMatchObject([{ kind: 'shortened' }]);
  expect(backups.list().map(({ reason }) => reason)).toEqual(['auto', 'conflict']);
});

/** An evening's passage and its backup on each of these days, counted from a first. */
async function playOn(days: number[], { saved, leave }: ReturnType<typeof kept>) {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  for (const day of days) {
    vi.setSystemTime(Date.UTC(2030, 0, 1, 20) + day * 86_400_000);
    saved.reopen();
    saved.write(`Day ${day}.`);
    await leave();
  }
}

const upTo = (count: number) => [...Array(count).keys()];

test.each([
  ['fast', 365],
  ['slow', -365],
])('one backup under a clock a year %s costs no daily or weekly one', async (_, wrong) => {
  const campaign = kept();
  await playOn([0, 1, wrong, ...upTo(24).slice(2)], campaign);
  const days = campaign.backups.list().map(({ at }) => Math.floor((at - Date.UTC(2030, 0, 1)) / 86_400_000));
  expect(days.slice(0, 7)).toEqual([23, 22, 21, 20, 19, 18, 17]);
  expect(days).toEqual(expect.arrayContaining([15, 8]));
});

test('under a clock that was put back, the last backup is still first, and the earlier days stay', async () => {
  const campaign = kept();
  await playOn([0, 1, 2, ...upTo(8).map((minute) => minute / 1440 - 365)], campaign);
  const held = campaign.backups.list().map(({ standing }) => standing!.seq);
  expect(held).toEqual([11, 10, 9, 8, 7, 6, 3, 2, 1]);
});

test.each([
  ['this', false],
  ['the first', true],
])('a backup by %s release whose play the log lacks is never removed', async (_, released) => {
  const campaign = kept();
  const { saved, backups, leave } = campaign;
  const shared = saved.log;
  await playOn([0], campaign);
  const [ours, { id, standing }] = [saved.log, backups.list()[0]!];
  if (released) fs.writeFileSync(join(backups.folder, `${id}.json`), JSON.stringify(standing));
  fs.writeFileSync(saved.file, shared);
  await playOn(
    upTo(9).map((minute) => (minute + 1) / 1440),
    campaign,
  );
  await leave();
  expect(backups.list()).toHaveLength(7);
  expect([...(await backups.read(id)).log].join('')).toBe(ours);
});

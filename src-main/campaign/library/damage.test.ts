import * as fs from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { CampaignHost } from '../host';
import { SeatSession } from '../session';
import { refusalOf, TestCampaign } from '../campaign.testkit';
import { marksOf } from '../../saves/marks';
import { readLog } from '../../saves/read-log';
import { makeLine } from '../../saves/records';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  return { ...real, writeSync: vi.fn(real.writeSync), fdatasyncSync: vi.fn(real.fdatasyncSync) };
});

function threePassages() {
  const saved = new TestCampaign();
  for (const text of ['One.', 'Two, café.', 'Three 🜂.']) saved.write(text);
  saved.close();
  return saved;
}

test('a last line torn at any byte is set aside, and play goes on', () => {
  const saved = threePassages();
  const whole = fs.readFileSync(saved.file);
  const lastLine = whole.lastIndexOf('\n', -2) + 1;
  for (let end = lastLine + 1; end < whole.length - 1; end++) {
    saved.reopen(() => fs.writeFileSync(saved.file, whole.subarray(0, end)));
    expect(saved.campaign.view().notice).toContain('set aside');
    saved.write('Four.');
    saved.reopen();
    expect(saved.story).toEqual(['One.', 'Two, café.', 'Four.']);
  }
  const kept = fs.readdirSync(saved.folder).filter((name) => name.startsWith('torn-'));
  expect(fs.readFileSync(join(saved.folder, kept.sort().at(-1)!))).toEqual(whole.subarray(lastLine, -2));
});

test.each([
  ['no final line break', (log: string) => log.trimEnd()],
  ['Windows line endings', (log: string) => log.replaceAll('\n', '\r\n')],
  ['a byte-order mark', (log: string) => `\uFEFF${log}`],
  ['blank lines', (log: string) => log.replaceAll('\n', '\n\n')],
])('a log saved with %s reads the same, and can be added to', (_, resave) => {
  const saved = threePassages();
  saved.reopen(() => fs.writeFileSync(saved.file, resave(saved.log)));
  saved.write('Four.');
  saved.reopen();
  expect(saved.story).toEqual(['One.', 'Two, café.', 'Three 🜂.', 'Four.']);
});

test('a flipped bit anywhere in a record is noticed', () => {
  const saved = threePassages();
  const whole = fs.readFileSync(saved.file);
  for (let at = whole.indexOf('\n') + 1; at < whole.length - 1; at++) {
    fs.writeFileSync(
      saved.file,
      whole.map((byte, index) => (index === at ? byte ^ 1 : byte)),
    );
    expect(readLog(saved.folder).problem, `byte ${at}`).toContain('damaged');
  }
});

test.each([
  ['a changed word', (log: string) => log.replace('Two', 'Too')],
  ['a missing line', (log: string) => log.replace(/^.*Two.*\n/m, '')],
  [
    'a record that does not fit',
    (log: string) => log.replace(/^.*Two.*\n/m, makeLine({ seq: 2, at: 0, kind: 'undo', id: 'x', of: 1 })),
  ],
])('%s opens read-only up to the damage, and the file is left alone', (_, damage) => {
  const saved = threePassages();
  const damaged = damage(saved.log);
  saved.reopen(() => fs.writeFileSync(saved.file, damaged));
  expect(saved.story).toEqual(['One.']);
  expect(saved.campaign.view().readOnly).toContain('damaged at line 3');
  expect(refusalOf(() => saved.write('Four.')).code).toBe('read-only');
  expect(saved.log).toBe(damaged);
});

test('a newer format is never written to', () => {
  const saved = threePassages();
  const newer =
    saved.log.replace(/^.*\n/, makeLine({ ...readLog(saved.folder).header, version: 99 })) + '{"torn';
  saved.reopen(() => fs.writeFileSync(saved.file, newer));
  expect(refusalOf(() => saved.do({ type: 'draw' })).message).toContain('newer Wheelhouse');
  expect(saved.log).toBe(newer);
});

test('a full disk refuses the command, leaves no half line, and play goes on afterwards', async () => {
  const real = await vi.importActual<typeof fs>('node:fs');
  const saved = new TestCampaign();
  const log = saved.log;
  vi.mocked(fs.writeSync)
    .mockImplementationOnce((handle: number, bytes: Uint8Array) =>
      real.writeSync(handle, bytes, 0, 20, log.length),
    )
    .mockImplementationOnce(() => {
      throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC', syscall: 'write' });
    });
  expect(refusalOf(() => saved.do({ type: 'draw' })).message).toBe('Could not save: the disk is full.');
  expect([saved.log, saved.campaign.view().table.deck]).toEqual([log, 78]);
  saved.do({ type: 'draw' });
  saved.reopen();
  expect(saved.campaign.view().table.deck).toBe(77);
});

test('a log that another program adds to while it is open is not written over', () => {
  const saved = new TestCampaign();
  fs.appendFileSync(saved.file, makeLine({ seq: 1, at: 0, kind: 'rename', name: 'From the other laptop' }));
  expect(refusalOf(() => saved.write('Here.')).code).toBe('changed-on-disk');
  saved.reopen();
  expect(saved.campaign.view().name).toBe('From the other laptop');
});

test('a second writer can only read', () => {
  const saved = new TestCampaign();
  const second = new SeatSession(new CampaignHost(saved.folder));
  expect(second.view().readOnly).toContain('open in another Wheelhouse');
  second.host.close();
  expect(fs.existsSync(join(saved.folder, 'writer.lock'))).toBe(true);
});

test.each([
  ['a running process holds', process.ppid, true],
  ['a process that has gone does not hold', 2 ** 31 - 2, false],
])('the lock of %s', (_, pid, held) => {
  const saved = new TestCampaign();
  const lock = JSON.stringify({ pid, host: hostname(), at: Date.now() });
  saved.reopen(() => fs.writeFileSync(join(saved.folder, 'writer.lock'), lock));
  expect(saved.campaign.view().readOnly !== null).toBe(held);
});

test('a log cut off at any byte of its last records opens with exactly those that are whole', () => {
  const saved = threePassages();
  const whole = fs.readFileSync(saved.file);
  for (let end = whole.indexOf('\n'); end <= whole.length; end++) {
    saved.reopen(() => fs.writeFileSync(saved.file, whole.subarray(0, end)));
    const lines = String(whole.subarray(0, end + 1)).split('\n').length - 2;
    expect(saved.story, `byte ${end}`).toEqual(['One.', 'Two, café.', 'Three 🜂.'].slice(0, lines));
    expect(saved.host.readOnly).toBeNull();
  }
});

test('a sync tool that puts the same bytes back stops nothing, and one changed byte does', () => {
  const saved = new TestCampaign();
  saved.write('One.');
  fs.copyFileSync(saved.file, `${saved.file}.sync`);
  // Windows lets an open file be moved aside, but not be renamed over.
  fs.renameSync(saved.file, `${saved.file}.old`);
  fs.renameSync(`${saved.file}.sync`, saved.file);
  saved.write('Two.');
  expect(saved.log).toContain('Two.');
  fs.writeFileSync(saved.file, saved.log.replace('One', 'Ono'));
  fs.utimesSync(saved.file, 1, 1);
  expect(refusalOf(() => saved.write('Three.')).code).toBe('changed-on-disk');
});

test('a log past the limit is refused without being read', () => {
  const saved = threePassages();
  fs.truncateSync(saved.file, 500_000_001);
  expect(refusalOf(() => readLog(saved.folder)).message).toContain('at most 500 MB');
});

function longCampaign() {
  const saved = new TestCampaign();
  for (let count = 0; count < 30; count++) {
    saved.write(`Café ${count} `.repeat(18_000).trim());
    saved.do({ type: 'draw' });
  }
  saved.reopen();
  expect(saved.log.length).toBeGreaterThan(4_000_000);
  return saved;
}

test.each([false, true])(
  'a long log reads the same from memory, whatever becomes of its file (compressed: %s)',
  async (compressed) => {
    const saved = longCampaign();
    const [entries, log] = [saved.entries, saved.log];
    await saved.host.log.held.compress(() => compressed);
    fs.writeFileSync(saved.file, 'Gone.');
    expect(JSON.stringify(saved.entries) === JSON.stringify(entries)).toBe(true);
    expect(String(Buffer.concat([...saved.host.contents().log])) === log).toBe(true);
  },
);

test('play and a backup that are under way when a log is compressed lose nothing', async () => {
  const saved = longCampaign();
  const before = saved.log;
  const reading = saved.host.contents().log[Symbol.iterator]();
  const read = [reading.next().value, reading.next().value];
  const compressing = saved.host.log.held.compress(() => true);
  saved.write('Meanwhile.');
  await compressing;
  saved.write('Afterwards.');
  // Electron frees the file's buffer, which would empty any view of it.
  for (const { buffer } of read) expect(buffer.byteLength).toBeLessThan(1_000_000);
  expect(String(Buffer.concat([...read, ...{ [Symbol.iterator]: () => reading }])) === before).toBe(true);

  const { log, marks } = saved.host.contents();
  expect(String(Buffer.concat([...log])) === saved.log).toBe(true);
  expect(marks).toEqual(marksOf([fs.readFileSync(saved.file)]));
  expect(saved.entries.slice(-2).map(({ text }) => text)).toEqual(['Meanwhile.', 'Afterwards.']);
});

test('a step that does not fit is found at its own line, though replay applies it later', () => {
  const saved = new TestCampaign();
  for (let count = 0; count < 40; count++) saved.do({ type: 'draw' });
  const lines = saved.log.split(/(?<=\n)/);
  const { crc: _, ...record } = JSON.parse(lines[5]!);
  const misfit = makeLine({ ...record, events: [{ type: 'from-the-future' }] });
  saved.reopen(() => fs.writeFileSync(saved.file, lines.with(5, misfit).join('')));
  expect(saved.campaign.view()).toMatchObject({
    readOnly: expect.stringContaining('at line 6'),
    table: { deck: 74 },
  });
});

test('a change is not acknowledged unless it has been flushed', () => {
  const saved = new TestCampaign();
  const log = saved.log;
  vi.mocked(fs.fdatasyncSync).mockImplementationOnce(() => {
    throw Object.assign(new Error('EIO'), { code: 'EIO', syscall: 'fdatasync' });
  });
  expect(refusalOf(() => saved.write('One.')).message).toBe('Could not save: the disk reported a fault.');
  expect([saved.log, saved.story]).toEqual([log, []]);
});

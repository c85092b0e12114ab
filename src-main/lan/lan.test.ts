import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MESSAGE_BYTES, PARTINGS, PHONE_CHANNELS } from '@shared/lan/protocol';
import { ONLOOKER, secretNoteKey } from '@shared/seats';
import { tempFolder } from '../campaign/campaign.testkit';
import { createCampaign } from '../campaign/host';
import { Library } from '../campaign/library/library';
import { CHANNELS } from '../campaign/requests/gateway';
import { Workspace } from '../campaign/workspace';
import { addPicture } from '../saves/pictures';
import { LOG_FILE } from '../saves/records';
import { localAddresses } from './addresses';
import { TestLan } from './lan.testkit';
import { LAN_LIMITS } from './limits';

const ASK = { type: 'ask', question: 'Is it open?', kind: 'yes-no' };

async function table(pages?) {
  const workspace = new Workspace(new Library(tempFolder()));
  const about = { name: 'Bell', game: 'fortunes-wheel', style: 'gm' } as const;
  const laptop = workspace.open(workspace.library.add((folder) => createCampaign(folder, about)));
  onTestFinished(() => workspace.clear());
  let moves = 0;
  const play = (command) => laptop.command({ id: `gm-${++moves}`, expect: laptop.view().revision }, command);
  const scores = { fire: 5, earth: 5, water: 5, air: 5 };
  for (const name of ['Ana', 'Bo'])
    play({ type: 'game', command: { type: 'enter-character', name, scores, fortune: 0, player: true } });
  const [, ana, bo] = laptop.view().seating.seats.map(({ id }) => id);
  return { workspace, laptop, play, ana, bo, lan: await new TestLan(workspace, pages).invite() };
}

test('no token, one not yet admitted and a revoked one get nothing', async () => {
  const { lan, ana, play } = await table();
  const stranger = await lan.connect('');
  expect([await stranger.closed, stranger.heard]).toEqual([PARTINGS.unknown, []]);
  const waiting = await lan.connect(await lan.ask(ana));
  play(ASK);
  expect(await waiting.send('journal:page', { limit: 5 })).toMatchObject({ refusal: { code: 'untrusted' } });
  expect(waiting.heard.map((text) => JSON.parse(text).type)).toEqual(['asking', 'reply']);

  const phone = await lan.join(ana);
  lan.handlers['lan:dismiss']({ guest: lan.guests.at(-1).id });
  expect(await phone.closed).toBe(PARTINGS.dismissed);
  const again = await lan.connect(phone.cookie);
  expect([await again.closed, again.heard]).toEqual([PARTINGS.unknown, []]);
});

test('the GM’s seat is never offered, and wrong codes use the code up', async () => {
  const { lan, ana } = await table();
  for (const seat of ['host', `screen:${ana}`]) expect(await lan.ask(seat)).toBeUndefined();
  for (let guess = 0; guess < LAN_LIMITS.guesses; guess++)
    expect((await lan.fetch('/join', {}, '{"code":"x"}')).text).toContain('wrong-code');
  expect(await lan.ask(ana)).toBeUndefined();
});

test('a code runs out, and so does the wait for a yes', async () => {
  const { lan, ana } = await table();
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  expect(await lan.ask(ana)).toBeDefined();
  vi.advanceTimersByTime(LAN_LIMITS.askingMs);
  expect(lan.guests).toEqual([]);
  vi.advanceTimersByTime(LAN_LIMITS.codeMs - LAN_LIMITS.askingMs);
  expect(await lan.ask(ana)).toBeUndefined();
});

test('a second phone takes a seat from the first, and a display can ask for nothing', async () => {
  const { lan, ana } = await table();
  const first = await lan.join(ana);
  await lan.join(ana);
  expect(await first.closed).toBe(PARTINGS.replaced);
  const tv = await lan.join(ONLOOKER);
  expect(await tv.send('journal:page', { limit: 5 })).toMatchObject({ refusal: { code: 'untrusted' } });
  expect(tv.heard[0]).toContain('"type":"show"');
});

test('a phone cannot play another seat’s character, and only looks on once play is solo', async () => {
  const { lan, laptop, play, ana, bo } = await table();
  laptop.editor.addProse('kept', 'zanzibar', undefined, true);
  const phone = await lan.join(ana);
  const actor = { character: bo.replace('player:', ''), element: 'fire' };
  const act = {
    type: 'act',
    purpose: 'Run',
    harm: 'none',
    actor,
    opposition: { kind: 'difficulty', value: 9 },
  };
  expect(await phone.move({ type: 'game', command: act })).toMatchObject({
    refusal: { code: 'not-your-seat' },
  });
  play({ type: 'seating', command: { type: 'set-style', style: 'solo' } });
  await phone.send('journal:page', { limit: 50 });
  expect(phone.view.seat).toBe(ONLOOKER);
  expect(await phone.move(ASK)).toMatchObject({ ok: false });
  expect(phone.heard.join()).not.toContain('zanzibar');
});

test('two phones that move on the same sight of the table both act', async () => {
  const { lan, laptop, ana, bo } = await table();
  const both = [await lan.join(ana), await lan.join(bo)];
  const before = laptop.view().revision;
  const thread = (name) => ({ type: 'notebook', command: { type: 'add-topic', kind: 'thread', name } });
  await Promise.all(both.map((phone, at) => phone.move(thread(`Who is number ${at}?`))));
  expect(laptop.view().revision).toBe(before + 2);
});

test('a phone has only the listed requests, as its own seat', async () => {
  const { lan, ana, bo } = await table();
  const [mine, theirs] = [await lan.join(ana), await lan.join(bo)];
  const key = secretNoteKey(bo, 'campaign');
  expect(await theirs.send('journal:write', { key, text: 'zanzibar' })).toMatchObject({ ok: true });
  await mine.send('journal:read', { key });
  expect(await mine.send('journal:write', { key, text: 'Mine' })).toMatchObject({ ok: false });
  const forAnother = { type: 'seating', command: { type: 'name-seat', seat: bo, name: 'X' } };
  for (const command of [{ type: 'end-session' }, forAnother])
    expect(await mine.move(command)).toMatchObject({ refusal: { code: 'untrusted' } });
  for (const channel of CHANNELS.filter((each) => !PHONE_CHANNELS.some((listed) => listed === each)))
    expect(await mine.send(channel), channel).toMatchObject({ refusal: { code: 'untrusted' } });
  expect(mine.heard.join()).not.toContain('zanzibar');
});

test('a move sent again after reconnecting acts once, and everyone follows it', async () => {
  const { lan, laptop, ana, bo } = await table();
  const [first, other] = [await lan.join(ana), await lan.join(bo)];
  const before = laptop.view().revision;
  await first.move(ASK, 'same');
  const back = await lan.connect(first.cookie);
  await back.settle();
  await back.move(ASK, 'same');
  await other.settle();
  expect([back.view.revision, other.view.revision]).toEqual([before + 1, before + 1]);
  const update = lan.handlers['lan:catch-up']({ campaign: laptop.host.id });
  expect(update.events).not.toEqual([]);
  expect(JSON.stringify(update.journal.changed)).toContain(ASK.question);
});

test('a request’s id is its sender’s own, so the same one from elsewhere is not taken for a repeat', async () => {
  const { lan, laptop, ana, bo } = await table();
  const before = laptop.view().revision;
  laptop.command({ id: 'same', expect: before }, { type: 'draw' });
  for (const seat of [ana, bo, ana]) {
    const phone = await lan.join(seat);
    await phone.move(ASK, 'same');
    for (let taps = 0; taps < 2; taps++) await phone.send('journal:add', { id: 'words', text: 'Once.' });
  }
  expect(laptop.view().revision).toBe(before + 4);
  expect(laptop.journal.page(50).entries.filter(({ text }) => text === 'Once.')).toHaveLength(3);
});

test('malformed, oversized and too-frequent messages are refused while play goes on', async () => {
  const { lan, ana, bo } = await table();
  const [rude, other] = [await lan.join(ana), await lan.join(bo)];
  for (const text of ['{', 'null', '{"type":"request"}']) rude.socket.send(text);
  await rude.settle();
  expect(rude.heard.filter((text) => text.includes('"invalid"'))).toHaveLength(3);
  const replies = await Promise.all(Array.from({ length: 200 }, () => rude.settle()));
  expect(replies.some(({ refusal }) => refusal?.code === 'too-often')).toBe(true);
  rude.socket.send('x'.repeat(MESSAGE_BYTES + 1));
  expect(await rude.closed).toBe(1009);
  expect((await lan.fetch('/join', {}, 'x'.repeat(LAN_LIMITS.joinBytes + 1))).status).toBe(413);
  expect(await other.move(ASK)).toMatchObject({ ok: true });
});

test('too many connections, waiting phones and tries at joining are refused while play goes on', async () => {
  const { lan, ana, bo } = await table();
  const phone = await lan.join(ana);
  const { hostname, port } = new URL(lan.address);
  const idle = [];
  // The phone has one already, so the last is one too many.
  for (let count = 0; count < LAN_LIMITS.connectionsFromOne; count++) {
    idle.push(connect(Number(port), hostname).resume());
    await once(idle.at(-1), 'connect');
  }
  await once(idle.pop(), 'close');
  expect(await phone.move(ASK)).toMatchObject({ ok: true });
  await Promise.all(idle.map((socket) => once(socket.end(), 'close')));

  for (let count = 0; count < LAN_LIMITS.asking; count++) expect(await lan.ask(bo)).toBeDefined();
  expect(await lan.ask(bo)).toBeUndefined();
  const statuses = [];
  for (let count = 0; count < LAN_LIMITS.joins.burst; count++)
    statuses.push((await lan.fetch('/join', {}, '{')).status);
  expect(statuses).toContain(429);
  expect(await phone.move(ASK)).toMatchObject({ ok: true });
});

test('the page comes under a strict policy, and nothing else of the laptop has an address', async () => {
  const file = join(tempFolder(), 'phone.html');
  writeFileSync(file, 'The page');
  const { lan, laptop } = await table(() => ({ file, type: 'text/html' }));
  const { text, headers } = await lan.fetch('/');
  expect(text).toBe('The page');
  expect(headers['content-security-policy']).toMatch(
    /^default-src 'none'; script-src 'self';.* frame-ancestors 'none'$/,
  );
  expect(headers['content-security-policy']).not.toMatch(/unsafe|\*/);
  for (const path of [
    '/index.html',
    `/${laptop.host.id}/campaign.jsonl`,
    `/pictures/${laptop.host.id}/campaign.jsonl`,
  ])
    expect((await lan.fetch(path)).status, path).toBe(404);
});

test('nothing listens before phones are invited, or after they are stopped', async () => {
  const listening = () => process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length;
  const { lan } = await table();
  await lan.handlers['lan:stop']({});
  await expect.poll(listening).toBe(0);
  const idle = new TestLan(lan.workspace);
  expect([idle.handlers['lan:status']({}), listening()]).toEqual([null, 0]);
  await idle.invite();
  expect([listening(), new URL(idle.address).hostname]).toEqual([1, '127.0.0.1']);
});

test('another Host or Origin is refused, and nothing listens once the campaign is closed', async () => {
  const { lan, workspace, ana } = await table();
  const phone = await lan.join(ana);
  for (const headers of [{ host: 'other.invalid' }, { origin: 'http://other.invalid' }])
    expect((await lan.fetch('/join', headers, '{}')).status).toBe(403);
  await expect(lan.connect(phone.cookie, 'http://other.invalid')).rejects.toThrow('403');
  workspace.close();
  expect(Object.values(PARTINGS)).not.toContain(await phone.closed);
  await expect(lan.fetch('/')).rejects.toThrow('ECONNREFUSED');
});

test('after a restart, phones have their seats again once they are invited, but not one that was removed', async () => {
  const { lan, workspace, laptop, ana, bo } = await table();
  const [phone, removed] = [await lan.join(ana), await lan.join(bo)];
  lan.handlers['lan:dismiss']({ guest: lan.guests.at(-1).id });
  const unanswered = await lan.ask(bo);
  await phone.move(ASK, 'once');
  workspace.close();
  expect(readFileSync(lan.guestBook, 'utf8')).not.toContain(phone.cookie.split('=')[1]);

  const { journal } = workspace.open(laptop.host.id);
  const entries = journal.length;
  const next = await new TestLan(workspace).invite();
  expect([next.address, next.guests]).toMatchObject([lan.address, [{ seat: ana, state: 'away' }]]);
  for (const cookie of [removed.cookie, unanswered])
    expect(await (await next.connect(cookie)).closed).toBe(PARTINGS.unknown);
  const back = await next.connect(phone.cookie);
  await back.settle();
  expect([back.view.seat, (await back.move(ASK, 'once')).ok, journal.length]).toEqual([ana, true, entries]);
});

test.each(['they were stopped', 'half a day has passed', 'it is another campaign', 'its file is damaged'])(
  'phones must scan again if %s',
  async (reason) => {
    const { lan, workspace, laptop, ana } = await table();
    const phone = await lan.join(ana);
    if (reason === 'they were stopped') {
      await lan.handlers['lan:stop']({});
      expect(await phone.closed).toBe(PARTINGS.ended);
    }
    const copy = workspace.library.add((folder) => {
      mkdirSync(folder, { recursive: true });
      copyFileSync(join(laptop.host.folder, LOG_FILE), join(folder, LOG_FILE));
    });
    workspace.close();
    if (reason === 'its file is damaged') writeFileSync(lan.guestBook, '{"guests":7');
    if (reason === 'half a day has passed') {
      vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + LAN_LIMITS.rememberedMs });
      onTestFinished(() => void vi.useRealTimers());
    }
    workspace.open(reason === 'it is another campaign' ? copy : laptop.host.id);
    expect((await new TestLan(workspace).invite()).guests).toEqual([]);
  },
);

test('a picture is served only to a phone that has been told of it', async () => {
  const { lan, laptop, play, ana } = await table();
  const phone = await lan.join(ana);
  const picture = addPicture(laptop.host.folder, Buffer.from('RIFF0000WEBP'));
  const status = async (cookie) => (await lan.fetch(`/pictures/any/${picture}`, { cookie })).status;
  expect(await status(phone.cookie)).toBe(404);
  play({ type: 'set-art', art: { 'major-0': picture } });
  await phone.settle();
  expect([await status(phone.cookie), await status('')]).toEqual([200, 404]);
});

test('Wi-Fi is offered first, and no public address at all', () => {
  const at = (address) => [{ address, internal: false }];
  const all = {
    docker0: at('172.17.0.1'),
    eth0: at('203.0.113.4'),
    eth1: at('10.0.0.2'),
    wlan0: at('192.168.1.5'),
  };
  expect(localAddresses(all).map(({ network }) => network)).toEqual(['wlan0', 'eth1', 'docker0']);
});

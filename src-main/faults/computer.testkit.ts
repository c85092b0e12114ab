import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import type { Channel } from '@shared/channels';
import type { PlayStyle } from '@shared/games';
import { unwrap } from '@shared/outcome';
import { JournalPages } from '../../src-renderer/campaign/journal-pages.svelte';
import { Writer } from '../../src-renderer/campaign/writer.svelte';
import { database } from '../../src-renderer/local/database';
import { Drafts } from '../../src-renderer/local/drafts.svelte';
import { tempFolder } from '../campaign/campaign.testkit';
import { LOG_FILE } from '../saves/records';
import { workspaceIn } from './workspace.testkit';

/** The real handlers over a library of their own, and before them the window's real writer and drafts. */
export class Computer {
  readonly main = workspaceIn(tempFolder());
  readonly profile = new Map<string, { campaign: string; key: string; value: unknown }>();
  drafts!: Drafts;
  writer!: Writer;
  id = '';

  constructor() {
    onTestFinished(() => this.main.workspace.clear());
  }

  /** Two computers with one new campaign, as `begin` left it. The clock and the timers stand still. */
  static async pair(style: PlayStyle = 'solo', begin = async (_: Computer): Promise<unknown> => null) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
    onTestFinished(() => void vi.useRealTimers());
    const [a, b] = [new Computer(), new Computer()];
    const made = await a.ask('library:create', { name: 'The Salt Bell', game: 'fortunes-wheel', style });
    a.id = b.id = made.campaign;
    await a.open();
    await begin(a);
    await a.close();
    mkdirSync(b.folder);
    writeFileSync(b.file, a.log);
    await b.open();
    await a.open();
    return [a, b] as const;
  }

  get folder() {
    return join(this.main.workspace.library.folder, this.id);
  }

  get file() {
    return join(this.folder, LOG_FILE);
  }

  get log() {
    return readFileSync(this.file);
  }

  /** A window has one bridge and one database, so they are this computer's until another is used. */
  use() {
    const { profile, main } = this;
    vi.stubGlobal('window', { wheelhouse: { invoke: main.send } });
    const drafts = {
      where: ({ campaign }) => ({
        toArray: async () =>
          structuredClone([...profile.values()].filter((row) => row.campaign === campaign)),
      }),
      put: async (row) => profile.set(row.campaign + row.key, row),
      delete: async ([campaign, key]) => profile.delete(campaign + key),
    };
    Object.assign(database, { drafts });
    return this;
  }

  try<C extends Channel>(channel: C, request: object = {}) {
    return this.main.send(channel, { campaign: this.id, ...request });
  }

  async ask<C extends Channel>(channel: C, request: object = {}) {
    return unwrap(await this.try(channel, request));
  }

  /** Whatever the last window had not saved, it has left in its drafts. */
  async open(seat?: string) {
    this.use();
    await this.ask('campaign:open', { seat });
    this.drafts = await Drafts.load(this.id, seat);
    this.writer = new Writer(this.id, this.drafts, new JournalPages(this.id), () => {});
    await this.writer.recover();
    await this.main.workspace.backups.inTurn(() => null);
  }

  close() {
    return this.main.workspace.clear();
  }

  async play(command: object, channel: 'campaign:command' | 'campaign:undo' = 'campaign:command') {
    const expect = this.main.workspace.session(this.id).view().revision;
    return this.try(channel, { id: randomUUID(), expect, command });
  }

  async write(text: unknown, more = {}) {
    return (await this.ask('journal:add', { id: randomUUID(), text, ...more })).changed[0]!.id;
  }

  /** Types, and stops short of the save that would follow. */
  async type(key: string, text: Parameters<Writer['change']>[1]) {
    this.use().writer.change(key, text);
    await new Promise(setImmediate);
    await this.drafts.settle();
  }

  async entries(campaign = this.id) {
    return (await this.ask('journal:page', { campaign, limit: 200 })).entries;
  }

  /** What is written in each entry that has any words, with a mark on secrets. */
  async story() {
    const written = (await this.entries()).filter(({ text }) => text);
    return written.map(({ text, secret }) => (secret ? `(secret) ${text}` : text));
  }

  async read(key: string) {
    return (await this.ask('journal:read', { key })).text;
  }
}

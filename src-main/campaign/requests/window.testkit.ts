import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Channel, Replies } from '@shared/channels';
import type { GameId, PlayStyle } from '@shared/games';
import { unwrap, type Outcome } from '@shared/outcome';
import { testStreams } from '../../engine/campaign/table.testkit';
import { createLog } from '../../saves/log-writer';
import { FORMAT, FORMAT_VERSION } from '../../saves/records';
import { tempFolder } from '../campaign.testkit';
import { Library } from '../library/library';
import { Workspace } from '../workspace';
import { dispatch, type Handlers } from './gateway';
import { makeHandlers, type Shell } from './handlers';

/** A window's whole traffic with one campaign, whose cards and dice always fall the same way. */
export class Window {
  readonly workspace = new Workspace(new Library(tempFolder()));
  /** What the system's dialogs answer. */
  file = join(tempFolder(), 'chosen.txt');
  readonly id: string;
  readonly heard: unknown[] = [];
  private readonly handlers: Handlers;
  private moves = 0;

  constructor(game: GameId, style: PlayStyle = 'solo') {
    const choose = async () => this.file;
    this.handlers = makeHandlers(this.workspace, {
      chooseOpenPath: choose,
      chooseSavePath: choose,
    } as unknown as Shell) as Handlers;
    const header = {
      format: FORMAT,
      version: FORMAT_VERSION,
      name: 'A',
      game,
      style,
      at: 0,
      streams: testStreams(3),
    } as const;
    this.id = this.workspace.library.add((folder) => createLog(folder, header));
    this.workspace.open(this.id);
    onTestFinished(() => this.workspace.clear());
  }

  get campaign() {
    return this.workspace.session(this.id);
  }

  get state() {
    return this.campaign.history.timeline.state.game;
  }

  async ask<C extends Channel>(channel: C, request: object = {}): Promise<Outcome<Replies[C]>> {
    const move = { id: `move-${++this.moves}`, expect: this.campaign.view().revision };
    const reply = await dispatch(this.handlers, channel, { campaign: this.id, ...move, ...request }, true);
    this.heard.push(
      JSON.parse(
        JSON.stringify(reply)
          .replaceAll(this.id, 'ID')
          .replace(/"playedAt":\d+/g, '"playedAt":0'),
      ),
    );
    return reply;
  }

  send(command: object) {
    return this.ask('campaign:command', { command });
  }

  go(command: object) {
    return this.send({ type: 'adventure', command });
  }

  async importing(channel: Channel, contents: string | Buffer) {
    writeFileSync(this.file, contents);
    return this.ask(channel);
  }

  async importCharacter(contents: string | Buffer) {
    const read = await this.importing('character:import', contents);
    return read.ok ? this.send(read.value) : read;
  }

  async exported(channel: Channel, request: object) {
    unwrap(await this.ask(channel, request));
    return readFileSync(this.file, 'utf8');
  }
}

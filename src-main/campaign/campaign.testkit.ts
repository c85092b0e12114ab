import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Command } from '@shared/commands';
import type { GameId, PlayStyle } from '@shared/games';
import { plainText } from '@shared/journal';
import { attempt } from '@shared/outcome';
import type { Prose } from '@shared/prose';
import { scriptedChance } from '../engine/chance/scripted';
import { CampaignHost, createCampaign } from './host';
import { SeatSession } from './session';
import { LOG_FILE } from '../saves/records';

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wheelhouse-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function refusalOf(work: () => unknown) {
  const outcome = attempt(work);
  if (outcome.ok) throw new Error('It was not refused.');
  return outcome.refusal;
}

/** A campaign on disk, for the length of one test. */
export class TestCampaign {
  readonly folder: string;
  readonly file: string;
  campaign: SeatSession;
  private moves = 0;
  private open = true;

  constructor(
    game: GameId = 'fortunes-wheel',
    style: PlayStyle = 'solo',
    folder = join(tempFolder(), 'campaign'),
  ) {
    this.folder = folder;
    this.file = join(folder, LOG_FILE);
    createCampaign(folder, { name: 'The Salt Bell', game, style });
    this.campaign = new SeatSession(new CampaignHost(folder));
    onTestFinished(() => this.close());
  }

  get host() {
    return this.campaign.host;
  }

  get move() {
    return { id: `move-${++this.moves}`, expect: this.campaign.view().revision };
  }

  get log() {
    return readFileSync(this.file, 'utf8');
  }

  get entries() {
    return this.campaign.journal.all();
  }

  /** Each entry after the first scene's heading: a result's title, or what was written. */
  get story() {
    return this.entries
      .slice(1)
      .map((entry) => (entry.kind === 'result' ? plainText(entry.result.title) : entry.text));
  }

  do(command: Command, cards?: string) {
    return this.campaign.command(this.move, command, cards ? scriptedChance({ cards }) : undefined);
  }

  ask(question: string, cards?: string) {
    return this.do({ type: 'ask', question, kind: 'yes-no' }, cards).journal.changed[0]!;
  }

  write(text: Prose | string, after?: string) {
    return this.campaign.editor.addProse(this.move.id, text, after).changed[0]!;
  }

  undo() {
    return this.campaign.undoOrRedo(this.move, 'undo');
  }

  redo() {
    return this.campaign.undoOrRedo(this.move, 'redo');
  }

  close() {
    if (this.open) this.host.close();
    this.open = false;
  }

  /** `meanwhile` runs while the campaign is closed. */
  reopen(meanwhile?: () => void) {
    this.close();
    meanwhile?.();
    this.campaign = new SeatSession(new CampaignHost(this.folder));
    this.open = true;
  }
}

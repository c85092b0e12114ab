import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '@shared/fields';
import { refuse } from '@shared/outcome';
import type { CampaignSummary, Shelves } from '@shared/views';
import { Campaign } from './campaign';
import { flushFolder, onDisk } from './disk';
import { readHistory } from './history';
import { lock } from './lock';
import { createLog } from './log-writer';
import { PICTURES } from './pictures';
import { NEWER } from './read-log';
import { LOG_FILE } from './records';
import { summarise } from './summary';

/** The folder where campaigns live. An id is a folder's name, and only ever matched against what is there. */
export class Library {
  private readonly bin: string;

  constructor(readonly folder: string) {
    this.bin = join(folder, '.trash');
  }

  shelves(): Shelves {
    return { campaigns: summariesIn(this.folder), trash: summariesIn(this.bin), folder: this.folder };
  }

  folderOf(id: string): string {
    return find(this.folder, id);
  }

  /** `make` fills a hidden folder, which is named only when whole, so a failure leaves no half campaign. */
  add(make: (folder: string) => void): string {
    const id = randomUUID();
    const draft = join(this.folder, `.new-${id}`);
    onDisk('create the campaign', () => {
      mkdirSync(this.folder, { recursive: true });
      try {
        make(draft);
        renameSync(draft, join(this.folder, id));
        flushFolder(this.folder);
      } finally {
        rmSync(draft, { recursive: true, force: true });
      }
    });
    return id;
  }

  rename(id: string, name: string): void {
    const campaign = new Campaign(this.folderOf(id));
    try {
      campaign.rename(name);
    } finally {
      campaign.close();
    }
  }

  /** Copies all that can be read, so it is also the way on from a damaged campaign. */
  duplicate(id: string): string {
    const source = this.folderOf(id);
    const { history, log } = readHistory(source);
    if (log.problem === NEWER) refuse('newer', NEWER);
    const name = this.nameForCopyOf(history.name);
    return this.add((folder) => {
      createLog(folder, log.header, [
        ...log.records,
        { seq: history.seq + 1, at: Date.now(), kind: 'rename', name },
      ]);
      if (existsSync(join(source, PICTURES))) {
        cpSync(join(source, PICTURES), join(folder, PICTURES), { recursive: true });
      }
    });
  }

  /** Gives the campaign's id in the trash. */
  trash(id: string): string {
    return onDisk('move the campaign to the trash', () => {
      // Refuses if it is being played elsewhere.
      lock(this.folderOf(id))();
      return move(this.folder, id, this.bin);
    });
  }

  restore(id: string): string {
    return onDisk('restore the campaign', () => move(this.bin, id, this.folder));
  }

  destroy(id: string): void {
    onDisk('delete the campaign', () => rmSync(find(this.bin, id), { recursive: true }));
  }

  private nameForCopyOf(name: string): string {
    const taken = new Set(summariesIn(this.folder).map((campaign) => campaign.name));
    for (let count = 1; ; count++) {
      const suffix = count === 1 ? ' (copy)' : ` (copy ${count})`;
      const candidate = name.slice(0, LIMITS.name - suffix.length) + suffix;
      if (!taken.has(candidate)) return candidate;
    }
  }
}

function idsIn(shelf: string): string[] {
  if (!existsSync(shelf)) return [];
  return onDisk('read the library', () => readdirSync(shelf)).filter(
    (id) => !id.startsWith('.') && existsSync(join(shelf, id, LOG_FILE)),
  );
}

function summariesIn(shelf: string): CampaignSummary[] {
  return idsIn(shelf)
    .map((id) => summarise(join(shelf, id)))
    .sort((a, b) => b.playedAt - a.playedAt);
}

function find(shelf: string, id: string): string {
  if (!idsIn(shelf).includes(id)) refuse('no-campaign', 'That campaign is no longer there.');
  return join(shelf, id);
}

function move(from: string, id: string, to: string): string {
  const source = find(from, id);
  const name = existsSync(join(to, id)) ? randomUUID() : id;
  mkdirSync(to, { recursive: true });
  renameSync(source, join(to, name));
  return name;
}

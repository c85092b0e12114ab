import { randomUUID } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '@shared/fields';
import { attempt, refuse } from '@shared/outcome';
import type { CampaignSummary, Shelves } from '@shared/views';
import { BACKUPS, Backups } from '../../saves/backups';
import { withHost } from '../host';
import { conflictsIn } from '../../saves/conflicted-copies';
import type { Contents } from '../../saves/contents';
import { flushFolder, move, onDisk, remove } from '../../saves/disk';
import { replay } from '../history';
import { lock } from '../../saves/lock';
import { createLog } from '../../saves/log-writer';
import { isPictureName, PICTURES, picturesIn } from '../../saves/pictures';
import { NEWER, parseLog } from '../../saves/read-log';
import { FORMAT_VERSION, LOG_FILE, type Header, type LogRecord } from '../../saves/records';
import { summarise } from './summary';

const DRAFT = '.new-';
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;
const MISSING = 'This campaign’s folder has gone, but its backups are here.';

/** The folder where campaigns live. An id is a folder's name, and only ever matched against what is there. */
export class Library {
  private readonly bin: string;
  private readonly backups: string;

  constructor(readonly folder: string) {
    this.bin = join(folder, '.trash');
    this.backups = join(folder, BACKUPS);
  }

  shelves(): Shelves {
    const present = summariesIn(this.folder).map((summary) => {
      const conflicts = conflictsIn(join(this.folder, summary.id)).filter(({ settled }) => !settled).length;
      return conflicts > 0 ? { ...summary, conflicts } : summary;
    });
    const campaigns = [...present, ...this.missing()];
    return { campaigns, trash: summariesIn(this.bin), folder: this.folder };
  }

  folderOf(id: string): string {
    return find(this.folder, id);
  }

  /** Null unless both names are what they should be, so they cannot lead anywhere else. */
  pictureFile(id: string, picture: string): string | null {
    const folder = attempt(() => this.folderOf(id));
    return folder.ok && isPictureName(picture) ? join(folder.value, PICTURES, picture) : null;
  }

  isMissing(id: string): boolean {
    return this.missing().some((campaign) => campaign.id === id);
  }

  backupsOf(id: string): Backups {
    if (!namesIn(this.backups).includes(id)) this.folderOf(id);
    return this.backupsAt(id);
  }

  /** For an id that is known to be a campaign's, even if its folder has just gone. */
  backupsAt(id: string): Backups {
    return new Backups(join(this.backups, id));
  }

  /** `make` fills a hidden folder, which is named only when whole, so a failure leaves no half campaign. */
  add(make: (folder: string) => void): string {
    const { draft, keep, discard } = this.beginDraft();
    try {
      onDisk('create the campaign', () => make(draft));
      return keep();
    } finally {
      discard();
    }
  }

  /** The same, for work that takes a while. The draft is thrown away unless `keep` is called. */
  async withDraft<T>(work: (draft: string, keep: () => string) => Promise<T>): Promise<T> {
    const { draft, keep, discard } = this.beginDraft();
    try {
      return await work(draft, keep);
    } finally {
      discard();
    }
  }

  rename(id: string, name: string): void {
    withHost(this.folderOf(id), (host) => host.rename(name));
  }

  /** Copies all that can be read, so it is also the way on from a damaged campaign. */
  copy(contents: Contents, word: string): string {
    const { history, log } = replay(parseLog(Buffer.concat([...contents.log])));
    return this.addCopy(
      log.header,
      log.held.records(history.seq),
      this.freeName(history.name, word),
      contents.folder,
    );
  }

  addCopy(header: Header, records: Iterable<LogRecord>, name: string, picturesFrom: string): string {
    if (header.version > FORMAT_VERSION) refuse('newer', NEWER);
    return this.add((folder) => {
      createLog(folder, header, renamed(records, name));
      for (const picture of picturesIn(picturesFrom)) {
        mkdirSync(join(folder, PICTURES), { recursive: true });
        copyFileSync(join(picturesFrom, PICTURES, picture), join(folder, PICTURES, picture));
      }
    });
  }

  /** Gives the campaign's id in the trash. */
  trash(id: string): string {
    return onDisk('move the campaign to the trash', () => {
      // Refuses if it is being played elsewhere.
      lock(this.folderOf(id)).release();
      return reshelve(this.folder, id, this.bin);
    });
  }

  restore(id: string): string {
    return onDisk('restore the campaign', () => reshelve(this.bin, id, this.folder));
  }

  destroy(id: string): void {
    onDisk('delete the campaign', () => {
      const folder = find(this.bin, id);
      if (!idsIn(this.folder).includes(id)) remove(join(this.backups, id));
      remove(folder);
    });
  }

  /** "The Salt Bell (copy)", or "(copy 2)" if that is taken. */
  freeName(name: string, word: string): string {
    const taken = new Set(summariesIn(this.folder).map((campaign) => campaign.name));
    for (let count = 1; ; count++) {
      const suffix = count === 1 ? ` (${word})` : ` (${word} ${count})`;
      const candidate = name.slice(0, LIMITS.name - suffix.length) + suffix;
      if (!taken.has(candidate)) return candidate;
    }
  }

  private missing(): CampaignSummary[] {
    const present = new Set([...idsIn(this.folder), ...idsIn(this.bin)]);
    const gone = attempt(() => namesIn(this.backups).filter((id) => !present.has(id)));
    return (gone.ok ? gone.value : []).flatMap((id) => {
      const backups = attempt(() => this.backupsAt(id).list());
      const [last] = backups.ok ? backups.value : [];
      const name = last?.standing?.name ?? id;
      return last ? [{ id, name, playedAt: last.at, readable: false, problem: MISSING }] : [];
    });
  }

  private beginDraft(): { draft: string; keep: () => string; discard: () => void } {
    const id = randomUUID();
    const draft = join(this.folder, DRAFT + id);
    onDisk('create the campaign', () => {
      mkdirSync(this.folder, { recursive: true });
      // What a crash left half made.
      for (const name of namesIn(this.folder).filter((each) => each.startsWith(DRAFT))) {
        if (statSync(join(this.folder, name)).mtimeMs < Date.now() - ABANDONED_AFTER_MS)
          remove(join(this.folder, name));
      }
    });
    const keep = (): string =>
      onDisk('create the campaign', () => {
        move(draft, join(this.folder, id));
        flushFolder(this.folder);
        return id;
      });
    const discard = (): void => onDisk('create the campaign', () => remove(draft));
    return { draft, keep, discard };
  }
}

function* renamed(records: Iterable<LogRecord>, name: string): Generator<LogRecord> {
  let seq = 0;
  for (const record of records) {
    seq = record.seq;
    yield record;
  }
  yield { seq: seq + 1, at: Date.now(), kind: 'rename', name };
}

function namesIn(shelf: string): string[] {
  return existsSync(shelf) ? onDisk('read the library', () => readdirSync(shelf)) : [];
}

function idsIn(shelf: string): string[] {
  return namesIn(shelf).filter((id) => !id.startsWith('.') && existsSync(join(shelf, id, LOG_FILE)));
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

function reshelve(from: string, id: string, to: string): string {
  const source = find(from, id);
  const name = existsSync(join(to, id)) ? randomUUID() : id;
  mkdirSync(to, { recursive: true });
  move(source, join(to, name));
  return name;
}

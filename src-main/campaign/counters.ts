import { createHash } from 'node:crypto';
import type { Header, LogRecord } from '../saves/records';

/** Ids made in secret start with this. */
export const SECRET_ID = 's';

/**
 * Ids, revisions and times, counted apart for the open game and for each keeper of secrets. Counted together,
 * they would tell a player how many secrets there are.
 */
export class Counters {
  /** The open game's have no keeper. */
  private readonly counts = new Map<string | undefined, { revision: number; at: number }>();
  private made = { open: 0, secret: 0 };
  /** How many secrets each request has made, since a client may use an id again long afterwards. */
  private readonly requests = new Map<string, number>();

  constructor(header: Header) {
    this.counts.set(undefined, { revision: 0, at: header.at });
  }

  /** What the ids that a request makes will start with. A secret's counts nothing, since it may be revealed. */
  serial(secret: boolean, request: string): string {
    if (!secret) return `${this.made.open + 1}`;
    const hash = createHash('sha256').update(`${this.requests.get(request) ?? 0} ${request}`);
    return SECRET_ID + hash.digest('hex').slice(0, 12);
  }

  /** The id that a passage's record must carry, if it is a secret. */
  secretEntry(keeper: string | undefined, request: string): string | undefined {
    return keeper && `${this.serial(true, request)}.1`;
  }

  /** The id of the next passage, if its record carries none. */
  countedEntry(secret: boolean): string {
    const { made } = this;
    return secret ? `${SECRET_ID}${made.open}-${made.secret + 1}.1` : `${made.open + 1}.1`;
  }

  count(record: LogRecord, keeper: string | undefined): void {
    if (record.kind === 'play' || record.kind === 'prose') {
      const { open, secret } = this.made;
      this.made = keeper ? { open, secret: secret + 1 } : { open: open + 1, secret: 0 };
      if (keeper) this.requests.set(record.id, (this.requests.get(record.id) ?? 0) + 1);
    }
    const { revision = 0 } = this.counts.get(keeper) ?? {};
    // Writing is no revision, so that it never makes a command stale.
    const moved = record.kind === 'play' || 'of' in record;
    this.counts.set(keeper, { revision: moved ? revision + 1 : revision, at: record.at });
  }

  knownTo(knows: (keeper: string) => boolean): { revision: number; playedAt: number } {
    const counts = [...this.counts].flatMap(([keeper, count]) => (!keeper || knows(keeper) ? count : []));
    return {
      revision: counts.reduce((sum, { revision }) => sum + revision, 0),
      playedAt: Math.max(...counts.map(({ at }) => at)),
    };
  }
}

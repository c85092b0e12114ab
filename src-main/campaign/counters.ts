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

  constructor(header: Header) {
    this.counts.set(undefined, { revision: 0, at: header.at });
  }

  /** What the ids that the next command or passage makes will start with. */
  serial(secret: boolean): string {
    return secret ? `${SECRET_ID}${this.made.open}-${this.made.secret + 1}` : `${this.made.open + 1}`;
  }

  count(record: LogRecord, keeper: string | undefined): void {
    if (record.kind === 'play' || record.kind === 'prose') {
      const { open, secret } = this.made;
      this.made = keeper ? { open, secret: secret + 1 } : { open: open + 1, secret: 0 };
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

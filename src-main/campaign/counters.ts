import type { Header, LogRecord } from '../saves/records';

/** Ids made in secret start with this. */
export const SECRET_ID = 's';

interface Count {
  revision: number;
  at: number;
}

/**
 * Ids, revisions and times, counted apart for the open game and for each keeper of secrets. Counted together,
 * they would tell a player how many secrets there are.
 */
export class Counters {
  private readonly open: Count;
  private readonly secret = new Map<string, Count>();
  private made = { open: 0, secret: 0 };

  constructor(header: Header) {
    this.open = { revision: 0, at: header.at };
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
    const count = keeper ? (this.secret.get(keeper) ?? { revision: 0, at: 0 }) : this.open;
    if (keeper) this.secret.set(keeper, count);
    // Writing is no revision, so that it never makes a command stale.
    if (record.kind === 'play' || 'of' in record) count.revision++;
    count.at = record.at;
  }

  knownTo(knows: (keeper: string) => boolean): { revision: number; playedAt: number } {
    const counts = [
      this.open,
      ...[...this.secret].flatMap(([keeper, count]) => (knows(keeper) ? count : [])),
    ];
    return {
      revision: counts.reduce((sum, { revision }) => sum + revision, 0),
      playedAt: Math.max(...counts.map(({ at }) => at)),
    };
  }
}

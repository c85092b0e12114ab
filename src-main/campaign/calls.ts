import type { Wanted } from '@shared/entering';

/** A real card or real dice that an open command is waiting for, and the seat whose they are. */
interface Call {
  wanted: Wanted;
  seat: string;
}

/** What each session is waiting for. It is never saved: a window that opens again gives its command again. */
export class Calls {
  readonly listeners = new Set<() => void>();
  private readonly waiting = new Map<unknown, Call>();

  get latest(): Call | undefined {
    return [...this.waiting.values()].at(-1);
  }

  /** The game has moved on, so what anyone was asked for, perhaps on a phone that has gone, no longer holds. */
  clear(): void {
    this.waiting.clear();
  }

  set(session: unknown, call: Call | null): void {
    if (!this.waiting.delete(session) && !call) return;
    if (call) this.waiting.set(session, call);
    for (const listener of this.listeners) listener();
  }
}

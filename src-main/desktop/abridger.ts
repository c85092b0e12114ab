import { isMove, patchBetween, type Abridged } from '@shared/abridged';
import type { Channel } from '@shared/channels';
import type { Outcome } from '@shared/outcome';
import type { Reply } from '@shared/views';

/** Remembers the view that the window holds, and sends only what differs from it. */
export class Abridger {
  private serial = 0;
  private view: Reply['view'] | undefined;

  abridge(channel: Channel, request: unknown, outcome: Outcome<unknown>): Outcome<unknown> | string {
    const held = (request as { held?: unknown } | null | undefined)?.held;
    if (!isMove(channel) || held === undefined) return outcome;
    if (!outcome.ok) return JSON.stringify(outcome);
    const { view, ...rest } = outcome.value as Reply;
    const patch = patchBetween(held === this.serial ? this.view : undefined, view);
    this.view = view;
    const value: Abridged = { ...rest, serial: ++this.serial, patch };
    return JSON.stringify({ ok: true, value });
  }
}

import { isMove, type Abridged } from '@shared/abridged';
import type { Channel } from '@shared/channels';
import type { Outcome } from '@shared/outcome';
import { clone, patchBetween, patched } from '@shared/plain-data';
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
    // A view may share parts with the state, which the next command changes in place.
    this.view = patched(this.view, clone(patch)) as Reply['view'];
    // Topics are only ever replaced, so sharing them is safe, and the next comparison can pass over them.
    this.view.notebook.topics = view.notebook.topics;
    const value: Abridged = { ...rest, serial: ++this.serial, patch };
    return JSON.stringify({ ok: true, value });
  }
}

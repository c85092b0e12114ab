import { Queue } from '@shared/queue';
import { toasts } from '../ui/toasts.svelte';
import { request } from './ipc';
import type { OpenCampaign } from './open-campaign.svelte';

/** Play and writing each have their own history, and the window has one Undo and one Redo for both. */
export class Undo {
  private readonly queue = new Queue();

  constructor(private readonly campaign: OpenCampaign) {}

  /** What `last` would take. */
  label(kind: 'undo' | 'redo'): string | null {
    const { revisions, writer, view } = this.campaign;
    const writing = revisions.undoable[kind];
    if (kind === 'undo' && writer.unsaved) return 'Typing';
    return writing?.latest && !writing.withPlay ? writing.label : view[kind];
  }

  /** Play or writing, whichever came last. */
  last(kind: 'undo' | 'redo', { onlyWriting = false } = {}): Promise<void> {
    const { revisions, writer } = this.campaign;
    return this.queue.run(async () => {
      await this.campaign.settle();
      // Words that could not be saved are what was last done, so play must not be undone in their place.
      if (writer.failure) return toasts.refuse(writer.failure);
      await revisions.settle();
      const { latest, withPlay } = revisions.undoable[kind] ?? {};
      const both = withPlay && !onlyWriting;
      const { mustNotWrite } = this;
      if (latest) await revisions.undoOrRedo(kind, { quietly: both });
      if (both || !(latest || onlyWriting)) await this.play(kind, both, mustNotWrite);
    });
  }

  /** `placed` says that putting its result in mid-story goes with it. */
  async play(kind: 'undo' | 'redo', placed = false, mustNotWrite = this.mustNotWrite): Promise<void> {
    const { campaign } = this;
    if (campaign.entering.asked) return;
    const reply = await campaign.enqueue((move) => request(`campaign:${kind}`, move));
    if (!reply) return;
    const [message, label, back] =
      kind === 'undo'
        ? ([`Undone: ${reply.view.redo}`, 'Redo it', 'redo'] as const)
        : ([`Redone: ${reply.view.undo}`, 'Undo it', 'undo'] as const);
    campaign.announcement = '';
    if (!mustNotWrite) campaign.asked.follow(kind, reply.journal);
    if (placed && kind === 'redo') await campaign.revisions.undoOrRedo(kind, { quietly: true });
    const run = (): Promise<void> => (placed ? this.last(back) : this.play(back));
    toasts.tell(message, { label, run, untilNextMove: true });
  }

  /** A question's words go back into the manuscript as new writing, which would leave no undone prose to redo. */
  private get mustNotWrite(): boolean {
    const { landing, revisions } = this.campaign;
    return !!landing && !!revisions.undoable.redo;
  }
}

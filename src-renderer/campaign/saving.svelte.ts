import type { Channel } from '@shared/channels';
import type { Outcome } from '@shared/outcome';

const CAUSES = ['disk', 'folder-gone', 'changed-on-disk'] as const;
export type Cause = (typeof CAUSES)[number];

const WRITES =
  /^(campaign:(command|undo|redo|open)|journal:(add|write|strike|conceal|revise|undo|redo|replace))$/;

/** Why the open campaign's last change could not be saved, until one can. */
export const saving: { failure: Cause | null } = $state({ failure: null });

export function watchSaving(channel: Channel, outcome: Outcome<unknown>): void {
  if (!WRITES.test(channel)) return;
  saving.failure = outcome.ok
    ? null
    : (CAUSES.find((code) => code === outcome.refusal.code) ?? saving.failure);
}

import type { Outcome } from '@shared/outcome';
import type { Backup } from '@shared/safekeeping';
import { invoke } from '../campaign/ipc';
import { navigation } from '../campaign/navigation.svelte';
import { toasts } from '../ui/toasts.svelte';
import { timeOf } from './backup-time';
import type { Named } from './safekeeping.svelte';

/** Restoring takes one click, so the way back is offered as soon as it is done. */
export async function restore(named: Named, { id, at }: Backup): Promise<Outcome<null>> {
  const campaign = named.id;
  const began = Date.now();
  const outcome = await navigation.reopenAfter(campaign, () =>
    invoke('backups:restore', { campaign, backup: id }),
  );
  if (!outcome.ok) {
    if (navigation.campaign) toasts.refuse(outcome.refusal.message);
    return outcome;
  }
  const listed = await invoke('backups:list', { campaign });
  const replaced = listed.ok && listed.value.find((each) => each.reason === 'restore' && each.at >= began);
  const news = `${named.name} is back as it was ${timeOf(at)}.`;
  if (replaced) {
    const run = (): unknown => restore(named, replaced);
    toasts.tell(`${news} What it replaced is in the backups.`, { label: 'Restore that', run });
  } else toasts.tell(news);
  return outcome;
}

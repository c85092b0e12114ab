import { PRESENCE_NAMES, PRESENCES } from '@shared/subjects';
import type { MenuItem } from '../ui/menu-item';
import type { GameTable } from './game-table';

/** Wherever else a subject could be. */
export function presenceItems(
  table: Pick<GameTable<unknown, unknown>, 'send' | 'subject'>,
  subject: string,
): MenuItem[] {
  return PRESENCES.filter((presence) => presence !== table.subject(subject)?.presence).map((presence) => ({
    label: PRESENCE_NAMES[presence],
    run: () => table.send({ type: 'subject', command: { type: 'set-presence', subject, presence } }),
  }));
}

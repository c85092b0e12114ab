import { PRESENCE_NAMES, PRESENCES, walksIn, type Presence } from '@shared/subjects';
import { notYours } from './not-yours';
import type { MenuItem } from '../ui/menu-item';
import type { GameTable } from './game-table';

type Table = Pick<GameTable<unknown, unknown>, 'send' | 'subject'>;

export function isHere(table: Table, id: string): boolean {
  return table.subject(id)?.presence === 'here';
}

/** For a list to choose from: those in the scene first, and the dead last. */
export function hereFirst<Each extends { id: string }>(table: Table, characters: readonly Each[]): Each[] {
  const rank = ({ id }: Each): number => PRESENCES.indexOf(table.subject(id)?.presence ?? 'elsewhere');
  return characters.toSorted((one, other) => rank(one) - rank(other));
}

function itemFor(table: Table, subject: string, presence: Presence, label: string): MenuItem {
  const of = table.subject(subject);
  return {
    label,
    disabled: of && notYours(of.name, !of.theirs || walksIn(of, presence)),
    run: () => table.send({ type: 'subject', command: { type: 'set-presence', subject, presence } }),
  };
}

/** Wherever else a subject could be. */
export function presenceItems(table: Table, subject: string): MenuItem[] {
  return PRESENCES.filter((presence) => presence !== table.subject(subject)?.presence).map((presence) =>
    itemFor(table, subject, presence, PRESENCE_NAMES[presence]),
  );
}

/** For a character's menu at the table. The rarer fates are on their page. */
export function comingsAndGoings(table: Table & { opened: string | null }, subject: string): MenuItem[] {
  return [
    isHere(table, subject)
      ? itemFor(table, subject, 'elsewhere', 'Leave the scene')
      : itemFor(table, subject, 'here', 'Bring into the scene'),
    { label: 'Notes, ties and fate', run: () => (table.opened = subject) },
  ];
}

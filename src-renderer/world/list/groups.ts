import { canBeSettled } from '@shared/notebook';
import { compareMoments, PRESENCE_NAMES, type Subject } from '@shared/subjects';

const TITLES = [
  PRESENCE_NAMES.here,
  PRESENCE_NAMES.elsewhere,
  'Places',
  'Factions',
  'Items',
  'Threads',
  'Features to bring back',
  PRESENCE_NAMES.away,
  PRESENCE_NAMES.retired,
  PRESENCE_NAMES.dead,
  'Settled',
];

function titleFor({ kind, presence, status }: Subject): string {
  if (canBeSettled(kind)) return status === 'open' ? 'Threads' : 'Settled';
  if (kind === 'feature') return 'Features to bring back';
  if (kind === 'person' || presence !== 'elsewhere') return PRESENCE_NAMES[presence];
  return kind === 'place' ? 'Places' : kind === 'item' ? 'Items' : 'Factions';
}

const lastOf = ({ ended, lastSeen, began }: Subject): Subject['began'] => ended ?? lastSeen ?? began;

/** The party first, and then whoever mattered last. */
function byWhatMatters(one: Subject, other: Subject): number {
  if (one.player || other.player) return Number(other.player) - Number(one.player);
  return compareMoments(lastOf(other), lastOf(one));
}

export function groupsOf(subjects: Subject[]): { title: string; members: Subject[] }[] {
  const groups = new Map(TITLES.map((title) => [title, [] as Subject[]]));
  for (const subject of subjects) groups.get(titleFor(subject))?.push(subject);
  return [...groups].flatMap(([title, members]) =>
    members.length > 0 ? { title, members: members.sort(byWhatMatters) } : [],
  );
}

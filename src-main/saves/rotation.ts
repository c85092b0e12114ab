import type { Backup } from '@shared/safekeeping';

const HOUR_MS = 3_600_000;

/** The last backup of so many hours, days, weeks and months. Only those with a backup in them count. */
const SPANS = [
  { length: 1, count: 6 },
  { length: HOUR_MS, count: 6 },
  { length: 24 * HOUR_MS, count: 7 },
  { length: 7 * 24 * HOUR_MS, count: 5 },
  { length: 30 * 24 * HOUR_MS, count: 12 },
];

/** Of each other kind, which routine play never pushes out. */
const DELIBERATE = 20;

/**
 * Which backups may go. The last that was made comes first, whatever its time, so one made under a wrong clock
 * takes one place and no more. Time away from a campaign never costs it a backup.
 */
export function expired<B extends Pick<Backup, 'at' | 'reason'>>(backups: B[]): B[] {
  const kept = new Set<B>();
  const automatic = backups.filter(({ reason }) => reason === 'auto');
  for (const { length, count } of SPANS) {
    const spans = automatic.map(({ at }) => Math.floor(at / length));
    const lasts = automatic.filter((_, index) => spans.indexOf(spans[index] as number) === index);
    for (const backup of lasts.slice(0, count)) kept.add(backup);
  }
  return backups.filter((backup) =>
    backup.reason === 'auto'
      ? !kept.has(backup)
      : backups.filter(({ reason }) => reason === backup.reason).indexOf(backup) >= DELIBERATE,
  );
}

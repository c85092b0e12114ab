/** Made when first wanted, since a launch into a campaign would wait for the locale’s data. */
let relative: Intl.RelativeTimeFormat | undefined;
const DAY_MS = 86_400_000;

const midnight = (time: number): number => new Date(time).setHours(0, 0, 0, 0);

/** "today", "3 days ago", and after a fortnight the date. */
export function when(time: number, now: number = Date.now()): string {
  relative ??= new Intl.RelativeTimeFormat('en-GB', { numeric: 'auto' });
  const days = Math.round((midnight(now) - midnight(time)) / DAY_MS);
  if (days >= 0 && days < 14) return relative.format(-days, 'day');
  return new Date(time).toLocaleDateString('en-GB', { dateStyle: 'medium' });
}

import { stemOf } from '@shared/conflicts';

/** Those whom a crowded cast folds away: all but the newest. A numbered band stays whole, unless that is twice as many. */
export function olderAmong<Each>(extras: Each[], newest: number, nameOf: (each: Each) => string): Each[] {
  const bands = extras.map(nameOf).map((name) => (stemOf(name) === name ? null : stemOf(name)));
  const cut = Math.max(0, extras.length - newest);
  const start = bands[cut] ? bands.indexOf(bands[cut]) : cut;
  return extras.slice(0, extras.length - start <= 2 * newest ? start : cut);
}

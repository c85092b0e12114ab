import type { Channel } from './channels';
import type { Reply } from './views';

/**
 * A view grows with the cast and the story, and a move changes little of it. A window that adds `held` to a move,
 * the serial of the last view that it was sent, is answered with the JSON of an `Outcome<Abridged>`.
 *
 * The window still does so, because sending the whole view breaks a budget: at 100,000 entries, click to paint then
 * takes about 1.3 times what it does at 100. The format is also released, so it must not change.
 */
export interface Abridged extends Omit<Reply, 'view'> {
  serial: number;
  patch?: Patch | undefined;
}

export function isMove(channel: Channel): boolean {
  return channel === 'campaign:command' || channel === 'campaign:undo' || channel === 'campaign:redo';
}

/** A new value in a list of one, or none for undefined, or else the changes to some fields or indexes. */
export type Patch = [] | [unknown] | { [key: string]: Patch };

type Fields = Record<string, unknown>;

/** Undefined if they are the same. */
export function patchBetween(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (typeof before !== 'object' || typeof after !== 'object' || !before || !after)
    return after === undefined ? [] : [after];
  let patch: Record<string, Patch> | undefined;
  if (Array.isArray(after)) {
    if (!Array.isArray(before)) return [after];
    for (let index = 0; index < after.length; index++) {
      const inner = patchBetween(before[index], after[index]);
      if (inner) (patch ??= {})[index] = inner;
    }
    if (after.length !== before.length) (patch ??= {}).length = [after.length];
    return patch;
  }
  if (Array.isArray(before)) return [after];
  const keys = Object.keys(before);
  let count = 0;
  for (const key in after) {
    // The order of the keys can be seen, so it counts too.
    if (key !== keys[count++] || key === '__proto__') return [after];
    const [was, is] = [(before as Fields)[key], (after as Fields)[key]];
    const inner = was === is ? undefined : patchBetween(was, is);
    if (inner) (patch ??= {})[key] = inner;
  }
  return count === keys.length ? patch : [after];
}

/** Leaves `before` as it is, and shares with it whatever did not change. */
export function patched(before: unknown, patch: Patch | undefined): unknown {
  if (!patch) return before;
  if (Array.isArray(patch)) return patch[0];
  const after = (Array.isArray(before) ? [...before] : { ...(before as Fields) }) as Fields;
  for (const key in patch) after[key] = patched(after[key], patch[key]);
  return after;
}

/** A deep copy of objects, arrays and primitives. It is many times quicker than `structuredClone`. */
export function clone<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(clone) as T;
  const copy = { ...value };
  for (const key in copy) {
    const inner = copy[key];
    if (typeof inner === 'object' && inner !== null) copy[key] = clone(inner);
  }
  return copy;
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

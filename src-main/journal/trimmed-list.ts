const NONE: readonly never[] = [];

/** A list that was grown keeps spare room, which adds up when there is one for every entry. */
export function trimmedList<T>(list: readonly T[]): readonly T[] {
  return list.length > 0 ? list.slice() : NONE;
}

/** At offset `from`, take out `cut` characters and put in `text`. */
export interface Splice {
  from: number;
  cut: number;
  text: string;
}

/** The smallest single change between two texts, so that an edit does not log the whole entry again. */
export function spliceBetween(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let kept = 0;
  while (kept < shorter - from && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { from, cut: before.length - from - kept, text: after.slice(from, after.length - kept) };
}

export function applySplice(before: string, { from, cut, text }: Splice): string {
  return before.slice(0, from) + text + before.slice(from + cut);
}

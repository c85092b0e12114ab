/** A story may open with a rule too, so the first line must look like a key: "tags:", or "date created:". */
const FRONT_MATTER = /^---\n((?:[\p{L}\d_-]+|\p{Ll}+ \p{Ll}+):[^]*?\n)---(?:\n|$)/u;

/** The properties at the top of a note, with their rules and without. Both are empty if it has none. */
export function frontMatterOf(note: string): { whole: string; yaml: string } {
  const [whole = '', yaml = ''] = FRONT_MATTER.exec(note) ?? [];
  return { whole, yaml };
}

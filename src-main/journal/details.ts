const DETAILS = ['title', 'summary', 'date', 'sessionName', 'opensSession', 'leftOut'] as const;

/** What is said about an entry. Each is text at a key of its own, so it is edited and undone as any text is. */
export type Detail = (typeof DETAILS)[number];
export type Details = Partial<Record<Detail, string>>;

export function detailKey(entry: string, detail: Detail): string {
  return `${entry}#${detail}`;
}

export function parseDetailKey(key: string): { entry: string; detail: Detail } | null {
  const at = key.lastIndexOf('#');
  const detail = at > 0 && DETAILS.find((each) => each === key.slice(at + 1));
  return detail ? { entry: key.slice(0, at), detail } : null;
}

export function yesOrNo(flag: boolean): string {
  return flag ? 'yes' : 'no';
}

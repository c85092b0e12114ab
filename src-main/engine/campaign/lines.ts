import { isName, type Line, type Span } from '@shared/journal';

type Part = Span | Span[] | number;

/** A template that keeps emphasis and names apart from the text, so that nothing typed is ever markup. */
export function say(strings: TemplateStringsArray, ...parts: Part[]): Span[] {
  const spans: Span[] = [];
  for (const part of strings.flatMap((text, index) => [text, parts[index] ?? ''].flat())) {
    const span = typeof part === 'number' ? String(part) : part;
    const last = spans.at(-1);
    if (typeof span === 'string' && typeof last === 'string') spans[spans.length - 1] = last + span;
    else if (span !== '') spans.push(span);
  }
  return spans;
}

export function strong(text: string | number): Span {
  return { strong: String(text) };
}

export function who(character: { id: string; name: string }): Span {
  return { who: character.id, name: character.name };
}

export function namesAnyOf(spans: Span[], ids: ReadonlySet<string>): boolean {
  return spans.some((span) => isName(span) && ids.has(span.who));
}

/** Text in which each of these names is tied to its owner. */
export function linked(text: string, subjects: { id: string; name: string; typed?: true }[]): Span[] {
  const [longest, ...others] = subjects.toSorted((a, b) => b.name.length - a.name.length);
  if (!longest?.name) return text ? [text] : [];
  const named = { who: longest.id, name: longest.name, ...(longest.typed && { typed: longest.typed }) };
  // "Al" is not in "Also".
  const apart = `(?<![\\p{Lu}\\p{Ll}])${longest.name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')}(?![\\p{Lu}\\p{Ll}])`;
  return text
    .split(new RegExp(apart, 'u'))
    .flatMap((part, index) => [...(index > 0 ? [named] : []), ...linked(part, others)]);
}

/** A line that reads from these sheets. If one is private, those who may not read it get `outward`, or no line. */
export function fromSheets(sheets: (string | null)[], full: Line, outward: Span[] = []): Line {
  const inFull = { sheets: sheets.filter((id) => id !== null), text: full.text };
  return { role: full.role, text: outward, inFull };
}

/** The lines as they read to someone from whom some sheets are withheld. */
export function linesAsRead(lines: Line[], isWithheld: (sheet: string) => boolean): Line[] {
  return lines.flatMap(({ inFull, ...line }) => {
    if (!inFull) return line;
    if (!inFull.sheets.some(isWithheld)) return { ...line, text: inFull.text };
    return line.text.length > 0 ? line : [];
  });
}

function line(role: Line['role']): (strings: TemplateStringsArray, ...parts: Part[]) => Line {
  return (strings, ...parts) => ({ role, text: say(strings, ...parts) });
}

export const working = line('working');
export const outcome = line('outcome');
export const consequence = line('consequence');
export const remark = line('remark');

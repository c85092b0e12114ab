import { stemOf } from '@shared/conflicts';
import { isName, type Result } from '@shared/journal';
import { say } from './lines';
import type { Play } from './play';

/** Guard 1 to Guard 5, who come in one step and are alike, get one entrance between them. */
export function gatherBands({ events }: Play): void {
  const entrances = events.filter((event) => event.type === 'recorded');
  const notes = new Map(
    events.flatMap((event) => (event.type === 'noted' ? [[event.key, event.text] as const] : [])),
  );
  const bands = new Map<string, typeof entrances>();
  for (const entrance of entrances) {
    const likeness = likenessOf(entrance.result, notes);
    if (likeness) bands.set(likeness, [...(bands.get(likeness) ?? []), entrance]);
  }
  for (const [first, ...others] of bands.values()) {
    if (!first || others.length === 0) continue;
    const names = others.flatMap(({ result }) => [', ', ...result.title.slice(0, 1)]);
    const { title } = first.result;
    const deed = title
      .slice(1)
      .map((span) => (typeof span === 'string' ? span.replace(/^ (enter|join)s /, ' $1 ') : span));
    first.result.title = say`${title.slice(0, 1)}${names}${deed}`;
    for (const other of others) events.splice(events.indexOf(other), 1);
  }
}

/** Null unless it is an entrance with no cards or dice of its own. */
function likenessOf(result: Result, written: ReadonlyMap<string, string>): string | null {
  const {
    kind,
    title: [who, ...deed],
    lines,
    cards = [],
    dice = [],
    notes = [],
  } = result;
  if (kind !== 'character' || !who || !isName(who) || cards.length + dice.length > 0) return null;
  return JSON.stringify([stemOf(who.name), deed, lines, notes.map(({ key }) => written.get(key))]);
}

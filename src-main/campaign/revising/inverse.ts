import type { Item } from '../../journal/items';
import type { Journal } from '../../journal/journal';
import { spliceBetween } from '../../journal/splice';
import type { JournalStore } from '../../journal/store';
import type { Past } from '../../journal/traces';
import type { Operation } from '../../saves/records';
import type { Departure, WritingStep } from './steps';

/** What takes a step back. Null if that would take another's words with it, or bring secret ones into the open. */
export function inverseOf(step: WritingStep, store: JournalStore, journal: Journal): Operation[] | null {
  const parts = [
    ...(step.departures ?? []).toReversed().map((departure) => moveBack(departure, store, journal)),
    ...step.keys.map((key) => changeBack(key, step, store, journal)),
  ];
  return parts.every((part) => part !== null) ? parts.flat() : null;
}

function changeBack(
  key: string,
  step: WritingStep,
  store: JournalStore,
  journal: Journal,
): Operation[] | null {
  const owner = store.ownerOf(key);
  if (!journal.canHold(owner?.id ?? key)) return null;
  const { before, after, now } = around(key, step, store);
  const secrecy = owner && owner.id !== key ? around(owner.id, step, store) : { after, now };
  if (secrecy.after.keeper !== secrecy.now.keeper) return null;
  // An entry that the step made was, before it, empty and gone.
  const { text, struck, keeper } = before ?? { ...after, text: '', struck: true };
  const reveals = !keeper && !!after.keeper;
  if (now.text !== after.text && (text !== after.text || reveals)) return null;
  const ops: Operation[] = [];
  if (text !== after.text) ops.push({ op: 'edit', key, ...spliceBetween(now.text, text) });
  if (struck !== after.struck) ops.push({ op: 'strike', entry: key, struck });
  if (keeper !== after.keeper) ops.push({ op: 'conceal', entry: key, keeper: keeper ?? null });
  return ops;
}

function around(
  key: string,
  { first, last }: WritingStep,
  store: JournalStore,
): { before: Past | undefined; after: Past; now: Past } {
  let before, after, now;
  for (const past of store.pastsOf(key)) {
    if (past.seq < first) before = past;
    if (past.seq <= last) after = past;
    now = past;
  }
  return { before, after: after as Past, now: now as Past };
}

/** Only open entries decide the place among open entries, so no secret shows in where it lands. */
function moveBack(departure: Departure, store: JournalStore, journal: Journal): Operation[] | null {
  const { entries, secrets } = departure;
  let { after } = departure;
  if (after === undefined) return [{ op: 'move', entries }];
  if (!journal.item(after)) return null;
  for (let order = (store.item(after) as Item).order + 1; order < store.items.length; order++) {
    const { id, keeper } = store.items[order] as Item;
    if (entries.includes(id)) continue;
    if (!secrets.includes(id) || !keeper) break;
    after = id;
  }
  return [{ op: 'move', entries, after }];
}

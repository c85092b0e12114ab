import { clone } from '@shared/plain-data';

// A game keeps its characters, items and the like in lists. Once a state has been shown, those are frozen: later
// states share the ones that have not changed, and what was worked out from them still holds.

export function freezeLists(game: unknown): void {
  for (const part of Object.values(game as object)) {
    if (!Array.isArray(part) || Object.isFrozen(part)) continue;
    for (const member of part) Object.freeze(member);
    Object.freeze(part);
  }
}

export function sharedOrCloned<Member>(member: Member): Member {
  return Object.isFrozen(member) ? member : clone(member);
}

export function copyOfGame<State>(game: State): State {
  const copy = { ...game };
  for (const key in copy) {
    const part = copy[key];
    if (!Array.isArray(part)) copy[key] = clone(part);
    else copy[key] = (Object.isFrozen(part) ? [...part] : part.map(sharedOrCloned)) as typeof part;
  }
  return copy;
}

/** For `apply`: the member with this id, which is first replaced by a copy if other states share it. */
export function toChange<Member extends { id: string }>(
  list: Member[],
  id: string,
  copy: (member: Member) => Member,
): Member {
  const index = list.findIndex((each) => each.id === id);
  const member = list[index];
  if (!member) throw new Error('An event names something that is not there');
  return Object.isFrozen(member) ? (list[index] = copy(member)) : member;
}

/** Replaces the member with this id where it stands, or adds it at the end. */
export function put<Member extends { id: string }>(list: Member[], member: Member): void {
  const index = list.findIndex(({ id }) => id === member.id);
  list[index < 0 ? list.length : index] = member;
}

/** Enough for two seats to take turns, each before and after a change. */
const GIVENS_KEPT = 4;

/** What has been worked out from frozen things. Nobody may change a value that it gives. */
export class Memo<Thing extends object, Value> {
  private readonly known = new WeakMap<Thing, Map<string, Value>>();

  /** `given` must spell out all that `work` reads besides the thing itself. */
  of(thing: Thing, work: (thing: Thing) => Value, given = ''): Value {
    const values = this.known.get(thing);
    const known = values?.get(given);
    if (known !== undefined) return known;
    const value = work(thing);
    if (values && values.size < GIVENS_KEPT) values.set(given, value);
    else if (Object.isFrozen(thing)) this.known.set(thing, new Map([[given, value]]));
    return value;
  }
}

/** `map`, for a `work` that reads nothing but the member. An unchanged list gives the very same list again. */
export function eachRemembered<Member extends object, Value>(
  work: (member: Member) => Value,
): (list: Member[]) => Value[] {
  const [lists, members] = [new Memo<Member[], Value[]>(), new Memo<Member, Value>()];
  const each = (list: Member[]): Value[] => list.map((member) => members.of(member, work));
  return (list) => lists.of(list, each);
}

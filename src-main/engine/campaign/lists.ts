import { refuse } from '@shared/outcome';

export interface Member {
  id: string;
}

/** For rules. `what` is said of something that has gone, perhaps by an undo: "That Charm". */
export function pick<Item extends Member>(list: Item[], id: string, what: string, where = 'there'): Item {
  return list.find((item) => item.id === id) ?? refuse('gone', `${what} is no longer ${where}.`);
}

/** For `apply`, where something missing means a damaged log. */
export function present<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Error('An event names something that is not there');
  return value;
}

/** Replaces the member with this id where it stands, or adds it at the end. */
export function put<Item extends Member>(list: Item[], member: Item): void {
  const index = list.findIndex(({ id }) => id === member.id);
  list[index < 0 ? list.length : index] = member;
}

export function remove(list: Member[], ...ids: string[]): void {
  list.splice(0, list.length, ...list.filter(({ id }) => !ids.includes(id)));
}

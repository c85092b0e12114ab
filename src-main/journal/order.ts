import type { Item } from './items';

/** A scene's numbers as read, and the heading that its session begins with. */
interface Place {
  session: number;
  scene: number;
  opener: Item;
}

/** The entries in the order that they are read, secrets included. The first is always a scene's heading. */
export class Order {
  /** An item's order is its index here. */
  readonly items: Item[] = [];
  /** Whether or not they stand. */
  readonly scenes: Item[] = [];
  /** Goes up whenever any item's order changes. */
  version = 0;
  moves = 0;
  private numbered: Map<Item, Place> | undefined;

  /** `stands` says whether a heading is neither removed nor undone. */
  constructor(private readonly stands: (item: Item) => boolean) {}

  insert(item: Item): void {
    const { items } = this;
    if (item.order === items.length) items.push(item);
    else {
      items.splice(item.order, 0, item);
      for (let later = item.order + 1; later < items.length; later++) (items[later] as Item).order = later;
      this.version++;
    }
    if (item.kind !== 'scene') return;
    this.scenes.splice(this.sceneIndexAt(item.order) + 1, 0, item);
    this.renumber();
  }

  /** With no `after`, to the top. Only the stretch between is touched, since opening replays every move. */
  move(moved: Item[], after: Item | undefined): void {
    const leaving = new Set(moved);
    if (leaving.size < moved.length || (after && leaving.has(after)))
      throw new Error('There is no such place');
    const place = after ? after.order + 1 : 0;
    const from = moved.reduce((least, { order }) => Math.min(least, order), place);
    const to = moved.reduce((most, { order }) => Math.max(most, order + 1), place);
    const staying = (start: number, end: number): Item[] =>
      this.items.slice(start, end).filter((item) => !leaving.has(item));
    staying(from, place)
      .concat(moved, staying(place, to))
      .forEach((item, offset) => (this.items[(item.order = from + offset)] = item));
    this.version++;
    this.moves++;
    if (!moved.some(({ kind }) => kind === 'scene')) return;
    this.scenes.sort((a, b) => a.order - b.order);
    this.renumber();
  }

  /** The heading that must go to the top, if moves have left something else there. */
  get missedFirst(): Item | undefined {
    const first = this.scenes.find(({ struck }) => !struck) ?? this.scenes[0];
    return first?.order === 0 ? undefined : first;
  }

  /** After anything that makes or unmakes a scene or a session. */
  renumber(): void {
    this.numbered = undefined;
  }

  /** The first heading always is, even if the End scene that made it has been undone. */
  isBreak(item: Item): boolean {
    return item.kind === 'scene' && (item.order === 0 || this.stands(item));
  }

  opensSession({ order, details, played }: Item): boolean {
    return order === 0 || (details?.opensSession ? details.opensSession === 'yes' : played?.scene === 1);
  }

  /** A heading that does not stand has the place of the scene that it lies in. */
  placeOf(scene: Item): Place {
    if (!this.numbered) {
      this.numbered = new Map();
      let place = { session: 0, scene: 0, opener: scene };
      for (const each of this.scenes) {
        if (this.isBreak(each))
          place = this.opensSession(each)
            ? { session: place.session + 1, scene: 1, opener: each }
            : { ...place, scene: place.scene + 1 };
        this.numbered.set(each, place);
      }
    }
    return this.numbered.get(scene) as Place;
  }

  /** The last of `scenes` at or before an order. */
  sceneIndexAt(order: number): number {
    return countWhile(this.scenes, (scene) => scene.order <= order) - 1;
  }
}

/** How many pass, where all that pass come first. */
export function countWhile<T>(sorted: readonly T[], passes: (value: T, index: number) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(sorted[middle] as T, middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A list of what is ticked, after one box changes. */
export function ticked<Item>(list: Item[], item: Item, checked: boolean): Item[] {
  const others = list.filter((each) => each !== item);
  return checked ? [...others, item] : others;
}

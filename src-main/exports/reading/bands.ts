import { stemOf } from '@shared/conflicts';
import type { Sheet } from '../book';
import type { Subject } from '../subjects';
import { placesIn, type ReadingChapter } from './model';

// Guard 1 to Guard 5 are "Guard × 5" at the back of a book. One who has come to differ from the rest is listed alone.

type Band<Each> = [first: Each, ...others: Each[]];

/** Everyone is in one, if only by themselves. `likenessOf` is null for those who never go with another. */
function bandsOf<Each extends { id: string; name: string }>(
  all: Each[],
  likenessOf: (each: Each) => unknown[] | null,
): Band<Each>[] {
  const bands = new Map<string, Band<Each>>();
  for (const each of all) {
    const likeness = likenessOf(each);
    const key = likeness ? JSON.stringify([stemOf(each.name), likeness]) : each.id;
    const band = bands.get(key);
    if (band) band.push(each);
    else bands.set(key, [each]);
  }
  // Two who only share a name were never numbered as a group.
  return [...bands.values()].flatMap((band) =>
    band.some(({ name }) => name !== stemOf(name)) ? [band] : band.map((each): Band<Each> => [each]),
  );
}

function nameOf(band: Band<{ name: string }>): string {
  return band.length > 1 ? `${stemOf(band[0].name)} × ${band.length}` : band[0].name;
}

/** At most this many names, from these by their ids. A band is named once, and the rest are counted. */
export function fewOf(names: Map<string, string>, most: number): string[] {
  const all = [...names].map(([id, name]) => ({ id, name }));
  const bands = bandsOf(all, () => []);
  if (bands.length <= most) return bands.map(nameOf);
  return [...bands.slice(0, most - 1).map(nameOf), `${bands.slice(most - 1).flat().length} others`];
}

/** The first of a band stands for it, in `subjects` and wherever the reading names one of them. Gives who stands for whom. */
export function gatherSubjects(
  subjects: Map<string, Subject>,
  reading: ReadingChapter[],
): Map<string, string> {
  const places = reading.flatMap(({ pieces }) => pieces.flatMap(placesIn));
  const named = new Set(places.flatMap(({ names }) => names));
  const firsts = new Map<string, string>();
  const bands = bandsOf(
    [...subjects.values()].filter(({ id }) => named.has(id)),
    ({ kind, player, standing, aliases, picture, notes }) =>
      kind === 'character' && !player ? [standing.about, aliases, picture, notes] : null,
  );
  for (const band of bands) {
    const [first, ...others] = band;
    first.name = nameOf(band);
    for (const { id } of others) firsts.set(id, first.id);
  }
  for (const place of places) place.names = [...new Set(place.names.map((id) => firsts.get(id) ?? id))];
  return firsts;
}

/** One sheet for those who were built alike, without the wounds and the points in which they now differ. */
export function gatherSheets(sheets: Sheet[]): Sheet[] {
  const bands = bandsOf(sheets, ({ player, about, portrait, scores, sections, notes }) =>
    player ? null : [about, portrait, scores.map(({ track }) => track?.of), sections, notes],
  );
  return bands.map((band) => {
    const [first] = band;
    const scores = first.scores.flatMap((score, at) => {
      const theirs = band.map((each) => each.scores[at]);
      if (theirs.some((each) => each?.value !== score.value)) return [];
      const same = theirs.every((each) => JSON.stringify(each) === JSON.stringify(score));
      return same ? score : { label: score.label, value: score.value, element: score.element };
    });
    return { ...first, name: nameOf(band), scores };
  });
}

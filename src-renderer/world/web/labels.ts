import type { Point } from '@shared/maps/grid';
import { CARD } from '@shared/maps/web-layout';

/** A quadratic curve: its start, its control point and its end. */
export type Curve = [Point, Point, Point];

/** About its middle. */
type Box = Point & { width: number; height: number };

/** Estimates, since measuring the words would lay the page out on every move of a card. */
const LABEL = { letter: 6.2, height: 18 };
const NAME = { letter: 8.6, padding: 18, widest: 163, height: 23 };

/** Where a label may go, the best first: a part of the way along its line, and so many lines of text below that. */
const SPOTS = [0, -0.7, 0.7].flatMap((down) =>
  [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.12, 0.88].map((part) => ({ part, down })),
);

/** The middle of each tie's words, where they cover least of the cards, their names and each other. */
export function placeLabels(
  labels: { words: string; curve: Curve }[],
  cards: { name: string; at: Point }[],
  /** How much the words are enlarged. */
  larger: number,
): Point[] {
  const taken = cards.flatMap(({ name, at }): Box[] => [
    { ...at, width: CARD.width + 6, height: CARD.height + 6 },
    {
      x: at.x,
      y: at.y + (CARD.height + NAME.height * larger) / 2,
      width: Math.min(NAME.widest, name.length * NAME.letter + NAME.padding) * larger,
      height: NAME.height * larger,
    },
  ]);
  return labels.map(({ words, curve }) => {
    const [width, height] = [words.length * LABEL.letter * larger, LABEL.height * larger];
    let [best, least] = [along(curve, 0.5), Infinity];
    for (const { part, down } of SPOTS) {
      const { x, y } = along(curve, part);
      const box = { x, y: y + down * height, width, height };
      const covered = taken.reduce((sum, other) => sum + overlap(box, other), 0);
      if (covered < least) [best, least] = [{ x, y: box.y }, covered];
      if (covered === 0) break;
    }
    taken.push({ ...best, width, height });
    return best;
  });
}

function along([from, through, to]: Curve, part: number): Point {
  const on = (axis: 'x' | 'y'): number =>
    (1 - part) ** 2 * from[axis] + 2 * part * (1 - part) * through[axis] + part ** 2 * to[axis];
  return { x: on('x'), y: on('y') };
}

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.width, b.width, (a.width + b.width) / 2 - Math.abs(a.x - b.x));
  const down = Math.min(a.height, b.height, (a.height + b.height) / 2 - Math.abs(a.y - b.y));
  return across > 0 && down > 0 ? across * down : 0;
}

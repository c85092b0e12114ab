import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { Point } from './grid';
import type { Web } from './web';

/** A card with its name, in the web's own pixels, about its middle. */
export const CARD = { width: 58, height: 102, room: 74 };

type Node = Point & { id: string; fx?: number; fy?: number };
type Ends = { from: string; to: string };

/** How near two cards that were put there by hand may be before one is taken to hide the other. */
const TOUCHING = 30;
const TICKS = 120;

/** Places the cards of a web. It is worked out at once, so nothing is drawn while it settles. */
export class Layout {
  /** Where cards have been placed for want of a kept place, so that they stay put as others come and go. */
  private readonly placed = new Map<string, Point>();

  places(web: Web, kept: Record<string, Point>): Map<string, Point> {
    const places = new Map<string, Point>();
    const claim = (id: string, point: Point | undefined, room: number): void => {
      if (point && !places.has(id) && [...places.values()].every((other) => apart(point, other) >= room))
        places.set(id, point);
    };
    for (const { id } of web.cards) claim(id, kept[id], TOUCHING);
    for (const { id } of web.cards) claim(id, this.placed.get(id), CARD.room * 1.5);
    if (places.size === web.cards.length) return places;

    // A small web is worth a few tries, to find one whose lines do not cross.
    const tries = Array.from({ length: Math.ceil(48 / web.cards.length) }, (_, turn) =>
      settled(web, places, turn),
    );
    const [best = places] = tries
      .map((each) => ({ each, tangles: tangles(web, each) }))
      .sort((a, b) => a.tangles - b.tangles)
      .map(({ each }) => each);
    for (const [id, point] of best) if (!places.has(id)) this.placed.set(id, point);
    return best;
  }

  forget(): void {
    this.placed.clear();
  }
}

const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function settled({ cards, ties, shared }: Web, fixed: Map<string, Point>, turn: number): Map<string, Point> {
  const nodes = cards.map(({ id }, index): Node => {
    const point = fixed.get(id);
    if (point) return { id, ...point, fx: point.x, fy: point.y };
    const [angle, radius] = [index * (2.4 + turn * 0.9), 110 * Math.sqrt(index + 0.5)];
    return { id, x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  const pull = (
    links: Ends[],
    strength: number,
  ): ReturnType<typeof forceLink<Node, { source: string; target: string }>> =>
    forceLink<Node, { source: string; target: string }>(
      links.map(({ from, to }) => ({ source: from, target: to })),
    )
      .id(({ id }) => id)
      .distance(230)
      .strength(strength);
  forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.005 ** (1 / TICKS))
    .force('ties', pull(ties, 0.5))
    .force('shared', pull(shared, 0.04))
    .force('apart', forceManyBody().strength(-1500))
    .force('room', forceCollide(CARD.room * 1.3))
    .force('x', forceX().strength(0.07))
    .force('y', forceY().strength(0.09))
    .tick(TICKS);
  const places = new Map(fixed);
  for (const node of nodes)
    if (!fixed.has(node.id)) places.set(node.id, roomNear(node, [...places.values()]));
  return places;
}

/** The forces can leave a card wedged between two that are fixed. */
function roomNear({ x, y }: Point, others: Point[]): Point {
  for (let step = 0; ; step++) {
    const [angle, radius] = [step * 2.4, 14 * Math.sqrt(step)];
    const point = {
      x: Math.round(x + radius * Math.cos(angle)),
      y: Math.round(y + radius * Math.sin(angle)),
    };
    if (others.every((other) => apart(point, other) >= CARD.room * 1.85)) return point;
  }
}

/** Counts the lines that cross each other or pass behind a card. A tie counts for more than a shared scene. */
function tangles({ ties, shared }: Web, places: Map<string, Point>): number {
  const lines = [...ties, ...shared].map(({ from, to }, index) => ({
    a: places.get(from) as Point,
    b: places.get(to) as Point,
    weight: index < ties.length ? 3 : 1,
  }));
  const side = (a: Point, b: Point, c: Point): number =>
    Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  let count = 0;
  for (const { a, b, weight } of lines) {
    for (const other of lines) {
      if (
        side(a, b, other.a) * side(a, b, other.b) < 0 &&
        side(other.a, other.b, a) * side(other.a, other.b, b) < 0
      )
        count += weight * other.weight;
    }
    for (const card of places.values())
      if (card !== a && card !== b && apart(a, card) + apart(card, b) < apart(a, b) * 1.08)
        count += weight * 8;
  }
  return count;
}

import type { CardId } from '@shared/cards';
import { BLOCK, CELL, cornerOf, countOf, COVERED, type Point, type Size } from '@shared/maps/grid';
import { PEN_LOOKS } from '@shared/maps/pens';
import type { MapView } from '@shared/maps/views';
import { pairOf, webOf } from '@shared/maps/web';
import { CARD, Layout } from '@shared/maps/web-layout';
import { subjectsIn } from '@shared/subjects';
import { Sight } from '../../engine/campaign/maps/sight';
import { worldView } from '../../engine/campaign/world/view';
import type { Source } from '../source';
import { typeset } from './typography';

/** A map or the web, as things to draw in this order, measured in its own units from the top left. */
export interface Plate extends Size {
  anchor: string;
  title: string;
  kind: 'map' | 'web';
  paper: string;
  /** A map's picture: each block's file, and for each tile in that, its cell or null if it is under fog. */
  ground: { pixels: number; blocks: { file: string; cells: (number | null)[] }[] } | null;
  shapes: Shape[];
  cards: (Point & Size & { picture: string | null; card: CardId | null })[];
  /** Each is centred on `x`, and stands on `y`. */
  labels: (Point & { text: string; size: number; italic: boolean })[];
}

/** `path` is SVG's. Without a `width` it is filled. */
interface Shape {
  path: string;
  colour: string;
  width?: number;
  dashed?: true;
}

const INK = PEN_LOOKS.ink.colour;
const RED = PEN_LOOKS.red.colour;
/** As many as one page can show with their names. */
const MOST_CARDS = 20;
/** A tile's side in pixels, at which a map prints sharply. */
const FINE_ENOUGH = 40;

/** A single point is given a little length, since a PDF leaves out a path that has none. */
const through = (points: number[][]): string =>
  `M${points.map(String).join('L')}${points.length === 1 ? 'l.1 .1' : ''}`;
const pairs = (points: Point[]): number[][] => points.map(({ x, y }) => [x, y]);

/** `players` knows no secrets, so fog stays where it lies. */
export function mapPlates(players: Source): Plate[] {
  const sight = new Sight(players.game, players.state, players.seat);
  return sight
    .maps()
    .flatMap(({ id }) => sight.map(id) ?? [])
    .filter(({ levels, ink, pins, fog }) => levels.length + ink.length + pins.length > 0 && !/^#+$/.test(fog))
    .map((map, index) => mapPlate(map, sight, `map${index + 1}`));
}

function mapPlate(map: MapView, sight: Sight, anchor: string): Plate {
  const { width, height, levels } = map;
  const unit = Math.max(width, height) / 100;
  const fine = levels.findIndex((pixels) => pixels >= FINE_ENOUGH);
  const level = fine < 0 ? levels.length - 1 : fine;
  const blocks = Array.from(
    { length: countOf(map, BLOCK) },
    (_, block) => sight.tiles(map.id, level, block) ?? [],
  );
  const isWash = ({ pen }: MapView['ink'][number]): number => Number(!!PEN_LOOKS[pen].wash);
  const ink = map.ink
    .toSorted((a, b) => isWash(b) - isWash(a))
    .map(({ pen, size, lines }) => ({
      path: lines.map(through).join(''),
      colour: PEN_LOOKS[pen].colour,
      width: size,
    }));
  const fog = [...map.fog].flatMap((cell, index) => {
    const { x, y } = cornerOf(map, index);
    return cell === COVERED ? `M${x} ${y}h${CELL}v${CELL}h-${CELL}z` : [];
  });
  const pins = map.pins.filter(({ lettering }) => !lettering).map((pin) => through(pairs([pin])));
  const shapes: Shape[] = [
    ...ink,
    { path: fog.join(''), colour: '#c9c2b4' },
    {
      path: map.trail.length > 1 ? through(pairs(map.trail)) : '',
      colour: RED,
      width: unit * 0.35,
      dashed: true,
    },
    { path: pins.join(''), colour: '#fffaf0', width: unit * 2 },
    { path: pins.join(''), colour: RED, width: unit * 1.4 },
  ];
  return {
    anchor,
    title: typeset(map.name),
    kind: 'map',
    width,
    height,
    paper: '#f3e9d2',
    ground: level < 0 ? null : { pixels: levels[level] ?? 0, blocks: blocks.flat() },
    shapes: shapes.filter(({ path }) => path),
    cards: [],
    labels: map.pins.map(({ x, y, name, lettering }) => {
      const size = unit * 2.8;
      const half = Math.min(width / 2, name.length * size * 0.27);
      return {
        x: Math.min(Math.max(x, half), width - half),
        y: Math.min(Math.max(y + unit * (lettering ? 0.9 : 3.7), size), height - unit),
        text: typeset(name),
        size,
        italic: lettering,
      };
    }),
  };
}

/** Those who are tied to someone. With no ties there is no web. */
export function webPlate({ game, state, seat }: Source): Plate[] {
  const world = worldView(game, state, seat);
  const tied = new Set(world.ties.flatMap(({ from, to, ended }) => (ended ? [] : [from, to])));
  const subjects = subjectsIn(world).filter(({ id }) => tied.has(id));
  const web = webOf(
    { subjects, ties: world.ties, scenes: [], later: [], at: undefined },
    { most: MOST_CARDS },
  );
  if (web.ties.length === 0) return [];
  const places = new Layout().places(web, new Sight(game, state, seat).web());
  const [xs, ys] = [[...places.values()].map(({ x }) => x), [...places.values()].map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 110, Math.min(...ys) - 75];
  const at = (id: string): Point => {
    const { x, y } = places.get(id) as Point;
    return { x: x - left, y: y - top };
  };
  const between = new Map<string, number>();
  const tieLabels = web.ties.map(({ from, to, label }) => {
    const [a, b, pair] = [at(from), at(to), pairOf({ from, to })];
    const earlier = between.get(pair) ?? 0;
    between.set(pair, earlier + 1);
    return {
      x: (a.x + b.x) / 2,
      y: (a.y + b.y) / 2 + 5 + earlier * 17,
      text: typeset(label),
      size: 16,
      italic: true,
    };
  });
  const plate: Plate = {
    anchor: 'web',
    title: 'The web',
    kind: 'web',
    width: Math.max(...xs) + 110 - left,
    height: Math.max(...ys) + 95 - top,
    paper: '#ffffff',
    ground: null,
    shapes: web.ties.flatMap(({ from, to }) => arrow(at(from), at(to))),
    cards: web.cards.map(({ id, picture, card }) => {
      const { x, y } = at(id);
      return {
        x: x - CARD.width / 2,
        y: y - CARD.height / 2,
        width: CARD.width,
        height: CARD.height,
        picture,
        card,
      };
    }),
    labels: [
      ...tieLabels,
      ...web.cards.map(({ id, name }) => ({
        ...at(id),
        y: at(id).y + 70,
        text: typeset(name),
        size: 18,
        italic: false,
      })),
    ],
  };
  return [plate];
}

/** A tie reads in one direction, so it has a head, which stops short of the card and its name. */
function arrow(from: Point, to: Point): Shape[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const clear = Math.min(
    (CARD.width / 2 + 6) / Math.abs(dx),
    (dy < 0 ? 80 : CARD.height / 2 + 6) / Math.abs(dy),
  );
  const back = (by: number, aside = 0): number[] =>
    [to.x - dx * by - dy * aside, to.y - dy * by + dx * aside].map(Math.round);
  return [
    { path: through([[from.x, from.y], back(clear + 6)]), colour: '#a8977a', width: 1.3 },
    { path: `${through([back(clear), back(clear + 11, 4), back(clear + 11, -4)])}z`, colour: INK },
  ];
}

/** As SVG. With no width it is filled. */
export function pathOf({ path, colour, width, dashed }: Shape): string {
  if (!width) return `<path d="${path}" fill="${colour}"/>`;
  const dashes = dashed ? ` stroke-dasharray="${width * 2} ${width * 3}"` : '';
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"${dashes}/>`;
}

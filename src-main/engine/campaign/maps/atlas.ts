import type { MapPicture, Stroke } from '@shared/maps/commands';
import { withCells, type Fog, type Point, type Size } from '@shared/maps/grid';
import { clone } from '@shared/plain-data';
import { compareMoments, type Moment } from '@shared/subjects';
import { present } from '../lists';

/** The scenes for which something was on a map. */
export interface Lasting {
  id: string;
  began: Moment;
  ended?: Moment;
}

export interface Concealable {
  keeper: string | null;
  /** When it stopped being a secret. What it was before then stays one. */
  revealed?: { at: Moment; keeper: string };
}

/** The last value that it had in each scene in which it changed. */
export type ByScene<Value> = { at: Moment; value: Value }[];

export interface Pin extends Lasting, Concealable {
  subject: string | null;
  label: string;
  lettering: boolean;
  places: ByScene<Point>;
}

export interface Stop extends Point {
  id: string;
  at: Moment;
}

export interface GameMap extends Lasting, Concealable, Size {
  name: string;
  picture: MapPicture['levels'];
  /** The pin that it is inside. */
  pin: string | null;
  pins: Pin[];
  strokes: (Stroke & Lasting)[];
  trail: Stop[];
  fog: { keeper: string; states: ByScene<Fog> } | null;
}

/** A campaign's maps with their past, and where the cards of its web have been put. */
export interface Atlas {
  maps: GameMap[];
  web: Record<string, Point>;
}

export type AtlasEvent =
  | { type: 'map-added'; map: GameMap }
  | { type: 'map-removed'; map: string }
  | { type: 'web-arranged'; cards: Atlas['web'] }
  | { type: 'web-tidied'; subjects: string[] }
  | ({ map: string } & MapEvent);

type MapEvent =
  | { type: 'map-changed'; change: Partial<Pick<GameMap, 'name' | 'pin' | keyof Concealable>> }
  | { type: 'pin-added'; pin: Pin }
  | { type: 'pin-changed'; pin: string; change: Partial<Omit<Pin, 'id' | 'places'>> }
  | { type: 'pin-moved'; pin: string; to: Point }
  | { type: 'pin-removed'; pin: string }
  | { type: 'inked'; strokes: GameMap['strokes'] }
  | { type: 'erased'; strokes: string[] }
  | { type: 'party-moved'; stop: Stop }
  | { type: 'stop-removed'; stop: string }
  | { type: 'fog-set'; keeper: string; cells: number[]; covered: boolean };

export function emptyAtlas(): Atlas {
  return { maps: [], web: {} };
}

export function isBefore(one: Moment, other: Moment): boolean {
  return compareMoments(one, other) < 0;
}

export function valueAt<Value>(values: ByScene<Value>, at: Moment): Value | undefined {
  return values.findLast((each) => !isBefore(at, each.at))?.value;
}

export function applyToAtlas(atlas: Atlas, event: AtlasEvent, now: Moment): void {
  switch (event.type) {
    case 'map-added':
      return void atlas.maps.push(clone(event.map));
    case 'map-removed':
      return end(atlas.maps, [event.map], now);
    case 'web-arranged':
      return void Object.assign(atlas.web, event.cards);
    case 'web-tidied':
      for (const subject of event.subjects) Reflect.deleteProperty(atlas.web, subject);
      return;
    default:
      return applyToMap(present(atlas.maps.find(({ id }) => id === event.map)), event, now);
  }
}

function applyToMap(map: GameMap, event: MapEvent, now: Moment): void {
  const pin = (id: string): Pin => present(map.pins.find((each) => each.id === id));
  switch (event.type) {
    case 'map-changed':
      return void Object.assign(map, event.change);
    case 'pin-added':
      return void map.pins.push(clone(event.pin));
    case 'pin-changed':
      return void Object.assign(pin(event.pin), event.change);
    case 'pin-moved':
      return note(pin(event.pin).places, now, event.to);
    case 'pin-removed':
      return end(map.pins, [event.pin], now);
    case 'inked':
      return void map.strokes.push(...event.strokes.map((stroke) => ({ ...stroke })));
    case 'erased':
      return end(map.strokes, event.strokes, now);
    case 'party-moved':
      return void map.trail.push(event.stop);
    case 'stop-removed':
      map.trail = map.trail.filter(({ id }) => id !== event.stop);
      return;
    case 'fog-set': {
      map.fog ??= { keeper: event.keeper, states: [] };
      const { fog } = map;
      fog.keeper = event.keeper;
      return note(
        fog.states,
        now,
        withCells(map, valueAt(fog.states, now) ?? '', event.cells, event.covered),
      );
    }
    default:
      throw new Error(`Unknown event ${JSON.stringify(event satisfies never)}`);
  }
}

function note<Value>(values: ByScene<Value>, now: Moment, value: Value): void {
  const last = values.at(-1);
  if (last && !isBefore(last.at, now)) values.pop();
  values.push({ at: now, value });
}

/** What did not outlast the scene that it began in has no past to keep. */
function end(things: Lasting[], ids: string[], now: Moment): void {
  const ending = new Set(ids);
  for (let index = things.length - 1; index >= 0; index--) {
    const thing = things[index] as Lasting;
    if (!ending.has(thing.id)) continue;
    if (isBefore(thing.began, now)) thing.ended = now;
    else things.splice(index, 1);
  }
}

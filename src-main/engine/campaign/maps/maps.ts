import { MAP_LIMITS } from '@shared/maps/commands';
import { BLOCK, countOf, PARCHMENT } from '@shared/maps/grid';
import type { MapView } from '@shared/maps/views';
import { refuse } from '@shared/outcome';
import { HOST } from '@shared/seats';
import { leads } from '../seats';
import { say } from '../lines';
import { pick } from '../lists';
import type { Marking, Order } from './marking';

export function addMap(marking: Marking, order: Order<'add-map'>): void {
  const { seat } = marking.play;
  if (order.fogged && !leads(marking.campaign, seat)) refuse('gm-only', 'Only the GM can lay fog.');
  layMap(marking, order, order.fogged ? seat.id : null);
}

/** Gives its id. `fog` is the seat whose fog it begins under, if any. */
export function layMap(
  marking: Marking,
  { name, picture, pin, secret }: Omit<Order<'add-map'>, 'type' | 'fogged'>,
  fog: string | null,
): string {
  const { play, now } = marking;
  if (marking.sight.maps().length >= MAP_LIMITS.maps)
    refuse('too-many', `A campaign can have at most ${MAP_LIMITS.maps} maps.`);
  if (picture?.levels.some(({ files }) => files.length !== countOf(picture, BLOCK)))
    refuse('not-a-picture', 'Part of that picture is missing. Choose it again.');
  if (pin) mapWith(marking, pin);
  const { width, height } = picture ?? PARCHMENT;
  const id = play.newId();
  const keeper = secret ? play.seat.id : null;
  const blank = { pins: [], strokes: [], trail: [], fog: null };
  marking.emit({
    type: 'map-added',
    map: {
      id,
      name,
      width,
      height,
      picture: picture?.levels ?? [],
      began: now,
      pin: pin ?? null,
      keeper,
      ...blank,
    },
  });
  if (fog) {
    const cells = Array.from({ length: countOf({ width, height }) }, (_, cell) => cell);
    marking.emit({ type: 'fog-set', map: id, keeper: fog, cells, covered: true });
  }
  play.record({ kind: 'change', title: say`A new map: ${name}` }, fog ?? undefined);
  return id;
}

export function changeMap(marking: Marking, { map: id, name, pin, secret }: Order<'change-map'>): void {
  const { play } = marking;
  const map = changeable(marking, id);
  const kept = pick(marking.campaign.atlas.maps, id, 'That map');
  if (pin) mustLieOutside(marking, mapWith(marking, pin), map);
  const change = {
    ...(name !== undefined && name !== kept.name && { name }),
    ...(pin !== undefined && pin !== kept.pin && { pin }),
    ...marking.concealing(kept, secret),
  };
  if (Object.keys(change).length === 0) return;
  play.label = `Change the map of ${map.name}`;
  marking.emit({ type: 'map-changed', map: id, change });
  if (change.revealed) play.record({ kind: 'change', title: say`A map is revealed: ${name ?? map.name}` });
}

export function removeMap(marking: Marking, id: string): void {
  const map = changeable(marking, id);
  marking.play.label = `Delete the map of ${map.name}`;
  for (const pin of pick(marking.campaign.atlas.maps, id, 'That map').pins) takeOutOf(marking, pin.id);
  marking.emit({ type: 'map-removed', map: id });
}

/** The maps in a pin that is going stand by themselves. One that only the pin hid becomes a secret. */
export function takeOutOf(marking: Marking, pin: string): void {
  for (const { id, keeper } of marking.campaign.atlas.maps.filter((map) => map.pin === pin && !map.ended)) {
    const open = marking
      .openly('before')
      .maps()
      .some((map) => map.id === id);
    const finder = marking.sight.map(id) ? marking.play.seat.id : HOST;
    const change = { pin: null, keeper: open ? null : (keeper ?? finder) };
    marking.emit({ type: 'map-changed', map: id, change });
  }
}

function changeable(marking: Marking, id: string): MapView {
  const map = marking.map(id);
  return map.whyNot.change ? refuse('gm-only', map.whyNot.change) : map;
}

function mapWith(marking: Marking, pin: string): MapView {
  const kept = marking.campaign.atlas.maps.find(({ pins }) => pins.some(({ id }) => id === pin));
  const map = kept && marking.sight.map(kept.id);
  return map?.pins.some(({ id }) => id === pin) ? map : refuse('gone', 'That pin is no longer there.');
}

function mustLieOutside(marking: Marking, outer: MapView, inner: MapView): void {
  if (outer.id === inner.id) refuse('misplaced', `${inner.name} cannot be put inside itself.`);
  if (outer.inside) mustLieOutside(marking, marking.map(outer.inside.map), inner);
}

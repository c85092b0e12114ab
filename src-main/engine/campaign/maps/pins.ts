import { MAP_LIMITS } from '@shared/maps/commands';
import { isCovered, squareAt, within, type Point } from '@shared/maps/grid';
import type { MapView, PinView } from '@shared/maps/views';
import type { Span } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { figure } from '@shared/words';
import { say, who } from '../lines';
import { pick } from '../lists';
import { addTopic } from '../topics';
import { takeOutOf } from './maps';
import type { Marking, Order } from './marking';
import { nearest } from './sight';

export function addPin(marking: Marking, order: Order<'add-pin'>): void {
  const { play, now } = marking;
  const { label = '', lettering = false, secret, newPlace } = order;
  const map = marking.map(order.map);
  if (map.pins.length >= MAP_LIMITS.pins)
    refuse('too-many', `A map can have at most ${figure(MAP_LIMITS.pins)} pins.`);
  const to = reachable(map, order);
  const subject = newPlace ? makePlace(marking, newPlace, map, to, secret) : (order.subject ?? null);
  play.label = `Pin ${newPlace ?? nameFor(marking, subject, label)}`;
  const places = [{ at: now, value: to }];
  const keeper = secret ? play.seat.id : null;
  const pin = { id: play.newId(), began: now, subject, label, lettering, keeper, places };
  marking.emit({ type: 'pin-added', map: map.id, pin });
}

export function changePin(marking: Marking, order: Order<'change-pin'>): void {
  const map = marking.map(order.map);
  const pin = marking.pin(map, order.pin);
  const kept = pick(pick(marking.campaign.atlas.maps, map.id, 'That map').pins, pin.id, 'That pin');
  const { label = pin.label, lettering = pin.lettering, secret = pin.secret, newPlace } = order;
  const to = order.to && reachable(map, order.to);
  const { subject: chosen = pin.subject } = order;
  const subject = newPlace ? makePlace(marking, newPlace, map, to ?? pin, secret) : chosen;
  if (to && (to.x !== pin.x || to.y !== pin.y)) {
    marking.play.label = `Move ${pin.name} to ${squareAt(map, to)}`;
    marking.emit({ type: 'pin-moved', map: map.id, pin: pin.id, to });
  }
  const concealing = marking.concealing(kept, order.secret);
  const same = subject === pin.subject && label === pin.label && lettering === pin.lettering;
  if (same && Object.keys(concealing).length === 0) return;
  marking.play.label = `Change the pin for ${newPlace ?? nameFor(marking, subject, label)}`;
  const change = { subject, label, lettering, ...concealing };
  marking.emit({ type: 'pin-changed', map: map.id, pin: pin.id, change });
}

export function removePin(marking: Marking, order: Order<'remove-pin'>): void {
  const pin = marking.pin(marking.map(order.map), order.pin);
  marking.play.label = `Remove the pin for ${pin.name}`;
  takeOutOf(marking, pin.id);
  marking.emit({ type: 'pin-removed', map: order.map, pin: pin.id });
}

export function moveParty(marking: Marking, order: Order<'move-party'>): void {
  const { play, now } = marking;
  const map = marking.map(order.map);
  const to = reachable(map, order);
  const last = map.trail.at(-1);
  if (last?.x === to.x && last.y === to.y) refuse('unchanged', 'The party is there already.');
  marking.emit({ type: 'party-moved', map: map.id, stop: { id: play.newId(), at: now, ...to } });
  // Everyone may read this, so it names only a pin that everyone can see.
  const pin = nearest(marking.openly('after').map(map.id)?.pins ?? [], to);
  play.label = `Move the party to ${pin?.name ?? squareAt(map, to)}`;
  if (pin) play.record({ kind: 'change', title: say`The party reaches ${spanFor(pin)}` });
}

export function removeStop(marking: Marking, { map, stop }: Order<'remove-stop'>): void {
  pick(marking.map(map).trail, stop, 'That stop', 'on the trail');
  marking.play.label = 'Remove a stop from the trail';
  marking.emit({ type: 'stop-removed', map, stop });
}

export function spanFor({ subject, label, name }: PinView): Span {
  return subject && !label ? who({ id: subject, name }) : name;
}

/** Gives its id. If its pin is hidden in any way, the place is a secret, or the World would tell of it. */
function makePlace(marking: Marking, name: string, { id }: MapView, at: Point, secret = false): string {
  const open = marking.openly('before').map(id);
  return addTopic(marking.play, 'place', name, undefined, secret || !open || isCovered(open, open.fog, at));
}

function nameFor(marking: Marking, subject: string | null, label: string): string {
  if (subject === null)
    return label || refuse('empty', 'Choose who or what the pin is for, or give it a label.');
  const found = marking.subject(subject);
  return label || found.name;
}

function reachable(map: MapView, point: Point): Point {
  if (!map.seesThrough && isCovered(map, map.fog, point)) refuse('out-of-reach', 'That is under the fog.');
  return within(map, point);
}

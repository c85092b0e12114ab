import { MAP_LIMITS } from '@shared/maps/commands';
import { isCovered, squareAt, within, type Point } from '@shared/maps/grid';
import type { MapView, PinView } from '@shared/maps/views';
import type { Span } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { figure } from '@shared/words';
import { say, who } from '../lines';
import { pick } from '../lists';
import { takeOutOf } from './maps';
import type { Marking, Order } from './marking';
import { nearest } from './sight';

export function addPin(marking: Marking, order: Order<'add-pin'>): void {
  const { play, now } = marking;
  const { subject = null, label = '', lettering = false, secret } = order;
  const map = marking.map(order.map);
  if (map.pins.length >= MAP_LIMITS.pins)
    refuse('too-many', `A map can have at most ${figure(MAP_LIMITS.pins)} pins.`);
  play.label = `Pin ${nameFor(marking, subject, label)}`;
  const places = [{ at: now, value: reachable(map, order) }];
  const keeper = secret ? play.seat.id : null;
  const pin = { id: play.newId(), began: now, subject, label, lettering, keeper, places };
  marking.emit({ type: 'pin-added', map: map.id, pin });
}

export function changePin(marking: Marking, order: Order<'change-pin'>): void {
  const map = marking.map(order.map);
  const pin = marking.pin(map, order.pin);
  const kept = pick(pick(marking.campaign.atlas.maps, map.id, 'That map').pins, pin.id, 'That pin');
  const { subject = pin.subject, label = pin.label, lettering = pin.lettering } = order;
  const to = order.to && reachable(map, order.to);
  if (to && (to.x !== pin.x || to.y !== pin.y)) {
    marking.play.label = `Move ${pin.name} to ${squareAt(map, to)}`;
    marking.emit({ type: 'pin-moved', map: map.id, pin: pin.id, to });
  }
  const concealing = marking.concealing(kept, order.secret);
  const same = subject === pin.subject && label === pin.label && lettering === pin.lettering;
  if (same && Object.keys(concealing).length === 0) return;
  marking.play.label = `Change the pin for ${nameFor(marking, subject, label)}`;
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

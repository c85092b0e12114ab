import { MAP_LIMITS } from '@shared/maps/commands';
import { refuse } from '@shared/outcome';
import { figure } from '@shared/words';
import { pick } from '../lists';
import { clearOf } from './clip';
import type { Marking, Order } from './marking';

/** A seat that cannot see under the fog cannot draw there. */
export function ink(marking: Marking, order: Order<'ink'>): void {
  const { play, now } = marking;
  const map = marking.map(order.map);
  const strokes = order.strokes.flatMap((stroke) =>
    clearOf(map, map.seesThrough ? '' : map.fog, stroke.line).map((line) => ({
      ...stroke,
      line,
      id: play.newId(),
      began: now,
    })),
  );
  if (strokes.length === 0) refuse('out-of-reach', 'That is under the fog.');
  if (map.ink.length + strokes.length > MAP_LIMITS.strokes)
    refuse(
      'too-many',
      `A map can have at most ${figure(MAP_LIMITS.strokes)} strokes of ink. Erase some first.`,
    );
  play.label = `Ink on ${map.name}`;
  marking.emit({ type: 'inked', map: map.id, strokes });
}

export function erase(marking: Marking, { map: id, strokes }: Order<'erase'>): void {
  const map = marking.map(id);
  const kept = pick(marking.campaign.atlas.maps, id, 'That map').strokes;
  for (const stroke of strokes) {
    if (pick(map.ink, stroke, 'That ink').lines[0] !== pick(kept, stroke, 'That ink').line)
      refuse('out-of-reach', 'That line runs on under the fog, so it cannot be erased from this seat.');
  }
  marking.play.label = `Erase on ${map.name}`;
  marking.emit({ type: 'erased', map: id, strokes });
}

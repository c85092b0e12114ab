import { countOf, COVERED } from '@shared/maps/grid';
import { refuse } from '@shared/outcome';
import { say } from '../lines';
import { pick } from '../lists';
import type { Marking, Order } from './marking';
import { spanFor } from './pins';

export function setFog(marking: Marking, { map: id, covered, cells: chosen }: Order<'set-fog'>): void {
  const { play } = marking;
  const map = marking.map(id);
  if (map.whyNot.fog) refuse('gm-only', map.whyNot.fog);
  const every = Array.from({ length: countOf(map) }, (_, cell) => cell);
  const wanted = new Set(chosen ?? every);
  const cells = every.filter((cell) => wanted.has(cell) && (map.fog[cell] === COVERED) !== covered);
  if (cells.length === 0)
    refuse('unchanged', covered ? 'That is under fog already.' : 'There is no fog there.');
  const kept = pick(marking.campaign.atlas.maps, id, 'That map').fog;
  play.label = `${covered ? 'Lay' : 'Lift'} fog on ${map.name}`;
  const keeper = kept && map.fog.includes(COVERED) ? kept.keeper : play.seat.id;
  marking.emit({ type: 'fog-set', map: id, keeper, cells, covered });

  const seen = new Set(
    marking
      .openly('before')
      .map(id)
      ?.pins.map((pin) => pin.id),
  );
  const found = (marking.openly('after').map(id)?.pins ?? []).filter((pin) => !seen.has(pin.id));
  const names = found.flatMap((pin, index) => [
    ...(index === 0 ? [] : [index === found.length - 1 ? ' and ' : ', ']),
    spanFor(pin),
  ]);
  if (found.length > 0) play.record({ kind: 'change', title: say`The fog lifts from ${names}` });
}

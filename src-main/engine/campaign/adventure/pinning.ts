import type { Part } from '@shared/adventure/model';
import { within } from '@shared/maps/grid';
import type { AtlasEvent } from '../maps/atlas';
import type { Play } from '../play';
import { survivorOf } from '../world/state';

/** Takes the party to a location's place on its map, if that is laid out, and pins it there if it is `newly` found. */
export function pinLocation(play: Play, { id, name, pin }: Part, newly: boolean): void {
  const { adventure, atlas, world, session, scene } = play.campaign;
  const subjects = adventure?.progress.subjects ?? {};
  const map = pin && atlas.maps.find((each) => each.id === subjects[pin.map]);
  if (!pin || !map || map.ended) return;
  const emit = (event: AtlasEvent): void => play.emitForCampaign({ type: 'atlas', event });
  const at = { session, scene };
  const to = within(map, { x: (pin.across / 100) * map.width, y: (pin.down / 100) * map.height });
  const subject = subjects[id] ? survivorOf(world, subjects[id]) : null;
  if (newly) {
    const marking = { subject, label: subject ? '' : name, lettering: false, keeper: null };
    const places = [{ at, value: to }];
    emit({ type: 'pin-added', map: map.id, pin: { id: play.newId(), began: at, ...marking, places } });
  }
  emit({ type: 'party-moved', map: map.id, stop: { id: play.newId(), at, ...to } });
}

import type { Replies, Request } from '@shared/channels';
import { refuse } from '@shared/outcome';
import { ONLOOKER } from '@shared/seats';
import type { Moment } from '@shared/subjects';
import { Sight } from '../../engine/campaign/maps/sight';
import { leads, ONLY_LOOKING, type Seat } from '../../engine/campaign/seats';
import { addTiles, readTiles } from '../../saves/tiles';
import type { SeatSession } from '../session';

function sightOf({ history }: SeatSession, seat: Seat, at?: Moment): Sight {
  return new Sight(history.game, history.timeline.state, seat, at);
}

export const MAP_HANDLERS = {
  'map:view'(session: SeatSession, { map, at, asPlayers }: Request<'map:view'>): Replies['map:view'] {
    const { history, seat } = session;
    const sight = sightOf(session, asPlayers ? history.seat(ONLOOKER) : seat, at);
    const maps = sight.maps();
    const chosen = maps.find(({ id }) => id === map) ?? maps.find(({ inside }) => !inside);
    return {
      maps,
      shown: chosen ? sight.map(chosen.id) : null,
      laysFog: leads(history.timeline.state, seat),
    };
  },

  async 'map:tiles'(session: SeatSession, request: Request<'map:tiles'>): Promise<Replies['map:tiles']> {
    const allowed = (): NonNullable<ReturnType<Sight['tiles']>> =>
      sightOf(session, session.seat).tiles(request.map, request.level, request.block) ??
      refuse('gone', 'That map is no longer there.');
    const tiles = await readTiles(session.host.folder, allowed().file);
    // Asked again, as the seat or the fog may have changed while the file was read.
    return allowed().cells.flatMap((cell, index) => {
      const bytes = tiles[index];
      return cell !== null && bytes ? { cell, bytes } : [];
    });
  },

  'map:add-tiles'(
    { host, seat }: SeatSession,
    { tiles }: Request<'map:add-tiles'>,
  ): Replies['map:add-tiles'] {
    if (seat.role === 'onlooker') refuse('onlooker', ONLY_LOOKING);
    host.mustBeWritable();
    return { file: addTiles(host.folder, tiles) };
  },

  'map:web': (session: SeatSession): Replies['map:web'] => sightOf(session, session.seat).web(),
};

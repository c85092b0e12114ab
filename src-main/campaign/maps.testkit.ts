import { BLOCK, cellsOf, countOf, indexAt } from '@shared/maps/grid';
import { unwrap } from '@shared/outcome';
import { TestGroup } from './group.testkit';
import { dispatch } from './requests/gateway';
import { seatHandlers } from './requests/seat-handlers';

/** Twenty-four cells by twelve, which is two blocks. */
export const SIZE = { width: 2400, height: 1200 };

export const cellAt = (x, y) => indexAt(SIZE, { x, y });

/** Enough of a WebP for main, which never decodes one. */
export function tileSaying(words) {
  const bytes = Buffer.from(`RIFF....WEBP${words}`);
  bytes.writeUInt32LE(bytes.length - 8, 4);
  return new Uint8Array(bytes);
}

/** A campaign on disk, whose maps are asked for through the gateway. */
export class TestAtlas extends TestGroup {
  ask(channel, request = {}) {
    const handlers = seatHandlers(() => this.campaign);
    return dispatch(handlers as never, channel, { campaign: 'campaign', ...request }, true);
  }

  async atlas(request = {}) {
    return unwrap(await this.ask('map:view', request));
  }

  async shown(map, request = {}) {
    const { shown } = await this.atlas({ map, ...request });
    return shown?.id === map ? shown : null;
  }

  mark(command) {
    return this.do({ type: 'map', command });
  }

  subject(command) {
    return this.do({ type: 'subject', command });
  }

  /** Gives the subject's id. */
  make(name, more = {}) {
    const { world } = this.subject({ type: 'make', kind: 'place', name, ...more }).view;
    return [...world.cast, ...world.topics, ...world.secrets].findLast((each) => each.name === name).id;
  }

  /** `paint` gives what each cell's tile says. Gives the map's id. */
  async addMap(name, more = {}, paint = (cell) => `cell ${cell}`) {
    const files = [];
    for (let block = 0; block < countOf(SIZE, BLOCK); block++) {
      const tiles = cellsOf(SIZE, block, BLOCK).map((cell) => tileSaying(paint(cell)));
      files.push(unwrap(await this.ask('map:add-tiles', { tiles })).file);
    }
    this.mark({ type: 'add-map', name, picture: { ...SIZE, levels: [{ pixels: 10, files }] }, ...more });
    return this.host.history.timeline.state.atlas.maps.at(-1).id;
  }

  /** Gives the pin's id. */
  pin(map, label, x, y, more = {}) {
    this.mark({ type: 'add-pin', map, label, x, y, ...more });
    return this.host.history.timeline.state.atlas.maps.find(({ id }) => id === map).pins.at(-1).id;
  }

  ink(map, ...line) {
    this.mark({ type: 'ink', map, strokes: [{ pen: 'ink', size: 10, line }] });
  }

  fog(map, covered, cells?) {
    this.mark({ type: 'set-fog', map, covered, cells });
  }

  /** What the tiles that this seat is given say. Each is read from the whole buffer that would be sent. */
  async tiles(map, block = 0) {
    const reply = await this.ask('map:tiles', { map, level: 0, block });
    return reply.ok
      ? reply.value.map(({ bytes }) => Buffer.from(bytes.buffer).toString('latin1', 12))
      : reply;
  }
}

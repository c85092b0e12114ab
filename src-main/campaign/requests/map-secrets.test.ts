import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { ONLOOKER } from '@shared/seats';
import { Guest } from '../../lan/guest';
import { tilesOf } from '../display/tiles';
import { displayView } from '../display/view';
import { cellAt, SIZE, TestAtlas } from '../maps.testkit';

const MARKER = 'zanzibar';
const START = Date.UTC(2026, 0, 1);
/** Fog lies from here to the right edge, and is lifted only short of `DEEP`. */
const [EDGE, DEEP] = [600, 1200];
const isDeep = (cell) => cell % (SIZE.width / 100) >= DEEP / 100;

afterEach(() => vi.useRealTimers());

const SECRETS = {
  'secret pin': (twin, words) => twin.pin(twin.map, words, 100, 100, { secret: true }),
  'pin under fog': (twin, words, x) => twin.pin(twin.map, words, x, 100),
  'moved pin': (twin, words, x) =>
    twin.mark({ type: 'change-pin', map: twin.map, pin: twin.pin(twin.map, words, x, 9), to: { x, y: 700 } }),
  'pin for a secret': (twin, words) =>
    twin.pin(twin.map, '', 100, 100, { subject: twin.make(words, { secret: true }) }),
  'ink under fog': (twin, _, x) => twin.ink(twin.map, [x, 10], [x + 50, 900]),
  'stop under fog': (twin, _, x) =>
    twin.mark({ type: 'move-party', map: twin.map, x, y: twin.host.history.seq }),
  'secret map': async (twin, words) =>
    twin.pin(await twin.addMap(words, { secret: true }, () => words), words, 1, 1),
  'map under fog': (twin, words, x) =>
    twin.addMap(words, { pin: twin.pin(twin.map, words, x, 5) }, () => words),
  'secret map in an open pin': (twin, words) =>
    twin.addMap(words, { pin: twin.quay, secret: true }, () => words),
  'secret card': (twin, words, x) =>
    twin.mark({ type: 'arrange-web', cards: [{ subject: twin.make(words, { secret: true }), x, y: 0 }] }),
  'secret tie': (twin, label) =>
    twin.subject({ type: 'tie', from: twin.ana, to: twin.town, label, secret: true }),
  undone: (twin, words, x) => [twin.pin(twin.map, words, x, 100), twin.undo()],
};

const MOVES = {
  pin: (twin) => twin.sit(twin.player).pin(twin.map, 'Camp', 100, 100),
  ink: (twin) => twin.sit(twin.player).ink(twin.map, [10, 10], [2300, 10]),
  party: (twin, turn) =>
    twin.sit(twin.player).mark({ type: 'move-party', map: twin.map, x: 100, y: 100 + turn }),
  arrange: (twin, x) =>
    twin.sit(twin.player).mark({ type: 'arrange-web', cards: [{ subject: twin.town, x, y: 0 }] }),
  lift: (twin, turn) => twin.sit(twin.keeper).fog(twin.map, false, [cellAt(EDGE + turn * 100, 50)]),
  scene: (twin) => twin.sit('host').do({ type: 'end-scene' }),
};

/** Everything that Ana, her phone, the players' view and the display are told, when the turns have these secrets. */
async function heardIn(style, index, turns) {
  vi.useFakeTimers({ toFake: ['Date'], now: START });
  const twin = new TestAtlas('exalted-fate', style) as TestAtlas & Record<string, string>;
  const [ana, bo] = ['Ana', 'Bo'].map((name) => {
    const sheet = { name, chosen: true, traits: { body: 2, mind: 2, spirit: 2 } };
    return twin.play({ type: 'create-character', sheet }, { dice: [3, 3, 3, 3] }).view.notebook.cast.at(-1)
      .id;
  });
  Object.assign(twin, { ana, player: `player:${ana}`, keeper: style === 'gm' ? 'host' : `player:${bo}` });
  twin.town = twin.make('The town');
  twin.sit(twin.keeper);
  twin.map = await twin.addMap('The Sound', { fogged: true }, (cell) =>
    isDeep(cell) ? `${MARKER}${index}` : 'sea',
  );
  const every = Array.from({ length: 288 }, (_, cell) => cell);
  twin.fog(
    twin.map,
    false,
    every.filter((cell) => cell % 24 < EDGE / 100),
  );
  twin.quay = twin.pin(twin.map, 'The quay', 300, 300);
  // The same as far as the fog can lift, and different beyond.
  twin.ink(twin.map, [10, 50], [DEEP + 50, 50], [2000, 100 + index * 900]);

  twin.do({ type: 'stage', command: { type: 'show', piece: { kind: 'map', map: twin.map } } });

  const heard = [];
  const phone = new Guest({ seat: twin.player, label: 'Ana', device: 'A phone', mark: '10' }, twin.campaign);
  const line = { send: (text) => void heard.push(text), close: vi.fn(), drop: vi.fn() };
  const tap = (channel, fields) =>
    phone.receive(
      line,
      JSON.stringify({ type: 'request', n: 1, channel, request: { campaign: 'campaign', ...fields } }),
    );
  phone.admit();
  phone.connect(line);
  for (const [turn, { move, kept }] of turns.entries()) {
    twin.sit(twin.keeper);
    for (const [count, kind] of kept[index].entries()) {
      vi.advanceTimersByTime(1);
      await SECRETS[kind](twin, `${MARKER} ${index}${turn}${count}`, DEEP + 100 + index * 500 + turn);
    }
    vi.setSystemTime(START + (turn + 1) * 86_400_000);
    await tap('map:view', { map: twin.map });
    MOVES[move](twin, turn);
    const shown = displayView(twin.host, twin.sit('host').campaign.seat);
    const { cells } = await tilesOf(twin.host, shown.map);
    heard.push(
      shown,
      cells.map(({ bytes }) => Buffer.from(bytes.buffer).toString('latin1')),
    );
    for (const block of [0, 1]) await tap('map:tiles', { map: twin.map, level: 0, block });
    for (const seat of [twin.player, ONLOOKER]) {
      twin.sit(seat);
      heard.push(twin.view, twin.entries, await twin.ask('map:web'), await twin.ask('story:scenes'));
      for (const scene of [1, 2, 9]) heard.push(await twin.atlas({ at: { session: 1, scene } }));
      heard.push(await twin.tiles(twin.map, 0), await twin.tiles(twin.map, 1));
      // Whatever is hidden is answered as if it had never been made.
      const unknown = [await twin.atlas({ map: 'none' }), await twin.tiles('none')];
      for (const { id } of twin.host.history.timeline.state.atlas.maps.slice(1))
        expect([await twin.atlas({ map: id }), await twin.tiles(id)]).toEqual(unknown);
    }
  }
  const known = JSON.stringify([await twin.sit(twin.keeper).tiles(twin.map, 1)]);
  expect(known).toContain(MARKER);
  expect(heard.filter((told) => typeof told === 'string').join()).toContain(btoa('RIFF').slice(0, 4));
  phone.part('ended');
  twin.close();
  return JSON.parse(JSON.stringify(heard));
}

test.each(['gm', 'gm-less'])(
  'with %s, twins that differ only under fog and in secret maps, pins and ties tell a player the same',
  async (style) => {
    const secrets = fc.array(fc.constantFrom(...Object.keys(SECRETS)), { maxLength: 2 });
    const turn = fc.record({
      move: fc.constantFrom(...Object.keys(MOVES)),
      kept: fc.tuple(secrets, secrets),
    });
    const everyKind = Object.keys(MOVES).map((move, at) => ({
      move,
      kept: [Object.keys(SECRETS).slice(at * 2, at * 2 + 2), []],
    }));
    await fc.assert(
      fc.asyncProperty(fc.array(turn, { minLength: 3, maxLength: 5 }), async (turns) => {
        const heard = [await heardIn(style, 0, turns), await heardIn(style, 1, turns)];
        for (const [at, told] of heard[0].entries()) expect(told).toEqual(heard[1][at]);
        expect(JSON.stringify(heard)).not.toContain(MARKER);
        expect(JSON.stringify(heard)).toContain('The quay');
      }),
      { seed: 5, numRuns: 4, examples: [[everyKind]], endOnFailure: true },
    );
  },
);

import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { route } from '../desktop/routes';
import { unpackArchive, writeArchive } from '../saves/archive';
import { copyPictures, picturesIn } from '../saves/pictures';
import { readTiles } from '../saves/tiles';
import { refusalOf, tempFolder } from './campaign.testkit';
import { cellAt, TestAtlas, tileSaying } from './maps.testkit';

const scene = (number) => ({ at: { session: 1, scene: number } });
const places = ({ pins }) => pins.map(({ name, x, y }) => `${name} ${x},${y}`);

async function withPlayer(style = 'gm') {
  const table = new TestAtlas('exalted-fate', style as never);
  const ana = `player:${table.add('Ana', 'hand')}`;
  return { table, ana, map: await table.addMap('The Sound') };
}

describe('a map', () => {
  test('keeps its ink, pins, trail and fog through a restart, and each can be undone and redone', async () => {
    const table = new TestAtlas();
    const map = await table.addMap('The Sound');
    const chapel = table.make('The Chapel');
    const steps = [
      () => table.ink(map, [10, 10], [90, 90]),
      () => table.pin(map, '', 500, 500, { subject: chapel }),
      () => table.mark({ type: 'move-party', map, x: 520, y: 500 }),
      () => table.fog(map, true, [3, 4]),
      () => table.mark({ type: 'change-map', map, name: 'Gannet Sound' }),
      () => table.mark({ type: 'remove-map', map }),
    ];
    const seen = [await table.shown(map)];
    for (const step of steps) {
      step();
      seen.push(await table.shown(map));
    }
    expect(seen.at(-2)).toMatchObject({
      name: 'Gannet Sound',
      ink: [
        {
          lines: [
            [
              [10, 10],
              [90, 90],
            ],
          ],
        },
      ],
      pins: [{ name: 'The Chapel', subject: chapel }],
      trail: [{ near: 'The Chapel' }],
      fog: expect.stringMatching(/^\.{3}##\.+$/),
    });
    expect(table.story).toEqual(
      expect.arrayContaining(['A new map: The Sound', 'The party reaches The Chapel']),
    );
    table.reopen();
    for (const earlier of seen.toReversed().slice(1)) {
      table.undo();
      expect(await table.shown(map)).toEqual(earlier);
    }
    for (const later of seen.slice(1)) {
      table.redo();
      expect(await table.shown(map)).toEqual(later);
    }
  });

  test('can be seen as each scene left it', async () => {
    const table = new TestAtlas();
    const map = await table.addMap('The Sound');
    const boat = table.pin(map, 'Boat', 100, 100);
    table.ink(map, [10, 10]);
    table.do({ type: 'end-scene' });
    table.mark({ type: 'change-pin', map, pin: boat, to: { x: 900, y: 100 } });
    table.mark({ type: 'move-party', map, x: 5, y: 5 });
    table.fog(map, true);
    const later = await table.addMap('The Tower');
    table.do({ type: 'end-scene' });
    table.mark({ type: 'remove-pin', map, pin: boat });
    table.mark({ type: 'erase', map, strokes: [(await table.shown(map)).ink[0].id] });
    table.mark({ type: 'change-map', map: later, pin: table.pin(map, 'Rock', 50, 50) });

    const [first, second, now] = await Promise.all([1, 2, 3].map((each) => table.shown(map, scene(each))));
    expect([first, second, now].map(places)).toEqual([['Boat 100,100'], ['Boat 900,100'], ['Rock 50,50']]);
    expect([first, second, now].map(({ ink, trail, fog }) => [ink.length, trail.length, fog[0]])).toEqual([
      [1, 0, undefined],
      [1, 1, '#'],
      [0, 1, '#'],
    ]);
    expect(await table.shown(later, scene(1))).toBeNull();
    expect(await table.shown(later, scene(2))).toMatchObject({ inside: null });
  });

  test('goes inside a pin, never inside itself, and outlasts the pin and its subject', async () => {
    const table = new TestAtlas();
    const [outer, chapel] = [await table.addMap('The Sound'), table.make('The Chapel')];
    const pin = table.pin(outer, '', 100, 100, { subject: chapel });
    const inner = await table.addMap('The nave', { pin });
    const door = table.pin(inner, 'Door', 1, 1);
    expect(await table.shown(inner)).toMatchObject({ inside: { map: outer, pin } });
    expect(refusalOf(() => table.mark({ type: 'change-map', map: outer, pin: door })).message).toBe(
      'The Sound cannot be put inside itself.',
    );
    table.subject({ type: 'remove', subject: chapel });
    expect(places(await table.shown(outer))).toEqual(['The nave 100,100']);
    table.mark({ type: 'remove-map', map: outer });
    expect(await table.shown(inner)).toMatchObject({ inside: null });
  });

  test('that is deleted stays in its earlier scenes, with its picture and in its pin', async () => {
    const table = new TestAtlas();
    const outer = await table.addMap('The Sound');
    const pin = table.pin(outer, 'Chapel', 1, 1);
    const inner = await table.addMap('The nave', { pin });
    const at = { session: 1, scene: 1 };
    const [then, tiles] = [await table.atlas({ map: inner }), await table.tiles(inner)];
    table.do({ type: 'end-session' });
    for (const map of [inner, outer]) table.mark({ type: 'remove-map', map });
    table.reopen();
    expect(await table.atlas()).toMatchObject({ maps: [], shown: null });
    expect([await table.atlas({ map: inner, at }), await table.tiles(inner)]).toEqual([then, tiles]);
    expect(refusalOf(() => table.ink(outer, [1, 1])).code).toBe('gone');
  });

  test('that was hidden when it was deleted shows a player nothing more of its past', async () => {
    const table = new TestAtlas('exalted-fate', 'gm');
    const [fogged, secret] = [await table.addMap('Fen'), await table.addMap('Lair')];
    table.do({ type: 'end-scene' });
    table.fog(fogged, true);
    table.mark({ type: 'change-map', map: secret, secret: true });
    for (const map of [fogged, secret]) table.mark({ type: 'remove-map', map });
    table.sit('onlooker');
    expect((await table.atlas({ at: { session: 1, scene: 1 } })).maps).toMatchObject([{ name: 'Fen' }]);
    expect([await table.tiles(fogged), await table.tiles(secret)]).toMatchObject([[], { ok: false }]);
  });

  test('makes a place of a pin’s new name, in one step, and a secret one if the pin is hidden', async () => {
    const table = new TestAtlas('exalted-fate', 'gm');
    const [map, lair] = [await table.addMap('The Sound'), await table.addMap('Lair', { secret: true })];
    const label = table.pin(map, 'Rock', 900, 900);
    table.fog(map, true, [0]);
    const names = () =>
      [table.view.world.topics, table.view.world.secrets].map((all) => all.map(({ name }) => name));
    table.pin(map, '', 500, 500, { newPlace: 'Quay' });
    expect(table.view.world.topics).toMatchObject([
      { kind: 'place', id: (await table.shown(map)).pins[1].subject },
    ]);
    table.undo();
    expect(names()).toEqual([[], []]);
    table.mark({ type: 'change-pin', map, pin: label, newPlace: 'Gull Rock', label: '' });
    const seen = async () => {
      const all = [table.sit('onlooker').view, await table.atlas()];
      table.sit('host');
      return all;
    };
    const before = await seen();
    table.pin(map, '', 1, 1, { newPlace: 'Wreck' });
    table.pin(map, '', 700, 700, { newPlace: 'Cave', secret: true });
    table.pin(lair, '', 1, 1, { newPlace: 'Hoard' });
    table.reopen();
    expect(names()).toEqual([['Gull Rock'], ['Wreck', 'Cave', 'Hoard']]);
    expect(await seen()).toEqual(before);
  });

  test('has pins that follow a renaming and a merger', async () => {
    const table = new TestAtlas();
    const map = await table.addMap('The Sound');
    const [kirk, chapel] = [table.make('The Kirk'), table.make('The Chapel')];
    table.pin(map, '', 1, 1, { subject: kirk });
    table.subject({ type: 'merge', subject: kirk, into: chapel });
    table.subject({ type: 'describe', subject: chapel, name: 'St Bride' });
    expect((await table.shown(map)).pins).toMatchObject([{ name: 'St Bride', subject: chapel }]);
  });
});

describe('a map’s picture', () => {
  test('travels in archives and backups, and has no address', async () => {
    const table = new TestAtlas();
    await table.addMap('The Sound');
    const [archive, unpacked, backup] = [join(tempFolder(), 'a.wheelhouse'), tempFolder(), tempFolder()];
    await writeArchive(table.host.contents(), archive);
    expect(await unpackArchive(archive, unpacked)).toEqual({ lostPictures: 0 });
    await copyPictures(table.folder, backup);
    const files = picturesIn(table.folder);
    expect(files).toHaveLength(2);
    for (const file of files) {
      for (const folder of [unpacked, backup]) expect(await readTiles(folder, file)).toHaveLength(144);
      const roots = { app: '', pictureFile: () => join(table.folder, 'pictures', file) };
      expect(route(`wheelhouse://pictures/campaign/${file}`, roots)).toBeNull();
    }
  });

  test('is refused unless it is whole, and says so when it has been damaged since', async () => {
    const table = new TestAtlas();
    for (const tile of [new Uint8Array(3), tileSaying('cut short').slice(0, -1)])
      expect(await table.ask('map:add-tiles', { tiles: [tile] })).toMatchObject({
        refusal: { code: 'not-a-picture' },
      });
    const picture = { width: 2400, height: 1200, levels: [{ pixels: 10, files: [] }] };
    expect(refusalOf(() => table.mark({ type: 'add-map', name: 'Half', picture })).code).toBe(
      'not-a-picture',
    );
    const map = await table.addMap('The Sound');
    for (const file of readdirSync(join(table.folder, 'pictures')))
      writeFileSync(join(table.folder, 'pictures', file), 'x');
    expect(await table.tiles(map)).toMatchObject({ refusal: { code: 'damaged' } });
  });
});

describe('fog', () => {
  test('keeps tiles, ink, pins, inner maps and the trail from a player until it lifts', async () => {
    const { table, ana, map } = await withPlayer();
    table.fog(map, true);
    table.ink(map, [10, 50], [390, 50]);
    const cave = await table.addMap('The cave', { pin: table.pin(map, 'Cave', 250, 50) });
    table.mark({ type: 'move-party', map, x: 250, y: 50 });
    table.fog(map, false, [1, 3]);
    expect(await table.tiles(map)).toHaveLength(144);

    table.sit(ana);
    expect(await table.tiles(map)).toEqual(['cell 1', 'cell 3']);
    expect(await table.tiles(cave)).toMatchObject({ refusal: { code: 'gone' } });
    const { maps, shown } = await table.atlas();
    expect([maps.length, shown.pins, shown.trail]).toEqual([1, [], []]);
    expect(shown.ink[0].lines.map((line) => [...new Set(line.map(([x, y]) => cellAt(x, y)))])).toEqual([
      [1],
      [3],
    ]);

    table.sit('host').fog(map, false, [2]);
    table.sit(ana);
    expect(table.story.slice(-2)).toEqual(['A new map: The Sound', 'The fog lifts from Cave']);
    expect(await table.shown(map)).toMatchObject({ pins: [{ name: 'Cave' }], trail: [{ near: 'Cave' }] });
    expect(await table.tiles(cave)).toHaveLength(144);
  });

  test('holds against a change of seat while a block is being read', async () => {
    const { table, ana, map } = await withPlayer();
    table.fog(map, true);
    table.fog(map, false, [2]);
    const asked = table.tiles(map);
    table.sit(ana);
    expect(await asked).toHaveLength(1);
  });

  test('is not undone by looking back to before it was laid', async () => {
    const { table, ana, map } = await withPlayer();
    table.pin(map, 'Cave', 250, 50);
    table.do({ type: 'end-scene' });
    table.fog(map, true, [2]);
    expect(await table.sit(ana).shown(map, scene(1))).toMatchObject({
      pins: [],
      fog: expect.stringMatching(/^\.\.#\.+$/),
    });
  });

  test('cannot be lifted, pinned or inked under by a player, who may mark the rest', async () => {
    const { table, ana, map } = await withPlayer();
    table.ink(map, [10, 50], [390, 50]);
    table.fog(map, true, [2]);
    table.sit(ana);
    const [crossing] = (await table.shown(map)).ink;
    const refused = [
      () => table.fog(map, false),
      () => table.mark({ type: 'remove-map', map }),
      () => table.pin(map, 'Here?', 250, 50),
      () => table.ink(map, [250, 50]),
      () => table.mark({ type: 'erase', map, strokes: [crossing.id] }),
    ];
    expect(refused.map((work) => refusalOf(work).code).join(' ')).toBe(
      'gm-only gm-only out-of-reach out-of-reach out-of-reach',
    );
    table.ink(map, [150, 20], [350, 20]);
    table.mark({ type: 'erase', map, strokes: [(await table.shown(map)).ink[2].id] });
    expect((await table.sit('host').shown(map)).ink[1].lines.flat().every(([x]) => x < 200)).toBe(true);
  });

  test('belongs to whoever laid it, where there is no GM', async () => {
    const { table, ana, map } = await withPlayer('gm-less');
    table.sit(ana).fog(map, true);
    expect(await table.tiles(map)).toHaveLength(144);
    expect(await table.sit('host').tiles(map)).toMatchObject({ refusal: { code: 'gone' } });
    table.sit(ana).fog(map, false, [2]);
    expect(await table.sit('host').tiles(map)).toHaveLength(1);
    expect(refusalOf(() => table.fog(map, false)).message).toBe(
      'Only whoever laid the fog can lay or lift it.',
    );
  });
});

describe('a secret', () => {
  test('pin’s past stays secret when it is revealed', async () => {
    const { table, ana, map } = await withPlayer();
    const pin = table.pin(map, 'Spy', 100, 100, { secret: true });
    table.do({ type: 'end-scene' });
    table.mark({ type: 'change-pin', map, pin, secret: false, to: { x: 900, y: 100 } });
    expect(places(await table.shown(map, scene(1)))).toEqual(['Spy 100,100']);
    expect(places(await table.sit(ana).shown(map, scene(1)))).toEqual([]);
    expect(places(await table.shown(map))).toEqual(['Spy 900,100']);
  });

  test('pin leaves the map inside it a secret when it goes', async () => {
    const { table, ana, map } = await withPlayer();
    const pin = table.pin(map, 'Lair', 100, 100, { secret: true });
    const lair = await table.addMap('The lair', { pin });
    table.mark({ type: 'remove-pin', map, pin });
    expect(await table.shown(lair)).toMatchObject({ secret: true, inside: null });
    expect(await table.sit(ana).shown(lair)).toBeNull();
  });
});

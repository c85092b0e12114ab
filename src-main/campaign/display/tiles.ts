import type { MapTiles } from '@shared/display';
import { BLOCK, CELL, countOf } from '@shared/maps/grid';
import type { MapView } from '@shared/maps/views';
import { readTiles } from '../../saves/tiles';
import { Exhibits } from '../exhibits';
import type { CampaignHost } from '../host';

/** Along the map's longer side: enough for a TV. */
const PIXELS = 1400;

/** The picture of a map, but for what is under fog. A block that cannot be read is left as parchment. */
export async function tilesOf({ history, folder }: CampaignHost, map: MapView): Promise<MapTiles> {
  const cells = Math.max(map.width, map.height) / CELL;
  const sharp = map.levels.findIndex((pixels) => pixels * cells >= PIXELS);
  const level = sharp < 0 ? map.levels.length - 1 : sharp;
  const { sight } = new Exhibits(history);
  const blocks = Array.from({ length: countOf(map, BLOCK) }, async (_, block) => {
    const allowed = sight.tiles(map.id, level, block);
    const tiles = allowed ? await readTiles(folder, allowed.file).catch(() => []) : [];
    return tiles.flatMap((bytes, index) => {
      const cell = allowed?.cells[index] ?? null;
      return cell === null ? [] : { cell, bytes };
    });
  });
  return { map: map.id, pixels: map.levels[level] ?? 0, cells: (await Promise.all(blocks)).flat() };
}

import { posix } from 'node:path';
import exaltedFate from '@resources/adventures/exalted-fate.md?raw';
import fortunesWheel from '@resources/adventures/fortunes-wheel.md?raw';
import type { Adventure, Part } from '@shared/adventure/model';
import { STARTER_MAP } from '@shared/adventure/starters';
import type { GameId } from '@shared/games';
import type { MapPicture } from '@shared/maps/commands';
import { cuttingOf } from '@shared/maps/cutting';
import { addPicture } from '../../saves/pictures';
import { addTiles, tilesIn } from '../../saves/tiles';
import { readAdventure, type AdventureReading } from './read-adventure';

export const STARTER_FILES: Record<GameId, string> = {
  'fortunes-wheel': fortunesWheel,
  'exalted-fate': exaltedFate,
};

const ART = import.meta.glob<string>('@resources/adventures/pictures/*', {
  query: '?url&inline',
  import: 'default',
});

async function art(name: string): Promise<Buffer> {
  const [, load] = Object.entries(ART).find(([path]) => posix.basename(path) === name) ?? [];
  if (!load) throw new Error(`The starter adventures have no picture called ${name}.`);
  const url = await load();
  return Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');
}

export function readStarter(game: GameId): AdventureReading {
  return readAdventure(STARTER_FILES[game], {
    pictureAt: (source) => ({ name: posix.basename(source), read: () => art(posix.basename(source)) }),
  });
}

/** Keeps its pictures in a campaign's folder. */
export async function starterFor(game: GameId, folder: string): Promise<Adventure> {
  const reading = readStarter(game);
  if (!reading.adventure)
    throw new Error(`The starter adventure has mistakes: ${JSON.stringify(reading.mistakes)}`);
  const parts: Part[] = [];
  for (const part of reading.adventure.parts) {
    const file = reading.pictures.get(part.id);
    parts.push({
      ...part,
      ...(file && { picture: addPicture(folder, await file.read()) }),
      ...(file && part.kind === 'map' && { tiles: await readyCut(file.name, folder) }),
    });
  }
  return { ...reading.adventure, parts };
}

/** Cutting a map takes seconds, and a starter should begin at once. */
async function readyCut(picture: string, folder: string): Promise<MapPicture> {
  const tiles = tilesIn(await art(picture.replace(/webp$/, 'tiles')));
  const { size, full, blocks } = cuttingOf(STARTER_MAP);
  const files = blocks.map((cells) => addTiles(folder, tiles.splice(0, cells.length)));
  return { ...size, levels: [{ pixels: full, files }] };
}

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { OverlayOptions } from 'sharp';
import { CELL, cornerOf, gridOf } from '@shared/maps/grid';
import type { Art } from '@shared/own-cards';
import { pictureField } from '@shared/pictures';
import { sharp } from '../imaging/sharp';
import { PICTURES } from '../saves/pictures';
import { readTiles } from '../saves/tiles';
import { asJpeg } from './converting';
import { lettering } from './lettering';
import type { Picture, PictureFolders } from './picture-cache';
import { pathOf, type Plate } from './reading/plates';

/** Along its longer side, in pixels: 300 to the inch on a page. */
const SIDE = 2100;
const INK = '#2a2218';

/** `lost` says that some of a map's own picture could not be read. */
export async function platePicture(
  plate: Plate,
  folders: PictureFolders,
  art: Art,
): Promise<{ picture: Picture; lost: boolean }> {
  const scale = SIDE / Math.max(plate.width, plate.height);
  const [width, height] = [Math.ceil(plate.width * scale), Math.ceil(plate.height * scale)];
  const ground = await groundOf(plate, folders.campaign, scale);
  const layers: OverlayOptions[] = [...ground.layers, { input: Buffer.from(svgOf(plate, width, height)) }];

  for (const { x, y, picture, card, ...size } of plate.cards) {
    const own = picture ?? (card && art[card]);
    if (!own && !card) continue;
    const file = own
      ? join(folders.campaign, PICTURES, pictureField.parse(own))
      : join(folders.assets, `${card}-day.jpg`);
    // Given a path, sharp keeps the file open, and Windows could then not move the campaign's folder.
    const input = await readFile(file)
      .then((bytes) =>
        sharp(bytes)
          .resize(Math.round(size.width * scale), Math.round(size.height * scale))
          .png({ compressionLevel: 0 })
          .toBuffer(),
      )
      .catch(() => null);
    if (input) layers.push({ input, left: Math.round(x * scale), top: Math.round(y * scale) });
  }
  for (const { x, y, text, size, italic } of plate.labels) {
    const face = italic ? 'italic' : 'regular';
    const words = await lettering(text, folders.assets, { face, size: size * scale, colour: INK, width });
    if (!words || words.raw.height > height) continue;
    const held = (place: number, most: number): number => Math.max(0, Math.min(most, Math.round(place)));
    const left = held(x * scale - words.raw.width / 2, width - words.raw.width);
    const top = held((y - size * 0.7) * scale, height - words.raw.height);
    layers.push({ input: backing(words.raw, plate.paper), left, top }, { ...words, left, top });
  }
  const paper = sharp({ create: { width, height, channels: 3, background: plate.paper } });
  return { picture: await asJpeg(paper.composite(layers), `${plate.anchor}.jpg`), lost: ground.lost };
}

/** So that words can be read over a dark map or a line. */
function backing(
  { width, height }: { width: number; height: number },
  paper: string,
): OverlayOptions['input'] {
  return { create: { width, height, channels: 4, background: `${paper}d0` } };
}

/** A tile under fog is never decoded. */
async function groundOf(
  plate: Plate,
  campaign: string,
  scale: number,
): Promise<{ layers: OverlayOptions[]; lost: boolean }> {
  if (!plate.ground) return { layers: [], lost: false };
  const { pixels, blocks } = plate.ground;
  const { columns, rows } = gridOf(plate);
  const raw = { width: columns * pixels, height: rows * pixels, channels: 4 } as const;
  const whole = Buffer.alloc(raw.width * raw.height * 4);
  const lay = async (tile: Uint8Array, cell: number): Promise<void> => {
    const data = await sharp(tile).resize(pixels, pixels).ensureAlpha().raw().toBuffer();
    const { x, y } = cornerOf(plate, cell);
    for (let row = 0; row < pixels; row++) {
      const at = ((y / CELL) * pixels + row) * raw.width + (x / CELL) * pixels;
      data.copy(whole, at * 4, row * pixels * 4, (row + 1) * pixels * 4);
    }
  };
  let lost = false;
  for (const { file, cells } of blocks) {
    const laid = readTiles(campaign, file).then((tiles) =>
      Promise.all(cells.flatMap((cell, at) => (cell === null ? [] : lay(tiles[at] as Uint8Array, cell)))),
    );
    await laid.catch(() => (lost = true));
  }
  const [width, height] = [Math.ceil(plate.width * scale), Math.ceil(plate.height * scale)];
  const shown = {
    width: Math.ceil((plate.width / CELL) * pixels),
    height: Math.ceil((plate.height / CELL) * pixels),
  };
  const input = await sharp(whole, { raw })
    .extract({ left: 0, top: 0, ...shown })
    .resize(width, height, { fit: 'fill' })
    .raw()
    .toBuffer();
  return { layers: [{ input, raw: { width, height, channels: 4 } }], lost };
}

function svgOf({ shapes, cards, ...plate }: Plate, width: number, height: number): string {
  const paths = shapes.map(pathOf);
  // Whoever has no picture is a card face down.
  const backs = cards.map(({ x, y, width: across, height: down }) => {
    const [left, top] = [x + across / 2, y + down / 2];
    return (
      `<rect x="${x}" y="${y}" width="${across}" height="${down}" rx="2" fill="#f3e9d2" stroke="${INK}"/>` +
      `<path d="M${left} ${top - 14}l3 11 11 3-11 3-3 11-3-11-11-3 11-3z" fill="#b8964a"/>`
    );
  });
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${plate.width} ${plate.height}"` +
    ` stroke-linecap="round" stroke-linejoin="round">${paths.join('')}${backs.join('')}</svg>`
  );
}

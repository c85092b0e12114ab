// Reads cards and dice from the pixels of a screenshot, as a player would, knowing only where to look.
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { inProject } from '../../scripts/project.mjs';
import type { Box } from '../../src-renderer/table/layout/geometry';
import { CARD_IDS, cardTitle, ORIENTATIONS } from '../../src-shared/cards';

interface Sight {
  png: Buffer;
  /** Screenshot pixels in a CSS pixel. */
  density: number;
}

export async function look(page: Page): Promise<Sight> {
  const png = await page.screenshot({ animations: 'disabled' });
  return { png, density: (await sharp(png).metadata()).width / (await page.evaluate(() => innerWidth)) };
}

function crop({ png, density }: Sight, { x, y, w, h }: Box) {
  const [left, top, width, height] = [x, y, w, h].map((each) => Math.round(each * density));
  return sharp(png).extract({ left: left!, top: top!, width: width!, height: height! }).removeAlpha();
}

export const difference = (one: Uint8Array, other: Uint8Array) =>
  one.reduce((sum, value, index) => sum + Math.abs(value - other[index]!), 0) / one.length;

export const pixelsOf = (sight: Sight, box: Box) => crop(sight, box).raw().toBuffer();

export const artFile = (id: string) => inProject('.cache', 'art', 'cards', `${id}.webp`);

const THUMBNAIL = { width: 20, height: 35, fit: 'fill' as const };
let deck: Promise<{ title: string; pixels: Buffer }[]> | undefined;

/** Which of the 156 faces is in a box, if any is a close likeness. */
export async function readCard(sight: Sight, box: Box) {
  deck ??= Promise.all(
    CARD_IDS.flatMap((id) =>
      ORIENTATIONS.map(async (orientation) => {
        const art = sharp(artFile(id)).rotate(orientation === 'night' ? 180 : 0);
        const pixels = await art.resize(THUMBNAIL).removeAlpha().raw().toBuffer();
        return { title: cardTitle({ id, orientation }), pixels };
      }),
    ),
  );
  const seen = await crop(sight, box).resize(THUMBNAIL).raw().toBuffer();
  const likenesses = (await deck).map(({ title, pixels }) => ({ title, off: difference(seen, pixels) }));
  const best = likenesses.reduce((one, other) => (other.off < one.off ? other : one));
  return best.off < 16 ? best.title : 'no card';
}

type Colour = (red: number, green: number, blue: number) => boolean;

const BODIES: Record<string, Colour> = {
  Scarlet: (red, green, blue) => red > green * 1.8 && blue > green,
  Stunt: (red, green, blue) => red > green * 1.3 && green > blue * 1.5,
  Decadence: (red, green, blue) => blue > red && red > green * 1.3,
  Ebon: (red, green, blue) => blue >= green && green < 70 && Math.abs(red - green) < 16,
};

const SIDE = 96;

/** "Scarlet 6": the colour that covers most of the middle of a box, and the pips or the numeral on it. */
export async function readDie(sight: Sight, box: Box) {
  const raw = await crop(sight, box).resize(SIDE, SIDE).raw().toBuffer();
  const pixels = Array.from(
    { length: SIDE * SIDE },
    (_, at) => [...raw.subarray(at * 3, at * 3 + 3)] as Parameters<Colour>,
  );
  const inMiddle = (at: number, reach: number) =>
    [at % SIDE, at / SIDE].every((along) => Math.abs(along / SIDE - 0.5) < reach);
  const middle = pixels.filter((_, at) => inMiddle(at, 0.22));
  const cover = (body: Colour) => middle.filter((pixel) => body(...pixel)).length;
  const [colour] = Object.entries(BODIES).reduce((one, other) =>
    cover(other[1]) > cover(one[1]) ? other : one,
  );

  const palest = Math.max(100, ...pixels.map((pixel, at) => (inMiddle(at, 0.3) ? Math.min(...pixel) : 0)));
  const ink: Colour =
    colour === 'Stunt'
      ? (red, green, blue) => red < 75 && red > green * 1.6 && blue < 20
      : (...pixel) => Math.min(...pixel) > palest * 0.85;
  const marks = blots(pixels.map((pixel, at) => inMiddle(at, 0.42) && ink(...pixel)));
  return `${colour} ${colour === 'Decadence' ? numeral(marks.flat()) : marks.length}`;
}

/** Patches of touching pixels, but not specks. */
function blots(inked: boolean[]) {
  const found: number[][] = [];
  for (let start = inked.indexOf(true); start >= 0; start = inked.indexOf(true, start)) {
    const blot = [start];
    inked[start] = false;
    for (const at of blot) {
      for (const next of [at - 1, at + 1, at - SIDE, at + SIDE]) {
        if (inked[next]) blot.push(next);
        inked[next] = false;
      }
    }
    if (blot.length > 25) found.push(blot);
  }
  return found;
}

/** Tells 1 to 4 apart: a 1 is narrow, a 4 has a hole, and only a 2 has ink to the left below its waist. */
function numeral(ink: number[]) {
  const xs = ink.map((at) => at % SIDE);
  const ys = ink.map((at) => Math.floor(at / SIDE));
  const [top, height] = [Math.min(...ys), Math.max(...ys) - Math.min(...ys)];
  const [left, width] = [Math.min(...xs), Math.max(...xs) - Math.min(...xs)];
  if (ink.length === 0) return 0;
  const paper = Array.from({ length: SIDE * SIDE }, () => true);
  for (const at of ink) paper[at] = false;
  if (blots(paper).length > 1) return 4;
  if (ink.length < height * height * 0.36) return 1;
  const low = xs.filter((_, index) => Math.abs((ys[index]! - top) / height - 0.68) < 0.05);
  return low.reduce((sum, x) => sum + x, 0) / low.length < left + width * 0.58 ? 2 : 3;
}

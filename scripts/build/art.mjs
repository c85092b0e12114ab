import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { inProject } from '../project.mjs';
import { BOOK_INPUTS, makeBookAssets } from './book-assets.mjs';
import { withLock } from '../system/lock.mjs';
import { say } from '../system/report.mjs';

const DECK = inProject('node_modules', '@cometpisces', 'tarot-kit-images');
const ICON = inProject('resources', 'icon.svg');
const ART = inProject('.cache', 'art');
const STAMP = inProject('.cache', 'art.stamp');

const CARD = { width: 300, height: 527 };
const THUMB_WIDTH = 96;
/** For the window and the library. A larger one slows every launch, and packages make their own from the SVG. */
const ICON_SIZE = 192;

/** @type {Record<string, string>} */
const SUITS = { Wands: 'wands', Pentacles: 'coins', Cups: 'cups', Swords: 'swords' };

/** @param {string} fileName such as `08-Strength.png` or `Pentacles03.png` */
function cardIdOf(fileName) {
  const [, suitName = '', rank] = /^([A-Za-z]*)(\d\d)\b/.exec(fileName) ?? [];
  const suit = suitName === '' ? 'major' : SUITS[suitName];
  if (!suit || !rank) throw new Error(`Cannot tell which card ${fileName} shows.`);
  return `${suit}-${Number(rank)}`;
}

/** @returns {{ id: string, file: string }[]} */
export function listCardImages() {
  const folder = path.join(DECK, 'images');
  return readdirSync(folder).map((name) => ({ id: cardIdOf(name), file: path.join(folder, name) }));
}

/** @param {{ id: string, file: string }} image */
async function convertCard({ id, file }) {
  const name = `${id}.webp`;
  await sharp(file)
    .resize({ ...CARD, fit: 'fill' })
    .webp({ quality: 86 })
    .toFile(path.join(ART, 'cards', name));
  await sharp(file)
    .resize({ width: THUMB_WIDTH })
    .webp({ quality: 80 })
    .toFile(path.join(ART, 'cards', 'thumbs', name));
}

function fingerprintArt() {
  const inputs = [
    path.join(DECK, 'package.json'),
    ICON,
    inProject('scripts', 'build', 'art.mjs'),
    ...BOOK_INPUTS,
  ];
  return inputs.reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256')).digest('hex');
}

/** @returns {Promise<string>} the folder of pictures that the renderer serves as they are */
export async function ensureArt() {
  await withLock(inProject('.cache', 'art.lock'), async () => {
    const fingerprint = fingerprintArt();
    if (existsSync(ART) && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint) return;
    say('Converting the card art…');
    for (const old of [STAMP, ART]) rmSync(old, { recursive: true, force: true, maxRetries: 5 });
    mkdirSync(path.join(ART, 'cards', 'thumbs'), { recursive: true });
    await Promise.all(listCardImages().map(convertCard));
    await makeBookAssets(path.join(ART, 'book'), listCardImages(), CARD);
    await sharp(ICON).resize(ICON_SIZE, ICON_SIZE).png().toFile(path.join(ART, 'icon.png'));
    writeFileSync(STAMP, fingerprint);
  });
  return ART;
}

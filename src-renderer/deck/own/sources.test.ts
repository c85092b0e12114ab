import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { attempt, Refused } from '@shared/outcome';
import { zipped } from '@shared/zip.testkit';
import { checkPixels } from '@shared/picture-size';
import { picturesAmong } from './sources';

const words = new TextEncoder().encode('not really a picture '.repeat(50));
const zipOf = (...paths: string[]) => zipped(Object.fromEntries(paths.map((path) => [path, words])));
const open = (bytes: Uint8Array) =>
  picturesAmong([{ path: 'deck.zip', file: new File([new Uint8Array(bytes)], 'deck.zip') }]);

/** Changes the unpacked size that the zip's directory states for its first file. */
function stating(size: number, zip: Uint8Array) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02', 0, 'latin1') + 24);
  return bytes;
}

const damage = (bytes: Uint8Array) =>
  fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 6 }).map((changes) => {
    const copy = new Uint8Array(bytes);
    for (const [at, value] of changes) copy[at] = value;
    return copy;
  });

describe('a zip', async () => {
  it('gives its pictures in order, without what the system left in it', async () => {
    const zip = await zipOf(
      'd/10.png',
      'd/9.JPG',
      '__MACOSX/d/._9.JPG',
      'd/._10.png',
      'd/Thumbs.db',
      'd/readme.txt',
    );
    const sources = await open(zip);
    expect(sources.map(({ path }) => path)).toEqual(['d/9.JPG', 'd/10.png']);
    expect(new Uint8Array(await (await sources[0]!.open()).arrayBuffer())).toEqual(words);
  });

  it.each([
    ['no pictures', await zipOf('readme.txt'), /no pictures there/],
    ['no directory', (await zipOf('a.png')).subarray(0, 40), /deck.zip is damaged/],
    [
      'too many files',
      await zipOf(...Array.from({ length: 2001 }, (_, at) => `${at}.txt`)),
      /over 2,000 files/,
    ],
    ['too many pictures', await zipOf(...Array.from({ length: 501 }, (_, at) => `${at}.png`)), /most is 500/],
    ['too much in it', stating(2_100_000_000, await zipOf('a.png')), /more than 2,000 MB/],
  ])('with %s is refused', (_, zip, message) => expect(open(zip)).rejects.toThrow(message));

  it.each([
    [51_000_000, /a.png is larger than 50 MB/],
    [10, /a.png could not be unpacked/],
  ])('does not unpack a file whose size it gives as %i', async (size, message) => {
    const [source] = await open(stating(size, await zipOf('a.png')));
    await expect(source!.open()).rejects.toThrow(message);
  });

  it('is read or refused, however it is damaged', async () =>
    fc.assert(
      fc.asyncProperty(damage(await zipOf('a.png', 'b/c.png')), async (zip) => {
        try {
          for (const source of await open(zip)) await source.open();
        } catch (error) {
          expect(error).toBeInstanceOf(Refused);
        }
      }),
      { seed: 5, numRuns: 300 },
    ));
});

describe('a picture’s header', () => {
  const blank = sharp({ create: { width: 6, height: 9, channels: 3, background: 'red' } });

  it('is enough to refuse too many pixels', async () => {
    const png = await blank.clone().png().toBuffer();
    png.writeUInt32BE(9_000, 16);
    png.writeUInt32BE(9_000, 20);
    expect(() => checkPixels(png, 'vast.png')).toThrow('vast.png is 9,000 × 9,000 pixels.');
  });

  it.each(['png', 'jpeg', 'webp', 'gif', 'avif'] as const)('in %s is read or refused', async (format) => {
    const bytes = new Uint8Array(await blank.clone().toFormat(format).toBuffer());
    expect(attempt(() => checkPixels(bytes, 'a')).ok).toBe(true);
    fc.assert(
      fc.property(damage(bytes), (damaged) => void attempt(() => checkPixels(damaged, 'a'))),
      { seed: 5, numRuns: 300 },
    );
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import loadDecoder from '@jsquash/webp/codec/dec/webp_dec.js';
import { encode } from 'jpeg-js';
import type { Card } from '@shared/cards';
import type { Art } from '@shared/own-cards';
import { pictureField } from '@shared/pictures';
import { onDisk } from '../saves/disk';
import { PICTURES } from '../saves/pictures';
import { piecesOf, type Pixels } from './tall-picture';

/** Always a JPEG, which every reader and word processor can show. */
export interface Picture {
  file: string;
  bytes: Uint8Array;
  /** Its height over its width. */
  shape: number;
  width: number;
}

type Decode = (bytes: Uint8Array<ArrayBuffer>) => ImageData | null;

const STANDARD_CARD = { width: 300, shape: 527 / 300 };
const QUALITY = 88;

/** A book's pictures, each converted once, when it is first asked for. */
export class PictureCache {
  private readonly converted = new Map<string, Picture | null>();
  private readonly cut = new Map<string, Picture[]>();

  private constructor(
    private readonly folders: { campaign: string; assets: string },
    private readonly art: Art,
    private readonly decode: Decode,
  ) {}

  static async open(folders: { campaign: string; assets: string }, art: Art): Promise<PictureCache> {
    const wasm = await WebAssembly.compile(readFileSync(join(folders.assets, 'webp.wasm')));
    const decoder = await loadDecoder({
      instantiateWasm(imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void) {
        const instance = new WebAssembly.Instance(wasm, imports);
        ready(instance);
        return instance.exports;
      },
    });
    return new PictureCache(folders, art, (bytes) => decoder.decode(bytes));
  }

  /** The files of those that were asked for, by path. */
  files(folder = ''): [path: string, bytes: Uint8Array][] {
    return [...this.converted.values()]
      .filter((each) => each !== null)
      .map(({ file, bytes }) => [folder + file, bytes]);
  }

  get missing(): number {
    return this.converted.size - this.files().length;
  }

  /** A Night card's picture is itself upside down, since few formats can turn one. */
  card({ id, orientation }: Card): Picture {
    const own = this.art[id];
    const file = `${id}-${orientation}.jpg`;
    const picture = (own && this.picture(own, orientation === 'night')) || this.converted.get(file);
    if (picture) return picture;
    const bytes = onDisk('read the card pictures', () => readFileSync(join(this.folders.assets, file)));
    const standard = { file, bytes, ...STANDARD_CARD };
    this.converted.set(file, standard);
    return standard;
  }

  /** One of the player's own. Null if it is lost or damaged, which must not cost them the whole book. */
  picture(name: string, inverted = false): Picture | null {
    const file = name.replace('.webp', inverted ? '-night.jpg' : '.jpg');
    if (!this.converted.has(file)) {
      const image = this.read(name);
      this.converted.set(file, image && { file, ...asJpeg(image, inverted) });
    }
    return this.converted.get(file) ?? null;
  }

  /** The same for a format with pages, where a tall one is cut up. None if it is lost. */
  pieces(name: string): Picture[] {
    const known = this.cut.get(name);
    if (known) return known;
    const image = this.read(name);
    if (!image) this.converted.set(name.replace('.webp', '.jpg'), null);
    const pieces = (image ? piecesOf(image) : []).map((piece, index, all) => {
      const file = name.replace('.webp', all.length > 1 ? `-${index + 1}.jpg` : '.jpg');
      const picture = this.converted.get(file) ?? { file, ...asJpeg(piece, false) };
      this.converted.set(file, picture);
      return picture;
    });
    this.cut.set(name, pieces);
    return pieces;
  }

  private read(name: string): ImageData | null {
    try {
      return this.decode(readFileSync(join(this.folders.campaign, PICTURES, pictureField.parse(name))));
    } catch {
      return null;
    }
  }
}

function asJpeg({ data, width, height }: Pixels, inverted: boolean): Omit<Picture, 'file'> {
  const flat = new Uint8Array(data.length);
  for (let from = 0; from < data.length; from += 4) {
    const to = inverted ? data.length - 4 - from : from;
    // JPEG has no transparency, so the picture is laid on white paper.
    const opacity = (data[from + 3] ?? 0) / 255;
    for (let colour = 0; colour < 3; colour++) {
      flat[to + colour] = 255 - (255 - (data[from + colour] ?? 0)) * opacity;
    }
  }
  return { bytes: encode({ data: flat, width, height }, QUALITY).data, width, shape: height / width };
}

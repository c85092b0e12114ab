import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Card } from '@shared/cards';
import type { Art } from '@shared/own-cards';
import { pictureField } from '@shared/pictures';
import { onDisk } from '../saves/disk';
import { isWhole, PICTURES } from '../saves/pictures';
import type { Book } from './book';
import { picturesIn } from './pictures-in';
import type { Plate } from './reading/plates';

/** A JPEG, which every reader and word processor can show. */
export interface Picture {
  file: string;
  bytes: Uint8Array;
  /** Its height over its width. */
  shape: number;
  width: number;
}

type PictureFile = Pick<Picture, 'file' | 'bytes'>;

export interface PictureFolders {
  campaign: string;
  assets: string;
}

const STANDARD_CARD = { width: 300, shape: 527 / 300 };
/** More would only hold more in memory, and make a cancelled export wait. */
const AT_ONCE = 4;

/** A book's pictures. One that is lost or damaged is left out, since it must not cost the player the whole book. */
export class PictureCache {
  /** What a writer has asked for, by file. Null if it is lost. */
  private readonly used = new Map<string, PictureFile | null>();
  /** By the stored name, with "night " before it if it is upside down. */
  private readonly converted = new Map<string, { whole: Picture; pieces: Picture[] }>();

  private constructor(
    readonly folders: PictureFolders,
    private readonly art: Art,
  ) {}

  /** Converts all that the book shows, once. A format that takes WebP needs only its `cards`, and can `copy` the rest. */
  static async open(
    folders: PictureFolders,
    book: Book,
    wanted: 'all' | 'cards' | 'none' = 'all',
  ): Promise<PictureCache> {
    const cache = new PictureCache(folders, book.art);
    if (wanted === 'none') return cache;
    const { pictures, cards } = picturesIn(book);
    const jobs = new Map<string, [name: string, inverted: boolean]>();
    for (const name of wanted === 'all' ? pictures : []) jobs.set(name, [name, false]);
    for (const { id, orientation } of cards) {
      const [own, inverted] = [book.art[id], orientation === 'night'];
      if (own) jobs.set(keyOf(own, inverted), [own, inverted]);
    }
    if (jobs.size === 0) return cache;
    const { converted } = await import('./converting');
    const queue = jobs.entries();
    const work = async (): Promise<void> => {
      for (const [key, [name, inverted]] of queue) {
        const bytes = cache.read(name);
        const made = bytes && (await converted(bytes, fileOf(name, inverted), inverted));
        if (made) cache.converted.set(key, made);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    return cache;
  }

  /** The files of those that were asked for, by path. */
  files(folder = ''): [path: string, bytes: Uint8Array][] {
    return [...this.used.values()]
      .filter((each) => each !== null)
      .map(({ file, bytes }) => [folder + file, bytes]);
  }

  get missing(): number {
    return this.used.size - this.files().length;
  }

  /** A Night card's picture is itself upside down, since few formats can turn one. */
  card({ id, orientation }: Card): Picture {
    const own = this.art[id];
    const file = `${id}-${orientation}.jpg`;
    const picture = (own && this.picture(own, orientation === 'night')) || this.used.get(file);
    if (picture) return picture as Picture;
    const bytes = onDisk('read the card pictures', () => readFileSync(join(this.folders.assets, file)));
    return this.use({ file, bytes, ...STANDARD_CARD });
  }

  /** One of the player's own. */
  picture(name: string, inverted = false): Picture | null {
    const made = this.converted.get(keyOf(name, inverted));
    return made ? this.use(made.whole) : this.lose(name);
  }

  /** The same for a format with pages, where a tall one is cut up. None if it is lost. */
  pieces(name: string): Picture[] {
    const made = this.converted.get(name);
    if (!made) this.lose(name);
    return made?.pieces.map((piece) => this.use(piece)) ?? [];
  }

  /** The player's own WebP, byte for byte. */
  copy(name: string): PictureFile | null {
    const known = this.used.get(name);
    if (known !== undefined) return known;
    const bytes = this.read(name);
    return bytes ? this.use({ file: name, bytes }) : this.lose(name);
  }

  /** Maps and the web, drawn with their labels, by anchor. */
  async plates(plates: Plate[]): Promise<Map<string, Picture>> {
    const drawn = new Map<string, Picture>();
    for (const plate of plates) {
      const { platePicture } = await import('./plate-picture');
      const { picture, lost } = await platePicture(plate, this.folders, this.art);
      if (lost) this.lose(plate.anchor);
      drawn.set(plate.anchor, this.use(picture));
    }
    return drawn;
  }

  private use<Each extends PictureFile>(picture: Each): Each {
    this.used.set(picture.file, picture);
    return picture;
  }

  private lose(name: string): null {
    this.used.set(name, null);
    return null;
  }

  private read(name: string): Buffer | null {
    try {
      const bytes = readFileSync(join(this.folders.campaign, PICTURES, pictureField.parse(name)));
      return isWhole(name, bytes) ? bytes : null;
    } catch {
      return null;
    }
  }
}

const keyOf = (name: string, inverted: boolean): string => (inverted ? `night ${name}` : name);
const fileOf = (name: string, inverted: boolean): string =>
  name.replace('.webp', inverted ? '-night.jpg' : '.jpg');

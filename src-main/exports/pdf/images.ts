import { tableCardTitle } from '@shared/captions';
import { DIE_COLOURS, type Die } from '@shared/dice';
import type { TableCard } from '@shared/table';
import { sharp } from '../../imaging/sharp';
import { JPEG } from '../converting';
import type { Picture, PictureCache } from '../picture-cache';
import type { Plate } from '../reading/plates';
import type { Face, Image } from './input';
import { jpegPage } from './jpeg-page';

/** What Typst is to make. An SVG takes a JPEG as it is, and a PDF takes a page as it is. */
export type Output = 'pdf' | 'svg';

/** Names the pictures that a book uses, and keeps them for Typst. */
export class Images {
  private readonly used = new Map<string, Picture>();

  constructor(
    private readonly cache: PictureCache,
    readonly grey: boolean,
    private readonly output: Output,
  ) {}

  card(card: TableCard): Image {
    return { ...this.use(this.cache.card(card), tableCardTitle(card)), card: true };
  }

  picture(name: string | null | undefined, alt: string): Image | null {
    const picture = name && this.cache.picture(name);
    return picture ? this.use(picture, alt) : null;
  }

  pieces(name: string, alt: string): Image[] {
    return this.cache.pieces(name).map((piece) => this.use(piece, alt));
  }

  /** A map's own picture, with nothing drawn on it. */
  async ground(plate: Plate): Promise<Image | null> {
    const bare = plate.ground ? [{ ...plate, shapes: [], cards: [], labels: [] }] : [];
    const picture = (await this.cache.plates(bare)).get(plate.anchor);
    return picture ? this.use(picture, plate.title) : null;
  }

  use(picture: Picture, alt: string): Image {
    const { shape, width } = picture;
    const file = this.output === 'pdf' ? picture.file.replace(/\.jpg$/, '.pdf') : picture.file;
    this.used.set(file, picture);
    return { file, alt, shape, width, card: false };
  }

  faces(dice: Die[]): Face[] {
    return dice.flatMap(({ colour, faces, setAside }) =>
      faces.map((value) => ({
        value,
        colour: this.grey ? (colour === 'stunt' ? '#777777' : '#000000') : DIE_COLOURS[colour],
        pips: colour !== 'decadence' && value >= 1 && value <= 6,
        aside: setAside,
        hollow: this.grey && colour === 'scarlet',
      })),
    );
  }

  files(): Promise<[name: string, bytes: Uint8Array][]> {
    return Promise.all(
      [...this.used].map(async ([name, { bytes, width, shape }]): Promise<[string, Uint8Array]> => {
        if (name.endsWith('.svg')) return [name, bytes];
        const jpeg = this.grey ? await inGrey(bytes) : bytes;
        return [
          name,
          this.output === 'pdf' ? jpegPage(jpeg, width, Math.round(width * shape), this.grey) : jpeg,
        ];
      }),
    );
  }
}

/** A printer charges for colour on any page that holds a picture with three channels. Ink spreads, so greys are lightened. */
function inGrey(jpeg: Uint8Array): Promise<Buffer> {
  return sharp(jpeg).linear(1.12, 8).toColourspace('b-w').jpeg(JPEG).toBuffer();
}

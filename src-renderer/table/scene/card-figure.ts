import { cardName } from '@shared/cards';
import { Container, Sprite, type Texture } from 'pixi.js';
import { CARD_RATIO, type Pose } from '../layout/geometry';
import type { CardPiece } from '../layout/pieces';
import { release } from './canvas';
import { bakeFace, HALO_SPREAD, MARGIN } from './card-art';
import type { CardTextures } from './card-textures';
import { loadPicture } from './picture';

/** Moving cards share a few sizes of back, each about 1.4 times the last. */
const roundedUp = (pixels: number): number => Math.round(2 ** (Math.ceil(Math.log2(pixels) * 2) / 2));

/** One card on the canvas. */
export class CardFigure {
  readonly node = new Container();
  private readonly shadow: Sprite;
  private readonly glow: Sprite;
  private readonly card = new Sprite({ anchor: 0.5 });
  private readonly veil: Sprite;
  private address: string | null = null;
  /** Null if it could not be loaded. Until that is known, a moving card shows its back. */
  private picture: ImageBitmap | null | undefined;
  private face: { texture: Texture; pixels: number; picture: ImageBitmap | null } | null = null;

  constructor(
    private readonly textures: CardTextures,
    private readonly onLoad: () => void,
  ) {
    this.shadow = new Sprite({ texture: textures.shadow, anchor: 0.5 });
    this.glow = new Sprite({ texture: textures.glow, anchor: 0.5 });
    this.veil = new Sprite({ texture: textures.veil, anchor: 0.5 });
    this.node.addChild(this.shadow, this.glow, this.card, this.veil);
  }

  get loading(): boolean {
    return this.address !== null && this.picture === undefined;
  }

  /** The old picture stays until the new one is ready. */
  load(address: string): void {
    if (address === this.address) return;
    this.address = address;
    void loadPicture(address).then((picture) => {
      if (this.address !== address) return picture?.close();
      this.picture?.close();
      this.picture = picture;
      this.onLoad();
    });
  }

  draw(piece: CardPiece, pose: Pose, still: boolean, density: number): void {
    const { shadow, glow, card, veil } = this;
    const width = pose.size * (1 + 0.16 * pose.lift);
    const square = still && pose.angle === 0;
    // A tilted card is resampled, which blurs it less if it has pixels to spare.
    const pixels = Math.max(8, Math.round(width * density * (square ? 1 : 1.4)));
    const up = pose.face > 0.5 && this.picture !== undefined && piece.shows;
    card.texture = up
      ? this.faceAt(pixels, still, cardName(up.id))
      : this.textures.back(still ? pixels : roundedUp(pixels));

    const turning = Math.sin(pose.face * Math.PI);
    const narrowed = Math.max(0.02, Math.abs(Math.cos(pose.face * Math.PI)));
    const { width: across, height: down } = card.texture;
    const scale = square ? 1 / density : width / (across - 2 * MARGIN);
    // Square to the screen, its pixels lie exactly on the screen's.
    const snap = (at: number, span: number): number =>
      square ? (Math.round(at * density - span / 2) + span / 2) / density : at;
    this.node.position.set(snap(pose.x, across), snap(pose.y, down));

    for (const sprite of [shadow, glow, card, veil]) {
      sprite.rotation = pose.angle + (up && up.orientation === 'night' ? Math.PI : 0);
      sprite.skew.y = turning * (up ? -0.22 : 0.22);
    }
    card.scale.set(scale * narrowed, scale);
    veil.setSize(width * narrowed * 1.025, width * (CARD_RATIO + 0.025));
    veil.alpha = Math.max(pose.dim * 0.58, turning * 0.3);
    for (const halo of [shadow, glow]) {
      halo.setSize(width * HALO_SPREAD * narrowed, width * (CARD_RATIO + HALO_SPREAD - 1));
    }
    shadow.position.set(width * (0.015 + 0.1 * pose.lift), width * (0.04 + 0.2 * pose.lift));
    shadow.alpha = piece.shows ? 0.62 - 0.24 * pose.lift : 0.2;
    glow.alpha = Math.max(pose.glow, piece.enchanted ? 1 : 0);
  }

  destroy(): void {
    this.address = null;
    this.picture?.close();
    this.node.destroy({ children: true });
    if (this.face) release(this.face.texture);
  }

  /** Exact at rest. On the move, any face will do that is not far too small. */
  private faceAt(pixels: number, still: boolean, name: string): Texture {
    const { face, picture = null } = this;
    const fits = face && (still ? face.pixels === pixels : face.pixels * 1.5 >= pixels);
    if (fits && face.picture === picture) return face.texture;
    this.face = { texture: bakeFace(pixels, picture, name), pixels, picture };
    this.card.texture = this.face.texture;
    if (face) release(face.texture);
    return this.face.texture;
  }
}

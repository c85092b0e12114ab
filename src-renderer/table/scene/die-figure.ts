import { Container, Sprite, type Texture } from 'pixi.js';
import type { Pose } from '../layout/geometry';
import type { DiePiece } from '../layout/pieces';
import { newPen, release, textureOf, type Pen } from './canvas';
import { paintDie } from './die-art';

/** A die needs this much more room to turn in than to lie in. */
const REACH = 1.15;

/** A soft round patch: a die's shadow, or the flash as it explodes. */
export function bakePatch(colour: string): Texture {
  const pen = newPen(96, 96);
  const fade = pen.createRadialGradient(48, 48, 18, 48, 48, 48);
  fade.addColorStop(0, `rgb(${colour})`);
  fade.addColorStop(0.55, `rgb(${colour} / 0.35)`);
  fade.addColorStop(1, `rgb(${colour} / 0)`);
  pen.fillStyle = fade;
  pen.fillRect(0, 0, 96, 96);
  return textureOf(pen);
}

/** One die on the canvas, repainted only while it turns. */
export class DieFigure {
  readonly node = new Container();
  private readonly shadow: Sprite;
  private readonly flash: Sprite;
  private readonly die = new Sprite({ anchor: 0.5 });
  private pen: Pen | null = null;
  private painted = '';

  constructor(shadow: Texture, flash: Texture) {
    this.shadow = new Sprite({ texture: shadow, anchor: 0.5 });
    this.flash = new Sprite({ texture: flash, anchor: 0.5 });
    this.node.addChild(this.shadow, this.flash, this.die);
  }

  draw(piece: DiePiece, pose: Pose, still: boolean, density: number): void {
    const span = pose.size * REACH;
    const four = piece.colour === 'decadence';
    const pixels = 2 * Math.ceil((span * density) / 2);
    const pen = this.pen && (!still || this.pen.canvas.width === pixels) ? this.pen : this.resize(pixels);
    const look = [
      piece.colour,
      piece.face,
      piece.sides,
      pose.tumble,
      pose.angle,
      pose.dim,
      pen.canvas.width,
    ].join();
    if (look !== this.painted) {
      paintDie(pen, piece, pose);
      this.die.texture.source.update();
      this.painted = look;
    }
    const snap = (at: number): number => (still ? Math.round(at * density) / density : at);
    this.node.position.set(snap(pose.x), snap(pose.y));
    this.die.setSize(still ? pixels / density : span * (1 + 0.3 * pose.lift));
    // A tetrahedron's middle is nearer its base than its point.
    this.die.y = snap(pose.size * ((four ? 0.09 : 0) - pose.lift * 0.7));
    this.shadow.setSize(span * (four ? 0.85 : 1.08));
    this.shadow.position.set(pose.size * (0.04 + 0.2 * pose.lift), pose.size * 0.1);
    this.shadow.alpha = 0.7 - 0.4 * pose.lift - 0.35 * pose.dim;
    this.flash.setSize(span * (1 + 0.8 * pose.glow));
    this.flash.alpha = pose.glow;
  }

  destroy(): void {
    const { texture } = this.die;
    this.node.destroy({ children: true });
    if (this.pen) release(texture);
  }

  private resize(pixels: number): Pen {
    const old = this.pen && this.die.texture;
    this.pen = newPen(pixels, pixels);
    this.die.texture = textureOf(this.pen);
    if (old) release(old);
    return this.pen;
  }
}

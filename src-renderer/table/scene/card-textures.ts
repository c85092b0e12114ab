import type { Texture } from 'pixi.js';
import { release } from './canvas';
import { bakeBack, bakeHalo, bakeVeil } from './card-art';

const MOST_BACKS = 12;

/** The textures that all cards share. */
export class CardTextures {
  readonly shadow = bakeHalo('#000', 13);
  readonly glow = bakeHalo('#c9a2ff', 18);
  readonly veil = bakeVeil();
  private readonly backs = new Map<number, Texture>();

  back(pixels: number): Texture {
    const texture = this.backs.get(pixels) ?? bakeBack(pixels);
    this.backs.delete(pixels);
    this.backs.set(pixels, texture);
    return texture;
  }

  /** Resizing the window bakes a back at every size on the way. Those in use are always the latest. */
  prune(): void {
    for (const [pixels, texture] of [...this.backs].slice(0, -MOST_BACKS)) {
      release(texture);
      this.backs.delete(pixels);
    }
  }

  destroy(): void {
    [this.shadow, this.glow, this.veil, ...this.backs.values()].forEach(release);
  }
}

import type { Cue } from '@shared/table';
import type { Pose } from './layout/geometry';
import type { Layout } from './layout/layout';
import type { Place } from './layout/pieces';
import { Animation, type Touch } from './motion/animation';
import type { SoundName } from './motion/track';
import { Scene, type Surface } from './scene/scene';
import { Sounds } from './sounds';

interface Settings extends Pick<Surface, 'density' | 'artOf'> {
  speed: number;
  volume: number;
}

/** Runs the animation on the scene, asking for frames only while something moves. */
export class Stage {
  busy = $state(false);
  /** Places whose words wait for a card or a die to land. */
  awaited = $state.raw<Place[]>([]);
  rose = $state.raw<Pose | null>(null);

  private readonly animation = new Animation();
  private readonly sounds = new Sounds();
  private scene: Scene | null = null;
  private shown: { layout: Layout; cues: Cue[]; settings: Settings } | null = null;
  private request = 0;
  private lastFrame: number | null = null;
  private drawn = false;
  private closed = false;

  async open(canvas: HTMLCanvasElement): Promise<void> {
    const scene = await Scene.open(canvas, () => this.redraw());
    if (this.closed) return scene.destroy();
    this.scene = scene;
    this.redraw();
  }

  show(layout: Layout, cues: Cue[], settings: Settings): void {
    const fresh = cues !== this.shown?.cues;
    if (fresh || layout !== this.shown?.layout) this.animation.show(layout, fresh ? cues : null);
    this.shown = { layout, cues, settings };
    // The page around the table is still finding its size, and there is nothing yet to move from.
    if (!this.drawn) this.animation.finish();
    // With no animation to keep time with, one sound stands for the event.
    if (settings.speed <= 0) this.play(this.animation.finish().slice(-1));
    this.redraw();
  }

  touch(touch: Touch | null): void {
    this.animation.touch(touch);
    if (this.shown?.settings.speed === 0) this.animation.finish();
    this.redraw();
  }

  finish(): void {
    if (!this.animation.moving) return;
    this.animation.finish();
    this.redraw();
  }

  close(): void {
    this.closed = true;
    cancelAnimationFrame(this.request);
    this.scene?.destroy();
    this.sounds.close();
  }

  private play(names: SoundName[]): void {
    for (const name of names) this.sounds.play(name, this.shown?.settings.volume ?? 0);
  }

  private redraw(): void {
    if (this.closed) return;
    this.publish();
    this.request ||= requestAnimationFrame((now) => this.frame(now));
  }

  private publish(): void {
    const { busy, awaited } = this.animation;
    this.busy = busy;
    if (awaited.join() !== this.awaited.join()) this.awaited = awaited;
  }

  private frame(now: number): void {
    this.request = 0;
    if (!this.shown) return;
    const { layout, settings } = this.shown;
    this.play(this.animation.advance((now - (this.lastFrame ?? now - 16)) * settings.speed));
    const pieces = this.animation.frame();
    this.rose = pieces.find(({ piece }) => piece.kind === 'rose')?.pose ?? null;
    this.scene?.draw(pieces, { ...layout.room, ...settings });
    this.drawn = this.scene !== null;
    this.lastFrame = this.animation.moving ? now : null;
    if (this.animation.moving) this.redraw();
    else this.publish();
  }
}

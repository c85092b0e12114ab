// Despite its name, this removes PixiJS's use of eval, which the content security policy forbids.
import 'pixi.js/unsafe-eval';
import type { CardId } from '@shared/cards';
import { CanvasRenderer, Container, isWebGLSupported, Ticker, WebGLRenderer, type Renderer } from 'pixi.js';
import type { CardPiece, DiePiece } from '../layout/pieces';
import type { PosedPiece } from '../motion/animation';
import { release } from './canvas';
import { CardFigure } from './card-figure';
import { CardTextures } from './card-textures';
import { bakePatch, DieFigure } from './die-figure';

export interface Surface {
  width: number;
  height: number;
  /** Screen pixels in a CSS pixel. */
  density: number;
  artOf: (id: CardId) => string;
}

/** Anything in the air is above everything on the felt. */
const AIRBORNE = 1000;

/** Draws the cards and dice that it is given, when it is told to. */
export class Scene {
  private readonly root = new Container({ sortableChildren: true });
  private readonly textures = new CardTextures();
  private readonly patches = [bakePatch('0 0 0'), bakePatch('255 214 130')] as const;
  private readonly cards = new Map<string, CardFigure>();
  private readonly dice = new Map<string, DieFigure>();
  private fitted = '';

  /** `onStale` is called when the picture needs drawing again though nothing has moved. */
  static async open(canvas: HTMLCanvasElement, onStale: () => void): Promise<Scene> {
    // PixiJS would run its housekeeping on every frame for ever. It runs when we draw instead.
    Ticker.system.autoStart = false;
    // `autoDetectRenderer` would fetch each renderer's code only now, with the table already on screen.
    const renderer = isWebGLSupported() ? new WebGLRenderer() : new CanvasRenderer();
    await renderer.init({ canvas, backgroundAlpha: 0, skipExtensionImports: true });
    Ticker.system.stop();
    canvas.addEventListener('webglcontextrestored', onStale);
    canvas.addEventListener('contextrestored', onStale);
    canvas.dataset.renderer = renderer.name;
    return new Scene(renderer, onStale);
  }

  private constructor(
    private readonly renderer: Renderer,
    private readonly onStale: () => void,
  ) {}

  draw(pieces: PosedPiece[], { width, height, density, artOf }: Surface): void {
    const fit = [width, height, density].join();
    if (fit !== this.fitted) this.renderer.resize(width, height, density);
    this.fitted = fit;

    const seen = new Set<CardFigure | DieFigure>();
    for (const { piece, pose, still } of pieces) {
      if (piece.kind === 'rose') continue;
      const figure = piece.kind === 'card' ? this.cardFor(piece, artOf) : this.dieFor(piece);
      seen.add(figure);
      // A card that lies face up would otherwise flash its back until its picture came.
      figure.node.visible =
        pose.alpha > 0 && !(still && pose.face > 0.5 && figure instanceof CardFigure && figure.loading);
      if (!figure.node.visible) continue;
      figure.node.alpha = pose.alpha;
      figure.node.zIndex = piece.layer + (pose.lift > 0.02 ? AIRBORNE : 0);
      if (piece.kind === 'card' && figure instanceof CardFigure) figure.draw(piece, pose, still, density);
      if (piece.kind === 'die' && figure instanceof DieFigure) figure.draw(piece, pose, still, density);
    }
    this.keepOnly(seen);
    this.renderer.render(this.root);
    this.textures.prune();
    Ticker.system.update();
  }

  destroy(): void {
    this.keepOnly(new Set());
    this.textures.destroy();
    this.patches.forEach(release);
    this.root.destroy();
    this.renderer.destroy();
  }

  private cardFor({ id, shows }: CardPiece, artOf: Surface['artOf']): CardFigure {
    const key = `${id} ${shows?.id}`;
    const figure = this.cards.get(key) ?? new CardFigure(this.textures, this.onStale);
    if (!this.cards.has(key)) this.root.addChild(figure.node);
    this.cards.set(key, figure);
    if (shows) figure.load(artOf(shows.id));
    return figure;
  }

  private dieFor({ id }: DiePiece): DieFigure {
    const figure = this.dice.get(id) ?? new DieFigure(...this.patches);
    if (!this.dice.has(id)) this.root.addChild(figure.node);
    this.dice.set(id, figure);
    return figure;
  }

  private keepOnly(seen: Set<CardFigure | DieFigure>): void {
    for (const figures of [this.cards, this.dice]) {
      for (const [key, figure] of figures) {
        if (seen.has(figure)) continue;
        figure.destroy();
        figures.delete(key);
      }
    }
  }
}

import { select, type Selection } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import type { Point } from '@shared/maps/grid';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Pans and zooms a surface. Until the player does either, it keeps what it is told to `frame` in sight. */
export class Camera {
  transform: ZoomTransform = $state.raw(zoomIdentity);
  width = $state(0);
  height = $state(0);
  private steered = false;
  private framed: { box: Box; margin: Box; most: number } | null = null;
  private surface: Selection<HTMLElement, unknown, null, undefined> | null = null;
  private readonly zoom = zoom<HTMLElement, unknown>();

  /** `pans` says whether a drag that begins with this event moves the surface. The wheel and its button always do. */
  constructor(scales: [least: number, most: number], pans: (event: Event) => boolean) {
    this.zoom
      .scaleExtent(scales)
      .clickDistance(4)
      .filter(
        (event: MouseEvent) => event.type === 'wheel' || event.button === 1 || (!event.button && pans(event)),
      )
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.transform = transform;
        this.steered ||= !!sourceEvent;
      });
  }

  readonly attach = (element: HTMLElement): (() => void) => {
    this.surface = select(element).call(this.zoom).on('dblclick.zoom', null);
    const sizes = new ResizeObserver(() => {
      [this.width, this.height] = [element.clientWidth, element.clientHeight];
      if (!this.steered) this.showAll();
    });
    sizes.observe(element);
    return () => sizes.disconnect();
  };

  /** The part of the surface that is in the window. */
  get sight(): Box {
    const [left, top] = this.transform.invert([0, 0]);
    const [right, bottom] = this.transform.invert([this.width, this.height]);
    return { left, top, right, bottom };
  }

  pointAt({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = this.surface?.node()?.getBoundingClientRect() ?? {};
    const [x, y] = this.transform.invert([clientX - left, clientY - top]);
    return { x, y };
  }

  onScreen({ x, y }: Point): Point {
    return { x: this.transform.applyX(x), y: this.transform.applyY(y) };
  }

  /** `margin` is in pixels, and `most` is the largest scale to frame it at. */
  frame(box: Box, margin: Box, most = Infinity): void {
    this.framed = { box, margin, most };
    if (!this.steered) this.showAll();
  }

  showAll(): void {
    this.steered = false;
    if (!this.framed || !this.surface || !this.width) return;
    const { box, margin, most } = this.framed;
    const [width, height] = [
      this.width - margin.left - margin.right,
      this.height - margin.top - margin.bottom,
    ];
    const fitting = Math.min(most, width / (box.right - box.left), height / (box.bottom - box.top));
    const whole = zoomIdentity
      .translate(margin.left + width / 2, margin.top + height / 2)
      .scale(Math.max(this.zoom.scaleExtent()[0], fitting))
      .translate(-(box.left + box.right) / 2, -(box.top + box.bottom) / 2);
    this.zoom.transform(this.surface, whole);
  }

  /** It stays as it is, whatever it is told to frame. */
  hold(): void {
    this.steered = true;
  }

  zoomBy(factor: number, about?: Point): void {
    this.hold();
    if (this.surface)
      this.zoom.scaleBy(this.surface, factor, about && this.transform.apply([about.x, about.y]));
  }

  /** Brings a point to the middle if it is out of sight, or nearly. */
  follow(point: Point): void {
    const { x, y } = this.onScreen(point);
    if (!this.surface || (x > 8 && y > 8 && x < this.width - 8 && y < this.height - 8)) return;
    this.hold();
    this.zoom.translateTo(this.surface, point.x, point.y);
  }
}

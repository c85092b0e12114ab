import { BLOCK, CELL, cellsOf, cornerOf, countOf } from '@shared/maps/grid';
import type { MapView } from '@shared/maps/views';
import { invoke } from '../../campaign/ipc';
import { penFor } from '../../ui/shrink-picture';
import type { Box } from '../view/camera.svelte';

/** Four bytes each. The blocks that were looked at longest ago are let go past this. */
const MOST_PIXELS = 48_000_000;

interface Block {
  /** The fog that it was fetched under. */
  fog: string;
  image?: OffscreenCanvas;
}

/** The parts of one map's picture that this window has been given. They are in no cache, and go when it does. */
export class PictureBlocks {
  problem: string | null = $state(null);
  /** How many blocks are on their way. */
  waiting = $state(0);
  private pending = 0;
  private shown: string[] = [];
  private arrived = $state(0);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is filled while drawing, and `arrived` tells of changes.
  private readonly blocks = new Map<string, Block>();

  constructor(private readonly campaign: string) {}

  /** What to draw for the part of the map that is in sight, at `scale` device pixels to a unit. */
  inSight(map: MapView, sight: Box, scale: number): { image: OffscreenCanvas; x: number; y: number }[] {
    void this.arrived;
    this.shown = [];
    const sharp = map.levels.findIndex((pixels) => pixels >= scale * CELL);
    const wanted = sharp < 0 ? map.levels.length - 1 : sharp;
    return Array.from({ length: countOf(map, BLOCK) }).flatMap((_, block) => {
      const { x, y } = cornerOf(map, block, BLOCK);
      const side = BLOCK * CELL;
      if (x > sight.right || y > sight.bottom || x + side < sight.left || y + side < sight.top) return [];
      const coarse = this.fetched(map, 0, block);
      const image = (coarse && this.fetched(map, wanted, block)) ?? coarse;
      return image ? { image, x, y } : [];
    });
  }

  private fetched(map: MapView, level: number, index: number): OffscreenCanvas | undefined {
    const key = `${level}/${index}`;
    const fog = map.seesThrough
      ? ''
      : cellsOf(map, index, BLOCK)
          .map((cell) => map.fog[cell])
          .join('');
    const held = this.blocks.get(key);
    const block = held?.fog === fog ? held : { fog, image: held?.image };
    this.shown.push(key);
    this.blocks.delete(key);
    this.blocks.set(key, block);
    if (block !== held) queueMicrotask(() => void this.fill(block, map, level, index));
    return block.image;
  }

  private async fill(block: Block, map: MapView, level: number, index: number): Promise<void> {
    this.waiting = ++this.pending;
    const reply = await invoke('map:tiles', { campaign: this.campaign, map: map.id, level, block: index });
    if (reply.ok) {
      const scale = (map.levels[level] as number) / CELL;
      const corner = cornerOf(map, index, BLOCK);
      const pen = penFor(Math.round(BLOCK * CELL * scale), Math.round(BLOCK * CELL * scale));
      const drawn = reply.value.map(async ({ cell, bytes }) => {
        const tile = await createImageBitmap(new Blob([bytes]));
        const { x, y } = cornerOf(map, cell);
        pen.drawImage(tile, Math.round((x - corner.x) * scale), Math.round((y - corner.y) * scale));
        tile.close();
      });
      await Promise.allSettled(drawn);
      block.image = pen.canvas;
      this.letGo();
      this.arrived++;
    } else if (reply.refusal.code === 'damaged') this.problem = reply.refusal.message;
    this.waiting = --this.pending;
  }

  private letGo(): void {
    let pixels = 0;
    for (const [key, { image }] of [...this.blocks].reverse()) {
      pixels += image ? image.width * image.height : 0;
      // Were one that is in sight let go, it would be fetched again for ever.
      if (pixels > MOST_PIXELS && !this.shown.includes(key)) this.blocks.delete(key);
    }
  }
}

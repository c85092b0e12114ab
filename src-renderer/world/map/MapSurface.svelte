<script lang="ts">
  import { untrack } from 'svelte';
  import type { Outline } from '@shared/journal';
  import type { MapCommand } from '@shared/maps/commands';
  import { isCovered, squareAt, within, type Point } from '@shared/maps/grid';
  import type { MapSummary, MapView, PinView } from '@shared/maps/views';
  import { useCampaign } from '../../campaign/context';
  import { preferences } from '../../local/preferences.svelte';
  import { Camera } from '../view/camera.svelte';
  import { ARROWS } from '../view/movable';
  import ZoomButtons from '../view/ZoomButtons.svelte';
  import MapPin from './MapPin.svelte';
  import { Painter } from './painter';
  import { PictureBlocks } from './picture-blocks.svelte';
  import Squares from './Squares.svelte';
  import type { Tools } from './tools.svelte';
  import Trail from './Trail.svelte';

  interface Props {
    /** Always the same map: another needs a surface of its own. */
    map: MapView;
    maps: MapSummary[];
    outline: Outline;
    tools: Tools;
    locked: boolean;
    squares: boolean;
    chosen: string | null;
    send: (command: MapCommand) => Promise<boolean>;
    onpin: (at: Point) => void;
    onchoose: (pin: PinView) => void;
    onenter: (map: string) => void;
  }

  const { map, maps, outline, tools, locked, squares, chosen, send, onpin, onchoose, onenter }: Props =
    $props();
  const help = $props.id();

  /** In pixels: how near to a pin a click is on it, and how far an arrow moves the cursor, alone and with Shift. */
  const [SNAP, STEP, FINE_STEP] = [20, 16, 4];

  const camera = new Camera(
    [0.02, 4],
    ({ target }) => !tools.drags && !(target as Element).closest('button'),
  );
  const blocks = new PictureBlocks(useCampaign().id);
  const painter = new Painter(blocks);
  const { width, height } = untrack(() => map);
  camera.frame({ left: 0, top: 0, right: width, bottom: height }, { left: 14, top: 8, right: 14, bottom: 8 });

  let canvas: HTMLCanvasElement;
  let cursor: Point = $state.raw({ x: width / 2, y: height / 2 });
  let byKeys = $state(false);
  let said = $state('');

  $effect(() => painter.paint(canvas, camera, map, tools.gestures));

  const scale = $derived(camera.transform.k);
  const corner = $derived(camera.onScreen({ x: 0, y: 0 }));
  const inSight = $derived.by(() => {
    const { left, top, right, bottom } = camera.sight;
    const slack = 200 / scale;
    return map.pins.filter(
      ({ x, y }) => x > left - slack && x < right + slack && y > top - slack && y < bottom + slack,
    );
  });
  const crowded = $derived.by(() => {
    const named: PinView[] = [];
    // Names grow with the text, and the map does not.
    const room = (scale * 100) / preferences.textScale;
    const collides = (a: PinView, b: PinView): boolean =>
      Math.abs(a.y - b.y) * room < 18 &&
      Math.abs(a.x - b.x) * room < (a.name.length + b.name.length) * 4 + 14;
    for (const pin of map.pins)
      if (!pin.lettering && !named.some((each) => collides(pin, each))) named.push(pin);
    return new Set(map.pins.filter((pin) => !pin.lettering && !named.includes(pin)).map(({ id }) => id));
  });

  function pinNear({ x, y }: Point): PinView | undefined {
    // Its head stands above its point.
    const near = (pin: PinView): boolean =>
      Math.abs(pin.x - x) * scale < SNAP && Math.abs((pin.y - y) * scale - SNAP) < SNAP * 1.6;
    return map.pins.find((pin) => !pin.lettering && near(pin));
  }

  function place(point: Point): void {
    const { x, y } = within(map, tools.tool === 'party' ? (pinNear(point) ?? point) : point);
    if (tools.tool === 'pin') onpin({ x, y });
    if (tools.tool === 'party') void send({ type: 'move-party', map: map.id, x, y });
  }

  const isOnMap = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x <= width && y <= height;

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    byKeys = false;
    if (event.button !== 0 || !tools.drags || !isOnMap(camera.pointAt(event))) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    tools.begin(map, camera.pointAt(event), scale);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) moveCursor(arrow, (event.shiftKey ? FINE_STEP : STEP) / scale);
    else if (event.key === 'Enter' || event.key === ' ') press();
    else if (event.key === '+' || event.key === '=') camera.zoomBy(1.5, cursor);
    else if (event.key === '-') camera.zoomBy(1 / 1.5, cursor);
    else if (event.key === 'Escape' && tools.down) tools.cancel();
    else if (event.key === 'Escape' && tools.tool !== 'move') tools.tool = 'move';
    else return;
    byKeys ||= event.key !== 'Escape';
    event.preventDefault();
  }

  function moveCursor(way: Point, step: number): void {
    cursor = within(map, { x: cursor.x + way.x * step, y: cursor.y + way.y * step });
    camera.follow(cursor);
    tools.extend(map, cursor, scale);
    said = [squareAt(map, cursor), pinNear(cursor)?.name, isCovered(map, map.fog, cursor) && 'under fog']
      .filter(Boolean)
      .join(', ');
  }

  function press(): void {
    const pin = pinNear(cursor);
    if (tools.down) void tools.finish(map);
    else if (tools.drags) {
      tools.begin(map, cursor, scale);
      said = 'Begun. Move with the arrows, then press Enter again.';
    } else if (tools.tool !== 'move') place(cursor);
    else if (pin) onchoose(pin);
  }
</script>

<div class="frame">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class={['surface', tools.tool]}
    role="application"
    aria-label="Map of {map.name}"
    aria-describedby={help}
    aria-busy={blocks.waiting > 0}
    tabindex="0"
    {@attach camera.attach}
    {onpointerdown}
    onpointermove={(event) => !byKeys && tools.extend(map, camera.pointAt(event), scale)}
    onpointerup={() => tools.finish(map)}
    onpointercancel={() => tools.cancel()}
    onclick={(event) => isOnMap(camera.pointAt(event)) && place(camera.pointAt(event))}
    onblur={() => ((byKeys = false), tools.finish(map))}
    {onkeydown}
  >
    <div
      class="shadow"
      style:translate="{corner.x}px {corner.y}px"
      style:width="{width * scale}px"
      style:height="{height * scale}px"
    ></div>
    <canvas bind:this={canvas}></canvas>
    {#if squares || byKeys}<Squares size={map} {camera} />{/if}
    <Trail trail={map.trail} {outline} {camera} />
    <div inert={tools.tool !== 'move'}>
      {#each inSight as pin (pin.id)}
        <MapPin
          {pin}
          {map}
          {camera}
          inner={maps.filter(({ inside }) => inside?.pin === pin.id)}
          chosen={pin.id === chosen}
          crowded={crowded.has(pin.id)}
          onmove={locked ? undefined : (to) => send({ type: 'change-pin', map: map.id, pin: pin.id, to })}
          onchoose={() => onchoose(pin)}
          {onenter}
        />
      {/each}
    </div>
    {#if byKeys}
      {const { x, y } = $derived(camera.onScreen(cursor))}
      <div class={['cursor', { down: tools.down }]} style:translate="{x}px {y}px"></div>
    {/if}
  </div>
  <ZoomButtons {camera} />
  {#if blocks.problem}<p class="problem tile" role="alert">{blocks.problem}</p>{/if}
  <p id={help} hidden>
    The arrows move a cursor, and Enter uses the chosen tool there. Plus and minus zoom. The arrows also move
    a pin that has the focus.
  </p>
  <p class="unseen" aria-live="polite">{said}</p>
</div>

<style>
  .frame {
    position: relative;
    min-width: 0;
    min-height: 12rem;
  }
  .surface {
    position: absolute;
    inset: 0;
    overflow: clip;
    outline-offset: -2px;
    cursor: crosshair;
    touch-action: none;
    user-select: none;
    isolation: isolate;
  }
  .move {
    cursor: grab;
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .shadow {
    position: absolute;
    box-shadow: 0 3px 14px #0009;
  }
  .cursor {
    position: absolute;
    top: -9px;
    left: -9px;
    z-index: 2;
    width: 18px;
    height: 18px;
    border: 2px solid #12141d;
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--gold);
    pointer-events: none;
  }
  .down {
    background: #12141d;
  }
  .problem {
    position: absolute;
    inset: 1rem 1rem auto;
  }
</style>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { layOut } from './layout/layout';
  import type { Place } from './layout/pieces';
  import { GLIDE_TIME, TOUCH_TIME, type Touch } from './motion/animation';
  import { WHAMMY_TIME } from './motion/roll';
  import type { TableProps } from './props';
  import { Stage } from './stage.svelte';
  import CentreOverlay from './overlay/CentreOverlay.svelte';
  import HandOverlay from './overlay/HandOverlay.svelte';
  import Pile from './overlay/Pile.svelte';
  import Rose from './overlay/Rose.svelte';
  import './overlay/overlay.css';

  const { view, cues, hand, invitation, inset, speed, volume, artOf, ...on }: TableProps = $props();

  const stage = new Stage();
  let felt: HTMLElement;
  let canvas: HTMLCanvasElement;
  let width = $state(0);
  let height = $state(0);
  let tenRems = $state(160);
  let touch = $state.raw<Touch | null>(null);
  let touchedPlace: Place | undefined;

  const layout = $derived(
    width > 0 && height > 0 ? layOut(view, hand, { width, height, inset, rem: tenRems / 10 }) : null,
  );
  const lasting = (time: number): string => `${speed > 0 ? time / speed : 0}ms`;

  const placeOf = (card: Touch | null): Place | undefined =>
    layout?.pieces.find(({ id }) => id === card?.id)?.place;

  onMount(() => {
    void stage.open(canvas);
    return () => stage.close();
  });

  $effect(() => {
    if (!layout) return;
    // Asked for here, so that the table is redrawn when a change of deck changes the answers.
    for (const piece of layout.pieces) if (piece.kind === 'card' && piece.shows) artOf(piece.shows.id);
    const shown = [layout, cues, { speed, volume, artOf, density: devicePixelRatio.current ?? 1 }] as const;
    untrack(() => {
      stage.show(...shown);
      // A button that is taken from under the pointer never says that it was left.
      if (touch && placeOf(touch) !== touchedPlace) onTouch(null);
    });
  });

  function onTouch(next: Touch | null): void {
    // Removing a focused button blurs it in the middle of an update, when state must not change.
    queueMicrotask(() => {
      touch = next;
      touchedPlace = placeOf(next);
      stage.touch(next);
    });
  }

  function skip(): void {
    if (!stage.busy) return;
    stage.finish();
    requestAnimationFrame(() => felt?.getAnimations({ subtree: true }).forEach((each) => each.finish()));
  }
</script>

<svelte:window onkeydowncapture={skip} onpointerdowncapture={skip} />

<section
  class="felt"
  aria-label="Table"
  aria-busy={stage.busy}
  style:font-size={layout && `${layout.em}px`}
  style:--glide="{lasting(GLIDE_TIME)} cubic-bezier(0.33, 1, 0.68, 1)"
  style:--touch="{lasting(TOUCH_TIME)} cubic-bezier(0.33, 1, 0.68, 1)"
  style:--whammy={lasting(WHAMMY_TIME)}
  bind:this={felt}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div class="rule" bind:clientWidth={tenRems}></div>
  {#if stage.rose}<Rose pose={stage.rose} beneath={view.centre.kind} />{/if}
  <canvas bind:this={canvas} style:width="{width}px" style:height="{height}px" aria-hidden="true"></canvas>
  {#if layout}
    {const { view } = $derived(layout)}
    <Pile spot={layout.deck} name="Deck" count={view.deck} action="Draw one" onclick={on.onDeck} />
    <Pile spot={layout.discards} name="Discards" count={view.discards.length} onclick={on.onDiscards} />
    <CentreOverlay
      {layout}
      {invitation}
      {onTouch}
      awaited={stage.awaited}
      onInspect={on.onInspect}
      onAddCard={on.onAddCard}
    />
    {#if layout.hand}
      <HandOverlay
        spot={layout.hand}
        target={layout.area}
        waiting={stage.awaited.includes('hand')}
        {touch}
        {onTouch}
        onInspect={on.onInspect}
        onPlay={on.onPlay}
      />
    {/if}
  {/if}
</section>

<style>
  /* Words are brighter on the felt than on the ink. */
  .felt {
    --text: #f1ecdf;
    --quiet: #c4c6cf;
    --good: #b5e09c;
    --bad: #f7ab9c;

    position: relative;
    isolation: isolate;
    width: 100%;
    height: 100%;
    overflow: clip;
    font-family: var(--control-font);
    color: var(--text);
    background:
      url('./felt-grain.png'),
      radial-gradient(ellipse 55% 45% at 50% 36%, #ffd98a14, transparent),
      radial-gradient(ellipse 78% 76% at 50% 42%, var(--felt), #173537 55%, #0e1b21) #0e1b21;
    user-select: none;
  }

  canvas,
  .rule {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: none;
  }

  .rule {
    width: 10rem;
  }
</style>

<script lang="ts">
  interface Props {
    label: string;
    /** Which edge of its parent it lies on. */
    edge: 'left' | 'right';
    /** All in rem. */
    width: number;
    least: number;
    most: number;
    onresize: (width: number) => void;
  }

  const { label, edge, width, least, most, onresize }: Props = $props();

  function resize(to: number): void {
    onresize(Math.min(most, Math.max(least, Math.round(to * 4) / 4)));
  }

  function drag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const box = event.currentTarget.parentElement?.getBoundingClientRect();
    if (!box || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const pixels = edge === 'right' ? event.clientX - box.left : box.right - event.clientX;
    resize(pixels / parseFloat(getComputedStyle(document.documentElement).fontSize));
  }

  function nudge(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) resize(width + (edge === 'right' ? step : -step));
  }
</script>

<div
  class={edge}
  role="slider"
  tabindex="0"
  aria-label={label}
  aria-valuenow={width}
  aria-valuemin={least}
  aria-valuemax={most}
  onpointerdown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
  onpointermove={drag}
  onkeydown={nudge}
></div>

<style>
  div {
    position: absolute;
    inset-block: 0;
    z-index: 2;
    width: 6px;
    outline: none;
    cursor: col-resize;
    user-select: none;
  }
  .left {
    left: -3px;
  }
  .right {
    right: -3px;
  }
  div:hover,
  div:focus-visible {
    background: var(--gold);
  }
</style>

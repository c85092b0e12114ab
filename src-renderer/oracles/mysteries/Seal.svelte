<script lang="ts">
  /** A wax seal, `size` rem across. It is decoration: words beside it say the same. */
  const { size, broken = false }: { size: number; broken?: boolean } = $props();

  const WAX = Array.from({ length: 72 }, (_, step) => {
    const angle = (step / 36) * Math.PI;
    const radius = 21.5 + 0.9 * Math.sin(7 * angle) + 0.6 * Math.sin(3 * angle + 1);
    return `${radius * Math.cos(angle)},${radius * Math.sin(angle)}`;
  }).join(' ');
  const CRACK = '54% 0, 46% 30%, 56% 52%, 45% 74%, 50% 100%';
</script>

<span style:width="{size}rem" class={{ broken }} aria-hidden="true">
  {#each broken ? [`0 0, ${CRACK}, 0 100%`, `100% 0, ${CRACK}, 100% 100%`] : [''] as half (half)}
    <svg viewBox="-24 -24 48 48" style:clip-path={half && `polygon(${half})`}>
      <polygon points={WAX} fill="#9c2b22" />
      <circle r="16" fill="#84211a" stroke="#c4574a" stroke-width="0.8" />
      <g fill="none" stroke="#e9b98a" stroke-width="0.9">
        <circle r="11" /><circle r="3" />
        <path
          d="M0-13.5V-3M0 3v10.5M-13.5 0H-3M3 0h10.5M-7.8-7.8l5.7 5.7M2.1 2.1l5.7 5.7M7.8-7.8 2.1-2.1M-2.1 2.1-7.8 7.8"
        />
      </g>
    </svg>
  {/each}
</span>

<style>
  span {
    display: grid;
    flex: none;
    filter: drop-shadow(0 2px 3px #0006);
  }
  svg {
    grid-area: 1 / 1;
  }
  .broken svg:first-child {
    rotate: -9deg;
    translate: -7% 0;
  }
  .broken svg:last-child {
    rotate: 7deg;
    translate: 7% 3%;
  }
</style>

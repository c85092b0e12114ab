<script lang="ts">
  import type { Centre } from '@shared/table';
  import type { Pose } from '../layout/geometry';

  const { pose, beneath }: { pose: Pose; beneath: Centre['kind'] } = $props();

  const TICKS = Array.from({ length: 72 }, (_, tick) => {
    const [sin, cos] = [Math.sin((tick * Math.PI) / 36), Math.cos((tick * Math.PI) / 36)];
    const inner = tick % 3 ? 96.5 : 94;
    return `M${sin * 99} ${cos * 99}L${sin * inner} ${cos * inner}`;
  }).join('');

  const size = $derived(pose.size);
  const transform = $derived(
    `translate(${pose.x - size / 2}px, ${pose.y - size / 2}px) rotate(${pose.angle}rad)`,
  );
</script>

<svg
  class={beneath}
  viewBox="-100 -100 200 200"
  width={size}
  height={size}
  style:transform
  style:opacity={pose.alpha}
  aria-hidden="true"
>
  <circle r="99" opacity="0.7" />
  <circle r="94" opacity="0.4" />
  <path d={TICKS} opacity="0.55" />
  <g class="star">
    <circle r="62" opacity="0.16" />
    {#each [0, 45, 90, 135, 180, 225, 270, 315] as bearing (bearing)}
      {const tip = $derived(bearing % 90 ? -94 : -78)}
      <g transform="rotate({bearing})">
        <path d="M-6.5 -16.8 0 {tip} 6.5 -16.8M0 -18V{tip}" opacity="0.3" />
        <path class="solid" d="M0 -18V{tip}L6.5 -16.8Z" opacity="0.1" />
      </g>
    {/each}
    <circle r="18" opacity="0.5" />
  </g>
  {#each [45, 135, 225, 315] as bearing (bearing)}
    <path
      class="solid star point"
      d="M0 -100 2 -96 0 -90-2 -96Z"
      transform="rotate({bearing})"
      opacity="0.85"
    />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    top: 0;
    left: 0;
    overflow: visible;
    fill: none;
    stroke: var(--gold);
  }

  circle,
  path {
    vector-effect: non-scaling-stroke;
  }

  .solid {
    fill: var(--gold);
    stroke: none;
  }

  .star {
    transition: opacity var(--glide);
  }

  .empty .star:not(.point) {
    opacity: 0.28;
  }

  /* Words lie across the top, the middle and the bottom, so only the sides are left. */
  svg:not(.compass, .empty) {
    mask-image: linear-gradient(transparent 6%, #000 35% 60%, transparent 88%);
  }

  svg:not(.compass, .empty) .star {
    opacity: 0;
  }
</style>

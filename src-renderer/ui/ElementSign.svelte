<script lang="ts">
  import type { Element } from '@shared/cards';
  import { ELEMENT_SIGNS } from '@shared/element-signs';

  const { element }: { element: Element } = $props();
</script>

<svg viewBox="0 0 16 16" aria-hidden="true" style:color="var(--{element})">
  <path d={ELEMENT_SIGNS[element]} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.1em;
    height: 1.1em;
    vertical-align: -0.15em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
</style>

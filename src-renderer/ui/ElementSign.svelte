<script lang="ts">
  import type { Element } from '@shared/cards';

  const { element }: { element: Element } = $props();

  const RISING = 'M8 2.2 14.2 13.2H1.8Z';
  const FALLING = 'M8 13.8 1.8 2.8h12.4Z';
  const SIGNS: Record<Element, string> = {
    fire: RISING,
    earth: `${FALLING}M2 9h12`,
    water: FALLING,
    air: `${RISING}M2 7h12`,
  };
</script>

<svg viewBox="0 0 16 16" aria-hidden="true" style:color="var(--{element})"><path d={SIGNS[element]} /></svg>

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

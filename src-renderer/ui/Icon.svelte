<script lang="ts" module>
  const PATHS = {
    back: 'M10 3 5 8l5 5',
    down: 'm4 6.5 4 4 4-4',
    more: 'M3 8h.5M7.75 8h.5M12.5 8h.5',
    plus: 'M8 3v10M3 8h10',
    pen: 'm3 13 .7-3L11 2.7 13.3 5 6 12.3ZM9.5 4.2l2.3 2.3',
    bin: 'M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9',
  };
</script>

<script lang="ts">
  const { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 16 16" aria-hidden="true" stroke-width={name === 'more' ? 2 : 1.4}>
  <path d={PATHS[name]} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>

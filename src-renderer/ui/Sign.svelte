<script lang="ts">
  /** A line drawing in a square of 16, set in a line of text. */
  const { path, colour }: { path: string; colour: string } = $props();
</script>

<svg viewBox="0 0 16 16" aria-hidden="true" style:color={colour}><path d={path} /></svg>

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

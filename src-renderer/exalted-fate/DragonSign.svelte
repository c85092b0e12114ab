<script lang="ts">
  import type { DragonElement } from '@shared/exalted-fate/terms';
  import ElementSign from '../ui/ElementSign.svelte';

  const { element }: { element: DragonElement } = $props();
</script>

{#if element === 'wood'}
  <!-- Alchemy has no sign for Wood, so it is a tree in the manner of the others. -->
  <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M8 1.8 13 10.5H3ZM8 6.5v8" /></svg>
{:else}
  <ElementSign {element} />
{/if}

<style>
  svg {
    flex: none;
    width: 1.1em;
    height: 1.1em;
    vertical-align: -0.15em;
    fill: none;
    stroke: var(--good);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
</style>

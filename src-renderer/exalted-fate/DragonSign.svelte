<script lang="ts">
  import type { DragonElement } from '@shared/exalted-fate/terms';
  import ElementSign from '../ui/ElementSign.svelte';
  import Sign from '../ui/Sign.svelte';

  const { element }: { element: DragonElement } = $props();
</script>

{#if element === 'wood'}
  <!-- Alchemy has no sign for Wood, so it is a tree in the manner of the others. -->
  <Sign path="M8 1.8 13 10.5H3ZM8 6.5v8" colour="var(--good)" />
{:else}
  <ElementSign {element} />
{/if}

<script lang="ts">
  import type { Sheet } from '@shared/exalted-fate/sheet';
  import { ELEMENT_TERMS, SCHOOL_TERMS } from '@shared/exalted-fate/terms';
  import DragonSign from './DragonSign.svelte';

  const { sheet, more }: { sheet: Sheet; more?: string } = $props();
  const { element, school } = $derived(sheet);
  const words = $derived(
    [element && ELEMENT_TERMS[element].name, school && SCHOOL_TERMS[school].name, more].filter(Boolean),
  );
</script>

{#if words.length > 0}
  <p class="hint">
    {#if element}<DragonSign {element} />{/if}
    {words.join(' · ')}
  </p>
{/if}

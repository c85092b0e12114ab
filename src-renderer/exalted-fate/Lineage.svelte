<script lang="ts">
  import { lineageOf, type Sheet } from '@shared/exalted-fate/sheet';
  import DragonSign from './DragonSign.svelte';

  const { sheet, age }: { sheet: Sheet; age?: Sheet['age'] } = $props();
  const lineage = $derived(lineageOf(sheet, age));
</script>

{#if lineage}
  <p class="hint">
    {#if sheet.element}<DragonSign element={sheet.element} />{/if}
    {lineage}
  </p>
{/if}

<script lang="ts" module>
  export const TROOPS = 'troops';
</script>

<script lang="ts">
  import { useUiState } from '../ui-state.svelte';

  let { value = $bindable(), troops = false }: { value: string | null; troops?: boolean } = $props();
  const ui = useUiState();
</script>

<label class="labelled">
  <span>It is on</span>
  <select class="field" bind:value>
    <option value={null}>The scene</option>
    {#if troops}<option value={TROOPS}>Your troops</option>{/if}
    {#each ui.cast as { id, sheet } (id)}<option value={id}>{sheet.name}</option>{/each}
  </select>
</label>

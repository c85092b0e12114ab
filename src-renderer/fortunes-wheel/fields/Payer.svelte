<script lang="ts">
  import { useUiState } from '../ui-state.svelte';
  import Pick from '../../ui/Pick.svelte';

  let {
    value = $bindable(),
    label = 'Who pays',
    bare = false,
  }: { value: string; label?: string; bare?: boolean } = $props();
  const ui = useUiState();
  const choices = $derived(
    ui.payers.map(({ id, name, fortune }) => ({
      value: id,
      label: `${name}, Fortune ${fortune?.points}`,
    })),
  );
</script>

{#if choices.length > 1}<Pick {label} {choices} {bare} bind:value />{/if}

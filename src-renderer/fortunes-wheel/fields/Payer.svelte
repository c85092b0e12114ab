<script lang="ts">
  import { useScreen } from '../screen.svelte';
  import Pick from '../../ui/Pick.svelte';

  let {
    value = $bindable(),
    label = 'Who pays',
    bare = false,
  }: { value: string; label?: string; bare?: boolean } = $props();
  const screen = useScreen();
  const choices = $derived(
    screen.payers.map(({ id, name, fortune }) => ({
      value: id,
      label: `${name}, Fortune ${fortune?.points}`,
    })),
  );
</script>

{#if choices.length > 1}<Pick {label} {choices} {bare} bind:value />{/if}

<script lang="ts">
  import type { Item } from '@shared/fortunes-wheel/sheets';
  import Bearer from '../fields/Bearer.svelte';
  import { useUiState } from '../ui-state.svelte';
  import CommandForm from './CommandForm.svelte';

  const { item }: { item: Item } = $props();
  const ui = useUiState();
  let to = $derived(item.owner === null ? (ui.chosen?.id ?? null) : null);
</script>

<CommandForm title="Give {item.name}" verb="Give" command={{ type: 'give-item', item: item.id, to }}>
  <Bearer label="To" bind:value={to} />
</CommandForm>

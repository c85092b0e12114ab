<script lang="ts">
  import type { Item } from '@shared/fortunes-wheel/sheets';
  import TextField from '../fields/TextField.svelte';
  import CommandForm from './CommandForm.svelte';

  const { item }: { item: Item } = $props();
  let name = $derived(item.name);
</script>

<CommandForm title="Rename {item.name}" verb="Rename" command={{ type: 'rename-item', item: item.id, name }}>
  <TextField label="Name" bind:value={name} />
</CommandForm>

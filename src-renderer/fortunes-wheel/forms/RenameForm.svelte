<script lang="ts">
  import type { Item } from '@shared/fortunes-wheel/sheets';
  import TextField from '../../ui/TextField.svelte';
  import CommandForm from './CommandForm.svelte';

  const { item }: { item: Item } = $props();
  let name = $derived(item.name);
  let effect = $derived(item.kind === 'spell' ? item.effect : '');
</script>

<CommandForm
  title="Rename {item.name}"
  verb="Save"
  command={{ type: 'edit-item', item: item.id, name, effect }}
>
  <TextField label="Name" bind:value={name} />
  {#if item.kind === 'spell'}<TextField label="Effect" bind:value={effect} />{/if}
</CommandForm>

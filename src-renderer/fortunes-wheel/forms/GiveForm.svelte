<script lang="ts">
  import type { Item } from '@shared/fortunes-wheel/sheets';
  import Bearer from '../fields/Bearer.svelte';
  import { useScreen } from '../screen.svelte';
  import CommandForm from './CommandForm.svelte';

  const { item }: { item: Item } = $props();
  const screen = useScreen();
  let to = $derived(item.owner === null ? (screen.chosen?.id ?? null) : null);
</script>

<CommandForm title="Give {item.name}" verb="Give" command={{ type: 'give-item', item: item.id, to }}>
  <Bearer label="To" bind:value={to} />
</CommandForm>

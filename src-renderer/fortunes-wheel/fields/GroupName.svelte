<script lang="ts">
  import { MOST_IN_GROUP, parseGroup } from '@shared/conflicts';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';

  /** Typing "Guard × 5" fills in both. */
  let {
    name = $bindable(),
    count = $bindable(),
    placeholder,
  }: { name: string; count: number; placeholder: string } = $props();
  let typed = $state('');

  function type(text: string): void {
    const group = parseGroup(text);
    if (group.name !== text || name !== typed) count = group.count;
    [typed, name] = [text, group.name];
  }
</script>

<div>
  <TextField label="Name" {placeholder} bind:value={() => typed, type} />
  <NumberField label="How many" least={1} most={MOST_IN_GROUP} bind:value={count} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
  }
</style>

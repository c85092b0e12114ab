<script lang="ts" generics="Item extends { id: string; name: string }">
  import type { Snippet } from 'svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { withItem, without } from './sheet-edits';

  interface Props {
    /** "Specialty" */
    what: string;
    example: string;
    items: Item[];
    make: (named: { id: string; name: string }) => Item;
    onchange: (items: Item[]) => void;
    extra?: Snippet<[Item]>;
  }

  const { what, example, items, make, onchange, extra }: Props = $props();
  let typed = $state('');

  /** Leaving the field adds it too, so that nothing typed is lost by going on. */
  function add(): void {
    if (typed.trim()) onchange([...items, make({ id: crypto.randomUUID(), name: typed.trim() })]);
    typed = '';
  }
</script>

{#each items as item, index (item.id)}
  <div class="row">
    <input
      class="field"
      dir="auto"
      aria-label="{what} {index + 1}"
      value={item.name}
      oninput={(event) => onchange(withItem(items, { ...item, name: event.currentTarget.value }))}
    />
    {@render extra?.(item)}
    <IconButton
      icon="bin"
      label="Remove {item.name}"
      title="Remove"
      onclick={() => onchange(without(items, item.id))}
    />
  </div>
{/each}
<input
  class="field new"
  dir="auto"
  aria-label="New {what}"
  placeholder="Type one and press Enter, such as “{example}”"
  bind:value={typed}
  onblur={add}
  onkeydown={(event) => event.key === 'Enter' && add()}
/>

<style>
  .row input {
    flex: 1 1 6rem;
  }
  .new {
    border-style: dashed;
  }
</style>

<script lang="ts">
  import type { ChainedCommands, Editor } from '@tiptap/core';
  import { keepCaret } from '../ui/focus';

  const { editor }: { editor: Editor } = $props();

  const TOOLS: [shown: string, label: string, run: (chain: ChainedCommands) => ChainedCommands][] = [
    ['+ Row', 'Add a row below', (chain) => chain.addRowAfter()],
    ['+ Column', 'Add a column after', (chain) => chain.addColumnAfter()],
    ['− Row', 'Delete this row', (chain) => chain.deleteRow()],
    ['− Column', 'Delete this column', (chain) => chain.deleteColumn()],
    ['Headings', 'Headings in the first row, or none', (chain) => chain.toggleHeaderRow()],
    ['Delete', 'Delete the table', (chain) => chain.deleteTable()],
  ];
</script>

<div role="group" aria-label="Table">
  {#each TOOLS as [shown, label, run] (label)}
    <button
      class="button plain small"
      aria-label={label}
      title={label}
      onmousedown={keepCaret}
      onclick={() => run(editor.chain().focus()).run()}
    >
      {shown}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
  }
  button.button {
    padding-inline: 0.3rem;
    font-size: 0.72rem;
  }
</style>

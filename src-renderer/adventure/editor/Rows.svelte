<script lang="ts" generics="Item">
  import { tick, type Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    label: string;
    /** "Choice", which is numbered to name each row. */
    noun: string;
    adding: string;
    items: Item[];
    fresh: () => Item;
    problemAt: (index: number) => string | undefined;
    row: Snippet<[Item, number]>;
  }

  let { label, noun, adding, items = $bindable(), fresh, problemAt, row }: Props = $props();
  let box: HTMLElement | undefined = $state();

  async function add(): Promise<void> {
    items = [...items, fresh()];
    await tick();
    [...(box?.querySelectorAll('.entry') ?? [])].at(-1)?.querySelector<HTMLElement>('input, select')?.focus();
  }
</script>

<div class="labelled" role="group" aria-label={label} bind:this={box}>
  {#if items.length > 0}<span>{label}</span>{/if}
  {#each items as item, index (index)}
    <div class="entry split" role="group" aria-label="{noun} {index + 1}">
      <div class="row tight">{@render row(item, index)}</div>
      <button
        class="button plain icon"
        aria-label="Remove {noun.toLowerCase()} {index + 1}"
        onclick={() => (items = items.toSpliced(index, 1))}
      >
        <Icon name="bin" />
      </button>
      {#if problemAt(index)}<p class="problem">{problemAt(index)}</p>{/if}
    </div>
  {/each}
  <div><button class="button small" onclick={add}><Icon name="plus" />{adding}</button></div>
</div>

<style>
  .entry {
    align-items: start;
    gap: 0.2rem;
    padding: 0.15rem 0 0.15rem 0.5rem;
    border-left: 2px solid var(--rule);
  }
  .problem {
    grid-column: 1 / -1;
  }
</style>

<script lang="ts">
  import type { SvelteSet } from 'svelte/reactivity';
  import type { FoundTable } from '@shared/imports';
  import { diceName } from '@shared/random-tables';
  import { counted } from '@shared/words';
  import Rows from './Rows.svelte';
  import { folderName } from './shelf-lines';

  /** `unwanted` holds the tables that the player has unticked. */
  const { tables, unwanted }: { tables: FoundTable[]; unwanted: SvelteSet<FoundTable> } = $props();
  let shown = $state(100);
  let opened: FoundTable | null = $state.raw(null);
  const repairedFirst = $derived(tables.toSorted((a, b) => Number(!!b.repairs) - Number(!!a.repairs)));
</script>

<ul aria-label="Tables found">
  {#each repairedFirst.slice(0, shown) as table (table)}
    <li>
      <div class="row tight">
        <input
          type="checkbox"
          aria-label="Add {table.name}"
          checked={!unwanted.has(table)}
          onchange={() => unwanted.delete(table) || unwanted.add(table)}
        />
        <button
          type="button"
          class="list-button"
          aria-expanded={opened === table}
          onclick={() => (opened = opened === table ? null : table)}
        >
          <bdi>{table.name}</bdi>
          <span class="fine-print">
            {[diceName(table.dice), counted(table.rows.length, 'row'), folderName(table.folder)]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </button>
      </div>
      {#each table.notes as note, at (at)}
        <p class="hint">
          {#if table.repairs?.includes(note)}<b>Repaired.</b>{/if}
          {note}
        </p>
      {/each}
      {#if opened === table}<Rows contents={table} label="Rows of {table.name}" />{/if}
    </li>
  {/each}
  {#if tables.length > shown}
    <li>
      <button class="button small plain" type="button" onclick={() => (shown += 500)}>
        Show more ({counted(tables.length - shown, 'table')} left)
      </button>
    </li>
  {/if}
</ul>

<style>
  ul {
    --most-height: 14rem;
    min-height: 0;
    overflow: auto;
  }
  li {
    padding: 0.15rem 0.25rem;
    border-bottom: 1px solid var(--rule);
  }
  .list-button {
    display: grid;
    flex: 1;
    padding: 0.2rem 0.4rem;
  }
  p {
    margin: 0 0 0.25rem 1.7rem;
  }
  b {
    color: var(--accent);
  }
</style>

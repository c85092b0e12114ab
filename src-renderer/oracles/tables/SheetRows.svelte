<script lang="ts">
  import { diceName, rangeName } from '@shared/random-tables';
  import type { OpenTable, ShelfTable } from '@shared/shelf';
  import { withNewRow, withoutRow, withRange, withWords } from '@shared/table-edits';
  import { linksIn } from '@shared/table-links';
  import { counted, matchesWords } from '@shared/words';
  import IconButton from '../../ui/IconButton.svelte';
  import InPlace from './InPlace.svelte';

  interface Props extends OpenTable {
    readonly: boolean;
    /** Only the rows that have these words are shown. */
    filter: string;
    edit: (change: (table: ShelfTable) => ShelfTable) => Promise<boolean>;
    choose: (table: string) => void;
  }

  const AT_A_TIME = 100;

  const { table, drawn, links, readonly, filter, edit, choose }: Props = $props();
  let shown = $state(AT_A_TIME);
  const columns = $derived(table.columns ?? ['Result']);
  const out = $derived(new Set(drawn));
  const found = $derived(
    [...table.rows.entries()].filter(([, { text }]) => !filter || matchesWords(text, filter)),
  );

  async function add(words: string): Promise<boolean> {
    const added = !words || (await edit((now) => withNewRow(now, words)));
    if (added) shown++;
    return added;
  }
</script>

<table aria-label="Rows of {table.name}">
  <thead>
    <tr>
      <th scope="col" class="roll">{diceName(table.dice)}</th>
      {#each columns as column, at (at)}<th scope="col">{column}</th>{/each}
      <td class="end"></td>
    </tr>
  </thead>
  <tbody>
    {#each found.slice(0, shown) as [at, row] (at)}
      {const roll = $derived(rangeName(row))}
      <tr class={{ out: out.has(row.low) }}>
        <th scope="row" class="roll">
          <InPlace
            label="Roll of row {at + 1}"
            value={roll}
            draft="table-roll:{table.id}:{at}"
            {readonly}
            save={(typed) => edit((now) => withRange(now, at, typed)).then(() => true)}
          />
        </th>
        {#each row.cells ?? [row.text] as words, column (column)}
          <td class="wording">
            <InPlace
              label="{columns[column] || 'Result'} of row {at + 1}"
              value={words}
              draft="table-row:{table.id}:{at}:{column}"
              {readonly}
              save={(typed) => edit((now) => withWords(now, at, column, typed))}
            />
            {#each linksIn({ ...row, text: words }) as link, index (index)}
              {const target = $derived(links[link.table])}
              {#if target === null}
                <span class="link missing">No table is called {link.words}</span>
              {:else if target && target !== table.id}
                <button class="link" title="Open this table" onclick={() => choose(target)}>
                  → {link.words}
                </button>
              {/if}
            {/each}
          </td>
        {/each}
        <td class="end">
          {#if out.has(row.low)}<span class="fine-print">drawn</span>{/if}
          {#if !readonly}<IconButton
              icon="bin"
              small
              label="Delete row {at + 1}"
              onclick={() => edit((now) => withoutRow(now, at))}
            />{/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>
{#if found.length > shown}
  <button class="button small plain" onclick={() => (shown += 3 * AT_A_TIME)}>
    Show more ({counted(found.length - shown, 'row')} left)
  </button>
{:else if found.length === 0}
  <p class="hint">No row has those words.</p>
{/if}
{#if !readonly}
  <div class="wording new">
    <InPlace
      label="A new row"
      value=""
      draft="table-new-row:{table.id}"
      placeholder="Add a row: words, 2d6 dice, [[Another table]] or Roll twice"
      save={add}
    />
  </div>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.05rem 0;
    border-bottom: 1px solid var(--rule);
    vertical-align: top;
  }
  thead th {
    padding: 0.3rem 0.4rem;
    color: var(--quiet);
    font-size: 0.78rem;
    font-weight: 600;
  }
  .roll {
    width: 5rem;
    text-align: end;
  }
  tbody .roll {
    color: var(--accent);
    font: 500 0.85rem/1.65 var(--control-font);
    font-variant-numeric: tabular-nums;
  }
  .wording {
    font: 1.08rem/1.3 var(--prose-font);
    overflow-wrap: anywhere;
  }
  .new {
    margin: 0.25rem 0 0 5rem;
  }
  .end {
    width: 1%;
    white-space: nowrap;
  }
  tr:not(:hover, :focus-within) .end :global(button) {
    opacity: 0;
  }
  .out .wording {
    color: var(--quiet);
  }
  .link {
    min-height: 1.5rem;
    margin-inline-start: 0.4rem;
    color: var(--accent);
    font: 0.75rem var(--control-font);
  }
  button.link:hover {
    text-decoration: underline;
  }
  .missing {
    color: var(--quiet);
    font-style: italic;
  }
</style>

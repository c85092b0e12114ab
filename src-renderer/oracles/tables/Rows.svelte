<script lang="ts">
  import { diceName, rangeName, type TableContents } from '@shared/random-tables';
  import { counted } from '@shared/words';
  import Scroller from '../../ui/Scroller.svelte';

  const AT_A_TIME = 200;

  const { contents, label }: { contents: TableContents; label: string } = $props();
  let shown = $state(AT_A_TIME);
  const hidden = $derived(contents.rows.length - shown);
</script>

<Scroller {label}>
  <table>
    <thead><tr><th scope="col">{diceName(contents.dice)}</th><th scope="col">Result</th></tr></thead>
    <tbody>
      {#each contents.rows.slice(0, shown) as row (row.low)}
        <tr><th scope="row">{rangeName(row)}</th><td dir="auto">{row.text}</td></tr>
      {/each}
    </tbody>
  </table>
  {#if hidden > 0}
    <button class="button small plain" type="button" onclick={() => (shown += 5 * AT_A_TIME)}>
      Show more ({counted(hidden, 'row')} left)
    </button>
  {/if}
</Scroller>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.25rem 0.5rem;
    border-bottom: 1px solid var(--rule);
    vertical-align: baseline;
  }
  th {
    color: var(--quiet);
    font-weight: 400;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  th:first-child {
    width: 1%;
    text-align: end;
  }
  td {
    font: 1.03rem/1.3 var(--prose-font);
    overflow-wrap: anywhere;
  }
</style>

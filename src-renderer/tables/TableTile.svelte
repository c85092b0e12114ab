<script lang="ts">
  import type { TableContents, TableSummary } from '@shared/random-tables';
  import { counted } from '@shared/words';
  import { invoke } from '../ipc';
  import { useCampaign } from '../play/context';
  import { live } from '../play/live.svelte';
  import Menu from '../ui/Menu.svelte';
  import Spans from '../ui/Spans.svelte';
  import { toasts } from '../ui/toasts.svelte';
  import RenameTable from './RenameTable.svelte';
  import Rows from './Rows.svelte';

  const { table, onedit }: { table: TableSummary; onedit: (contents: TableContents) => void } = $props();
  const campaign = useCampaign();
  let open = $state(false);
  let renaming = $state(false);
  let rolled: string | undefined = $state();

  // Apart from `table`, which is new with every view, so that rows are fetched only when they change.
  const id = $derived(table.id);
  const version = $derived(table.version);
  const fetchRows = async (): Promise<TableContents | null> => {
    const kept = await invoke('import:kept-table', { campaign: campaign.id, table: id });
    return kept.ok ? kept.value : null;
  };
  const contents = live(() => (open && version ? fetchRows() : null));
  const latest = $derived(campaign.journal.entries.find((entry) => entry.id === rolled));

  async function roll(): Promise<void> {
    if (await campaign.send({ type: 'roll-table', table: id }))
      rolled = campaign.journal.entries.findLast(({ kind }) => kind === 'result')?.id;
  }

  async function edit(): Promise<void> {
    const rows = await fetchRows();
    if (rows) onedit(rows);
  }

  async function remove(): Promise<void> {
    const { name } = table;
    if (await campaign.send({ type: 'delete-table', table: id }))
      toasts.tell(`${name} is deleted. Undo brings it back.`);
  }
</script>

<section class="tile stack" aria-label={table.name}>
  <div class="row">
    <div class="name">
      <h3 class="title" dir="auto">{table.name}</h3>
      <span class="hint">{table.dice} · {counted(table.rows, 'row')}</span>
    </div>
    <button class="button plain" aria-expanded={open} onclick={() => (open = !open)}>
      {open ? 'Hide' : 'Show'} rows
    </button>
    <button class="button primary" aria-label="Roll on {table.name}" onclick={roll}>Roll</button>
    <Menu
      label="More for {table.name}"
      items={[
        { label: 'Change or replace…', run: edit },
        { label: 'Rename…', run: () => (renaming = true) },
        { label: 'Delete', run: remove },
      ]}
    />
  </div>
  {#if latest?.kind === 'result'}
    <p class="rolled">
      {#each latest.result.lines as { role, text }, index (index)}
        <span class={role === 'outcome' ? 'prose' : 'hint'} dir="auto"><Spans spans={text} /></span>
      {/each}
    </p>
  {/if}
  {#if contents.current}<Rows contents={contents.current} label="Rows of {table.name}" />{/if}
</section>

{#if renaming}<RenameTable {table} onclose={() => (renaming = false)} />{/if}

<style>
  section {
    --most-height: 20rem;
  }
  .name {
    flex: 1 1 8rem;
    min-width: 0;
  }
  .rolled {
    display: flex;
    align-items: baseline;
    gap: 0.75rem;
    padding: 0.4rem 0.7rem;
    border-radius: var(--radius);
    background: var(--accent-wash);
  }
  .rolled .hint {
    flex: none;
  }
  .rolled .prose {
    min-width: 0;
  }
</style>

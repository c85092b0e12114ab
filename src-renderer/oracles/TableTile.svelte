<script lang="ts">
  import type { TableContents, TableSummary } from '@shared/random-tables';
  import { counted } from '@shared/words';
  import { invoke } from '../campaign/ipc';
  import { useCampaign } from '../campaign/context';
  import { live } from '../campaign/live.svelte';
  import { sendOrExplain } from '../campaign/send-or-explain';
  import Menu from '../ui/Menu.svelte';
  import { toasts } from '../ui/toasts.svelte';
  import NameDialog from '../ui/NameDialog.svelte';
  import { rollOn } from './roll-on';
  import Rows from './Rows.svelte';

  const { table, onedit }: { table: TableSummary; onedit: (contents: TableContents) => void } = $props();
  const campaign = useCampaign();
  let open = $state(false);
  let renaming = $state(false);

  // Apart from `table`, which is new with every view, so that rows are fetched only when they change.
  const id = $derived(table.id);
  const version = $derived(table.version);
  const fetchRows = async (): Promise<TableContents | null> => {
    const kept = await invoke('import:kept-table', { campaign: campaign.id, table: id });
    return kept.ok ? kept.value : null;
  };
  const contents = live(() => (open && version ? fetchRows() : null));

  async function edit(): Promise<void> {
    const rows = await fetchRows();
    if (rows) onedit(rows);
  }

  async function rename(name: string): Promise<string | null> {
    return name.trim() === table.name
      ? null
      : sendOrExplain(campaign, { type: 'rename-table', table: id, name });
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
    <button class="button primary" aria-label="Roll on {table.name}" onclick={() => rollOn(campaign, id)}>
      Roll
    </button>
    <Menu
      label="More for {table.name}"
      items={[
        { label: 'Change or replace…', run: edit },
        { label: 'Rename…', run: () => (renaming = true) },
        { label: 'Delete', run: remove },
      ]}
    />
  </div>
  {#if contents.current}<Rows contents={contents.current} label="Rows of {table.name}" />{/if}
</section>

{#if renaming}<NameDialog
    title="Rename table"
    was={table.name}
    {rename}
    onclose={() => (renaming = false)}
  />{/if}

<style>
  section {
    --most-height: 20rem;
  }
  .name {
    flex: 1 1 8rem;
    min-width: 0;
  }
</style>

<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { VList } from 'virtua/svelte';
  import { counted } from '@shared/words';
  import { useCampaign } from '../../campaign/context';
  import { invoke } from '../../campaign/ipc';
  import { live } from '../../campaign/live.svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/menu-item';
  import NameDialog from '../../ui/NameDialog.svelte';
  import { folderKey, folderName, foundLines, shelfLines, type ShelfLine } from './shelf-lines';
  import { shelfOf } from './shelf.svelte';

  type Folder = Extract<ShelfLine, { kind: 'folder' }>;

  const campaign = useCampaign();
  const shelf = shelfOf(campaign);
  const opened = new SvelteSet<string>();
  let typed = $state('');
  let renaming: Folder | null = $state.raw(null);
  let list: VList<ShelfLine> | undefined = $state();

  const words = $derived(typed.trim());
  const inRows = live(() =>
    words.length > 2 && shelf.view ? invoke('shelf:search', { campaign: campaign.id, words }) : null,
  );
  const lines = $derived(
    words
      ? foundLines(shelf.tables, words, inRows.current?.ok ? inRows.current.value : [])
      : shelfLines(shelf.tables, (key) => opened.has(key)),
  );
  const chosen = $derived(shelf.tables.find(({ id }) => id === shelf.chosen));
  const place = $derived(chosen && `${chosen.id} ${chosen.folder}`);

  // The way to the chosen table is opened, wherever it was chosen from.
  $effect(() => {
    if (!place) return;
    untrack(() => {
      const parts = chosen?.folder.split('/') ?? [];
      if (chosen)
        parts.forEach((_, at) => opened.add(folderKey(chosen.home, parts.slice(0, at + 1).join('/'))));
      const index = lines.findIndex((line) => line.kind === 'table' && line.table === chosen);
      if (index >= 0) list?.scrollToIndex(index, { align: 'nearest' });
    });
  });

  function itemsFor(folder: Folder): MenuItem[] {
    const { home, tables, name } = folder;
    const copy = { label: 'Copy to your shelf', run: () => shelf.change({ type: 'copy', tables }) };
    if (home !== 'shelf') return [copy];
    return [
      { label: 'Rename or move…', run: () => (renaming = folder) },
      {
        label: `Delete ${counted(tables.length, 'table')}`,
        run: () =>
          shelf.change({ type: 'delete', tables }, `${name} is deleted. Undo on the shelf restores it.`),
      },
    ];
  }

  async function rename(to: string): Promise<string | null> {
    const from = renaming?.path ?? '';
    const moved = to === from ? [] : await shelf.attempt({ type: 'move-folder', from, to });
    return typeof moved === 'string' ? moved : null;
  }

  function chooseFirst(event: KeyboardEvent): void {
    const first = lines.find((line) => line.kind === 'table');
    if (event.key === 'Enter' && words && first) shelf.chosen = first.table.id;
  }
</script>

<input
  class="field"
  type="search"
  aria-label="Find a table"
  placeholder="Find a table, or words in one"
  maxlength="200"
  bind:value={typed}
  onkeydown={chooseFirst}
/>
{#if words && lines.length === 0}<p class="hint">No table has those words. Try fewer.</p>{/if}
<div class="lines">
  <VList bind:this={list} data={lines} getKey={({ key }) => key} style="height: 100%">
    {#snippet children(line)}
      {#if line.kind === 'heading'}
        <h3 class="heading">{line.name}</h3>
      {:else if line.kind === 'folder'}
        <div class="line" style:--depth={line.depth}>
          <button
            class="list-button folder"
            aria-expanded={line.open}
            onclick={() => opened.delete(line.key) || opened.add(line.key)}
          >
            <Icon name="down" /><bdi class="truncated">{line.name}</bdi><span class="fine-print">
              {line.tables.length}
            </span>
          </button>
          <Menu label="More for the folder {line.name}" small items={itemsFor(line)} />
        </div>
      {:else}
        {const { table } = $derived(line)}
        <div class={['line', { chosen: table === chosen }]} style:--depth={line.depth}>
          <button
            class="list-button table"
            aria-current={table === chosen}
            onclick={() => (shelf.chosen = table.id)}
          >
            <bdi class="truncated">{table.name}</bdi>
            {#if line.placed && table.folder}<span class="fine-print truncated">
                {folderName(table.folder)}
              </span>{/if}
          </button>
          <IconButton icon="die" small label="Roll on {table.name}" onclick={() => shelf.roll(table)} />
        </div>
      {/if}
    {/snippet}
  </VList>
</div>

{#if renaming}<NameDialog
    title="Rename folder"
    was={renaming.path}
    {rename}
    onclose={() => (renaming = null)}
  />{/if}

<style>
  .lines {
    flex: 1;
    min-height: 0;
  }
  .heading {
    margin: 0;
    padding: 0.75rem 0.4rem 0.25rem;
  }
  .line {
    display: flex;
    align-items: center;
    padding-inline-start: calc(min(var(--depth), 5) * 0.8rem);
    border-radius: 0.4rem;
  }
  .chosen {
    background: var(--accent-wash);
    color: var(--accent);
  }
  .list-button {
    display: flex;
    flex: 1;
    min-width: 0;
    padding: 0.3rem 0.4rem;
    outline-offset: -2px;
  }
  .table {
    flex-direction: column;
    padding-inline-start: calc(0.4rem + min(var(--depth), 1) * 0.55rem);
  }
  .table > * {
    max-width: 100%;
  }
  .folder {
    align-items: center;
    gap: 0.35rem;
    font-weight: 550;
  }
  .folder[aria-expanded='false'] :global(svg) {
    rotate: -90deg;
  }
</style>

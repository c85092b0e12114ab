<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '@shared/outcome';
  import { Queue } from '@shared/queue';
  import type { OpenTable, ShelfEntry, ShelfTable } from '@shared/shelf';
  import { counted } from '@shared/words';
  import { useCampaign } from '../../campaign/context';
  import { invoke } from '../../campaign/ipc';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/menu-item';
  import NameDialog from '../../ui/NameDialog.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { toasts } from '../../ui/toasts.svelte';
  import ImportTables from './ImportTables.svelte';
  import InPlace from './InPlace.svelte';
  import SheetRows from './SheetRows.svelte';
  import { folderName } from './shelf-lines';
  import { shelfOf } from './shelf.svelte';

  const { entry }: { entry: ShelfEntry } = $props();
  const campaign = useCampaign();
  const shelf = shelfOf(campaign);
  // An edit may still be on its way when another table is chosen.
  const { id, home } = untrack(() => entry);
  const readonly = home === 'bundled' || home === 'kept';
  let open: OpenTable | null = $state.raw(null);
  let dialog: 'text' | 'folder' | null = $state(null);
  let filter = $state('');
  const edits = new Queue();

  async function fetch(): Promise<OpenTable | null> {
    const fetched = await invoke('shelf:table', { campaign: campaign.id, table: id });
    return fetched.ok ? (open = fetched.value) : null;
  }

  const moment = $derived(`${entry.version} ${campaign.view.revision}`);
  $effect(() => void (moment && untrack(fetch)));

  /** One after another, each made from the table as it then stands. Gives the reason if it is refused. */
  function tryEdit(change: (table: ShelfTable) => ShelfTable): Promise<string | null> {
    return edits.run(async () => {
      const was = (await fetch())?.table;
      if (!was) return 'That table is no longer on the shelf.';
      const changed = attempt(() => change(was));
      if (!changed.ok) return changed.refusal.message;
      const table = changed.value;
      const saved =
        home === 'campaign'
          ? (await campaign.send({ type: 'replace-table', table: id, name: table.name, contents: table })) ||
            ''
          : await shelf.attempt({ type: 'save', table });
      await fetch();
      return typeof saved === 'string' ? saved : null;
    });
  }

  async function edit(change: (table: ShelfTable) => ShelfTable): Promise<boolean> {
    const problem = await tryEdit(change);
    if (problem) toasts.refuse(problem);
    return problem === null;
  }

  const set = (fields: Partial<ShelfTable>): Promise<boolean> => edit((table) => ({ ...table, ...fields }));
  const copy = (): Promise<void> => shelf.change({ type: 'copy', tables: [id] });

  async function remove(): Promise<void> {
    const { name } = entry;
    if (home === 'shelf')
      return shelf.change(
        { type: 'delete', tables: [id] },
        `${name} is deleted. Undo on the shelf restores it.`,
      );
    if (await campaign.send({ type: 'delete-table', table: id }))
      toasts.tell(`${name} is deleted. Undo restores it.`);
  }

  const items: MenuItem[] = [
    { label: 'Edit as text, or replace…', run: () => (dialog = 'text') },
    ...(home === 'shelf' ? [{ label: 'Move to a folder…', run: () => (dialog = 'folder') }] : []),
    { label: home === 'shelf' ? 'Duplicate' : 'Copy to your shelf', run: copy },
    { label: 'Delete', run: remove },
  ];

  /** In a narrow window the sheet lies under the shelf, where choosing it would seem to do nothing. */
  const intoView = (sheet: HTMLElement): void => sheet.scrollIntoView({ block: 'nearest' });
</script>

<section class="sheet on-paper" aria-label={entry.name} {@attach intoView}>
  <header>
    <p class="fine-print facts truncated">
      {[entry.dice, counted(entry.rows, 'row'), folderName(entry.folder)].filter(Boolean).join(' · ')}
    </p>
    <div class="name title large">
      <InPlace
        label="Name of the table"
        value={entry.name}
        draft="table-name:{id}"
        {readonly}
        save={(name) => set({ name })}
      />
    </div>
    {#if home !== 'campaign'}
      <IconButton
        icon="star"
        label="Favourite"
        title="A favourite is under Roll on, at the table"
        aria-pressed={entry.favourite}
        onclick={() => shelf.change({ type: 'favour', table: id, favourite: !entry.favourite })}
      />
    {/if}
    {#if readonly}
      <button class="button plain small" onclick={copy}>Copy to change</button>
    {:else}
      <Menu label="More for {entry.name}" {items} />
    {/if}
    <button class="button primary" onclick={() => shelf.roll(entry)}><Icon name="die" />Roll</button>
  </header>

  {#if open}
    {const { table, drawn } = $derived(open)}
    <div class="body">
      {#if table.about || !readonly}
        <div class="about">
          <InPlace
            label="What the table is for"
            value={table.about ?? ''}
            draft="table-about:{id}"
            placeholder="What it is for…"
            {readonly}
            save={(about) => set({ about })}
          />
        </div>
      {/if}
      <div class="ways">
        {#if !readonly}
          <Tick label="No row twice" bind:checked={() => !!table.once, (once) => set({ once })} />
          <Tick
            label="Ask for a modifier"
            bind:checked={() => !!table.modifier, (modifier) => set({ modifier })}
          />
          {#if table.columns}
            <Tick
              label="Roll each column apart"
              bind:checked={() => !!table.apart, (apart) => set({ apart })}
            />
          {/if}
        {/if}
        {#if drawn.length > 0}
          <button class="button small" onclick={() => campaign.send({ type: 'refill-table', table: id })}>
            Shuffle {counted(drawn.length, 'row')} back
          </button>
        {/if}
        {#if table.rows.length > 30 || filter}
          <input
            class="field"
            type="search"
            aria-label="Find a row"
            placeholder="Find a row"
            bind:value={filter}
          />
        {/if}
      </div>
      <SheetRows {...open} {readonly} {filter} {edit} choose={(other) => (shelf.chosen = other)} />
      {#if table.credit}<p class="fine-print credit">{table.credit}</p>{/if}
    </div>

    {#if dialog === 'text'}
      <ImportTables replacing={{ table, edit: tryEdit }} onclose={() => (dialog = null)} />
    {:else if dialog === 'folder'}
      <NameDialog
        title="Move to a folder"
        label="Folder, such as Coast/Weather"
        verb="Move"
        was={table.folder}
        rename={(folder) => tryEdit((now) => ({ ...now, folder }))}
        onclose={() => (dialog = null)}
      />
    {/if}
  {/if}
</section>

<style>
  .sheet {
    display: flex;
    flex-direction: column;
    min-width: 0;
    border-radius: 0.65rem;
    box-shadow: var(--shadow);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.35rem;
    padding: 0.9rem 1rem 0.5rem;
  }
  header :global([aria-pressed='true'] svg) {
    fill: currentColor;
  }
  .name {
    flex: 1 1 7rem;
    min-width: 0;
  }
  .facts {
    flex-basis: 100%;
    margin-bottom: -0.2rem;
  }
  .facts,
  .ways,
  .credit {
    padding-inline: 0.4rem;
  }
  .body {
    padding: 0 1rem 1rem;
    overflow: auto;
  }
  .about {
    color: var(--quiet);
    font: italic 1.02rem/1.3 var(--prose-font);
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.35rem 1rem;
    margin-block: 0.4rem;
  }
  .ways .field {
    width: 9rem;
    min-height: 1.8rem;
    margin-inline-start: auto;
  }
  .credit {
    margin-top: 0.75rem;
    overflow-wrap: anywhere;
  }
</style>

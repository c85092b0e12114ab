<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { FoundTable, NumberRole, TablesReading } from '@shared/imports';
  import type { Outcome } from '@shared/outcome';
  import { diceName, tableText } from '@shared/random-tables';
  import type { ShelfTable } from '@shared/shelf';
  import { counted } from '@shared/words';
  import { useCampaign } from '../../campaign/context';
  import { invoke } from '../../campaign/ipc';
  import { live } from '../../campaign/live.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { readChosen, type ChosenFiles } from './chosen-files';
  import FoundTables from './FoundTables.svelte';
  import Rows from './Rows.svelte';
  import { shelfOf } from './shelf.svelte';

  interface Props {
    /** The table whose rows are to be replaced. Without one, tables are added to the shelf. */
    replacing?: {
      table: ShelfTable;
      edit: (change: (table: ShelfTable) => ShelfTable) => Promise<string | null>;
    };
    onclose: () => void;
  }

  const MOST_NOTES = 20;

  const { replacing, onclose }: Props = $props();
  const campaign = useCampaign();
  const shelf = shelfOf(campaign);
  const id = $props.id();
  const was = untrack(() => replacing?.table);
  const draft = `table:${was?.version ?? 'new'}`;
  const unwanted = new SvelteSet<FoundTable>();

  let text = $state(campaign.drafts.text(draft) ?? (was ? tableText(was) : ''));
  let chosen: ChosenFiles | null = $state.raw(null);
  let name = $state('');
  let folder = $state('');
  let numbers: NumberRole | undefined = $state();
  let problem: string | null = $state(null);
  let adding = false;

  const asked: Promise<Outcome<TablesReading>> | null = $derived.by(() => {
    const files = chosen?.files ?? (text.trim() ? [{ path: '', source: text }] : null);
    return files && invoke('import:read-tables', { files, numbers });
  });
  const latest = live(() => asked);
  const reading = $derived(latest.current);
  const tables = $derived(reading?.ok ? reading.value.tables : []);
  const only = $derived(tables.length === 1 ? tables[0] : undefined);
  const wanted = $derived(tables.filter((table) => !unwanted.has(table)).length);
  const repaired = $derived(tables.filter(({ repairs }) => repairs).length);

  async function take(files: File[]): Promise<void> {
    if (files.length === 0) return;
    const read = await readChosen(files);
    [chosen, problem] = typeof read === 'string' ? [null, read] : [read, null];
  }

  function ondrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void take([...event.dataTransfer.files]);
  }

  /** Gives the reason if they are not kept. */
  async function keep(found: FoundTable[]): Promise<string | null> {
    const [first, second] = found;
    if (!first) return 'Tick a table first.';
    if (replacing) {
      const { dice, rows, columns, modifier } = first;
      return second
        ? 'That is several tables. Untick all but one.'
        : replacing.edit((table) => ({ ...table, dice, rows, columns, modifier }));
    }
    const placed = found.map((table) => ({
      ...table,
      name: (only && name.trim()) || table.name,
      folder: `${folder}/${table.folder}`,
    }));
    const added = await shelf.attempt({ type: 'add', tables: placed });
    if (typeof added === 'string') return added;
    shelf.chosen = added[0];
    return null;
  }

  async function onsubmit(): Promise<void> {
    // The preview may be a keystroke behind.
    const outcome = await asked;
    problem = outcome ? null : 'Paste some text or choose a file first.';
    if (!outcome?.ok || adding) return;
    adding = true;
    problem = await keep(outcome.value.tables.filter((table) => !unwanted.has(table)));
    adding = false;
    if (problem !== null) return;
    if (!chosen) campaign.drafts.set(draft, undefined);
    onclose();
  }
</script>

<svelte:window ondragover={ondrag} ondrop={ondrag} />

<Dialog title={was ? `Change ${was.name}` : 'Add tables'} width={60} {onclose}>
  <form {onsubmit} oninput={() => (problem = null)}>
    <div class="source">
      {#if chosen}
        <p class="tile">From <b><bdi>{chosen.name}</bdi></b></p>
      {:else}
        <label class="labelled">
          <span>Rows</span>
          <textarea
            class="field"
            data-first
            dir="auto"
            placeholder={['Weather', '1–3 Sea fog', '4–5 Hard rain for 1d4 hours', '6 Roll twice'].join('\n')}
            bind:value={() => text, (typed) => campaign.drafts.set(draft, (text = typed))}></textarea>
        </label>
      {/if}
      <div class="row">
        <FileButton label="Choose files…" multiple onpick={take} />
        {#if !was}<FileButton label="Choose a folder…" folder onpick={take} />{/if}
        {#if chosen}<button class="button plain" type="button" onclick={() => (chosen = null)}>
            Paste instead
          </button>{/if}
      </div>
      <div class="about">
        {#if !was}
          {#if tables.length < 2}<TextField label="Name" placeholder={only?.name} bind:value={name} />{/if}
          <TextField label="Folder" placeholder="None" bind:value={folder} />
        {/if}
        <label class="labelled">
          <span>Its numbers are</span>
          <select class="field" bind:value={numbers}>
            <option value={undefined}>Guessed</option>
            <option value="rolls">Rolls</option>
            <option value="weights">Weights</option>
            <option value="text">Part of the text</option>
          </select>
        </label>
      </div>
    </div>
    <section class="preview" aria-label="Preview">
      <div role="status" {id}>
        {#if !reading}
          <p class="hint">
            Paste a list with one result to a line. Rows can start with a roll, such as 1–3, or end with a
            weight, such as x2. Or choose Markdown, CSV, a workbook, an Obsidian folder, or Datasworn or
            Foundry tables.
          </p>
        {:else if reading.ok}
          {const notes = $derived([...(only?.notes ?? []), ...reading.value.notes])}
          <p>
            <b>
              {only
                ? `${counted(only.rows.length, 'row')}, on ${diceName(only.dice)}`
                : counted(tables.length, 'table')}
            </b>
            {#if repaired > 0 && !only}· {repaired} repaired{/if}
          </p>
          {#each notes.slice(0, MOST_NOTES) as note, at (at)}
            <p class="hint">
              {#if only?.repairs?.includes(note)}<b>Repaired.</b>{/if}
              {note}
            </p>
          {/each}
          {#if notes.length > MOST_NOTES}<p class="hint">
              And {notes.length - MOST_NOTES} more are left out.
            </p>{/if}
        {:else}
          <p class="problem">{reading.refusal.message}</p>
        {/if}
      </div>
      {#if only}<Rows contents={only} label="Rows as read" />{:else if tables.length > 0}<FoundTables
          {tables}
          {unwanted}
        />{/if}
    </section>
    <div class="row end form-foot">
      {#if problem}<p class="problem grow" role="alert">{problem}</p>{/if}
      <button class="button plain" type="button" onclick={onclose}>Cancel</button>
      <button class="button primary" aria-disabled={wanted === 0} aria-describedby={id}>
        {was
          ? 'Save the changes'
          : tables.length > 1
            ? `Add ${counted(wanted, 'table')}`
            : repaired
              ? 'Add it, repaired'
              : 'Add the table'}
      </button>
    </div>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    grid-template: minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
    gap: 0.9rem 1.25rem;
    height: min(32rem, 72vh);
    min-height: 20rem;
  }
  .source,
  .preview {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    min-height: 0;
  }
  .source > label {
    flex: 1;
    grid-template-rows: auto 1fr;
  }
  textarea {
    flex: 1;
    resize: none;
  }
  .about {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: 0.6rem;
  }
  [role='status'] {
    flex: none;
  }
  .preview {
    overflow: auto;
  }
  .hint b {
    color: var(--accent);
  }
  .end {
    grid-column: 1 / -1;
  }
  @container window (width < 56rem) {
    form {
      grid-template: none / minmax(0, 1fr);
      height: auto;
    }
  }
</style>

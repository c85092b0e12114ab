<script lang="ts">
  import { untrack } from 'svelte';
  import type { Command } from '@shared/commands';
  import type { NumberRole, TableReading } from '@shared/imports';
  import { diceName, tableText, type TableContents, type TableSummary } from '@shared/random-tables';
  import { counted } from '@shared/words';
  import { invoke } from '../campaign/ipc';
  import ImportDialog from '../imports/ImportDialog.svelte';
  import type { ChosenFile } from '../imports/SourceField.svelte';
  import Rows from './Rows.svelte';
  import TextField from '../ui/TextField.svelte';

  interface Props {
    /** The table to change. Without one, a new table is made. */
    editing: (TableSummary & { contents: TableContents }) | null;
    onclose: () => void;
  }

  const { editing, onclose }: Props = $props();

  const table = untrack(() => editing);
  let name = $state(table?.name ?? '');
  let numbers: NumberRole | undefined = $state();

  const nameFor = (reading: TableReading | null, file: ChosenFile | null): string =>
    reading?.name || (file?.name.replace(/\.\w+$/, '').replaceAll('_', ' ') ?? '');

  function command(reading: TableReading, file: ChosenFile | null): Command {
    const { dice, rows } = reading;
    const about = { name: name.trim() || nameFor(reading, file), contents: { dice, rows } };
    return table ? { type: 'replace-table', table: table.id, ...about } : { type: 'add-table', ...about };
  }
</script>

<ImportDialog
  title={table ? 'Change the table' : 'A new table'}
  label="Rows"
  example={['Weather', '1–3 Sea fog', '4–5 Hard rain', '6 A dead calm'].join('\n')}
  draft="table:{table?.version ?? 'new'}"
  initial={table ? tableText(table.contents) : ''}
  read={(source) => invoke('import:read-table', { source, numbers })}
  advice="Paste a list with one result to a line, or choose a CSV or text file. Rows can start with a roll, such as 1–3, or end with a weight, such as x2. The table appears here as it is read."
  summary={({ rows, dice }) => `${counted(rows.length, 'row')}, on ${diceName(dice)}`}
  action={table ? 'Keep the changes' : 'Add the table'}
  {command}
  {onclose}
>
  {#snippet fields(reading, file)}
    <div class="about">
      <TextField label="Name" placeholder={nameFor(reading, file)} bind:value={name} />
      <label class="labelled">
        <span>Its numbers are</span>
        <select class="field" bind:value={numbers}>
          <option value={undefined}>Whatever they look like</option>
          <option value="rolls">Rolls</option>
          <option value="weights">Weights</option>
          <option value="text">Part of the text</option>
        </select>
      </label>
    </div>
  {/snippet}
  {#snippet preview(contents)}<Rows {contents} label="Rows as read" />{/snippet}
</ImportDialog>

<style>
  .about {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.6rem;
  }
</style>

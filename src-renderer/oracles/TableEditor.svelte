<script lang="ts">
  import { untrack } from 'svelte';
  import type { NumberRole, TableReading } from '@shared/imports';
  import type { Outcome } from '@shared/outcome';
  import { diceName, tableText, type TableContents, type TableSummary } from '@shared/random-tables';
  import { counted } from '@shared/words';
  import { invoke } from '../campaign/ipc';
  import { useCampaign } from '../campaign/context';
  import { live } from '../campaign/live.svelte';
  import { sendOrExplain } from '../campaign/send-or-explain';
  import Dialog from '../ui/Dialog.svelte';
  import ImportForm from '../ui/ImportForm.svelte';
  import SourceField, { type ChosenFile } from '../ui/SourceField.svelte';
  import Rows from './Rows.svelte';

  interface Props {
    /** The table to change. Without one, a new table is made. */
    editing: (TableSummary & { contents: TableContents }) | null;
    onclose: () => void;
  }

  const { editing, onclose }: Props = $props();
  const campaign = useCampaign();
  const table = untrack(() => editing);
  const draft = `table:${table?.version ?? 'new'}`;

  let text = $state(campaign.drafts.text(draft) ?? (table ? tableText(table.contents) : ''));
  let name = $state(table?.name ?? '');
  let file: ChosenFile | null = $state.raw(null);
  let numbers: NumberRole | undefined = $state();

  function read(): Promise<Outcome<TableReading>> | null {
    const source = file?.bytes ?? text;
    return file || text.trim() ? invoke('import:read-table', { source, numbers }) : null;
  }

  const reading = live(read);
  const nameFor = (outcome: Outcome<TableReading> | null): string =>
    (outcome?.ok && outcome.value.name) || (file?.name.replace(/\.\w+$/, '').replaceAll('_', ' ') ?? '');

  async function keep(): Promise<string | null> {
    // Read again, in case the preview is a keystroke behind.
    const outcome = await read();
    if (!outcome?.ok) return null;
    const { dice, rows } = outcome.value;
    const about = { name: name.trim() || nameFor(outcome), contents: { dice, rows } };
    const problem = await sendOrExplain(
      campaign,
      table ? { type: 'replace-table', table: table.id, ...about } : { type: 'add-table', ...about },
    );
    if (problem !== null) return problem;
    campaign.drafts.set(draft, undefined);
    onclose();
    return null;
  }
</script>

<Dialog title={table ? 'Change the table' : 'A new table'} width={56} {onclose}>
  <ImportForm
    reading={reading.current}
    advice="Paste a list with one result to a line, or choose a CSV or text file. Rows can start with a roll, such as 1–3, or end with a weight, such as x2. The table appears here as it is read."
    summary={({ rows, dice }) => `${counted(rows.length, 'row')}, on ${diceName(dice)}`}
    action={table ? 'Keep the changes' : 'Add the table'}
    onkeep={keep}
    {onclose}
  >
    {#snippet fields()}
      <div class="about">
        <label class="labelled">
          <span>Name</span>
          <input class="field" dir="auto" placeholder={nameFor(reading.current)} bind:value={name} />
        </label>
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
      <SourceField
        label="Rows"
        example={['Weather', '1–3 Sea fog', '4–5 Hard rain', '6 A dead calm'].join('\n')}
        bind:text={() => text, (typed) => campaign.drafts.set(draft, (text = typed))}
        bind:file
      />
    {/snippet}
    {#snippet preview(contents)}<Rows {contents} label="Rows as read" />{/snippet}
  </ImportForm>
</Dialog>

<style>
  .about {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.6rem;
  }
</style>

<script lang="ts">
  import { untrack } from 'svelte';
  import { DETAIL_IDS, DETAILS, FORMAT_IDS, FORMATS, PAPER_IDS, PAPERS } from '@shared/exports';
  import type { Bound, ExportChoices } from '@shared/exports';
  import { invoke } from '../campaign/ipc';
  import { preferences, setPreference } from '../local/preferences.svelte';
  import { live } from '../campaign/live.svelte';
  import type { OpenCampaign } from '../campaign/open-campaign.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Tick from '../ui/Tick.svelte';
  import EditionFields from './EditionFields.svelte';
  import { exporting } from './exporting.svelte';
  import ExportPreview from './ExportPreview.svelte';
  import ExportProgress from './ExportProgress.svelte';
  import ExportRange from './ExportRange.svelte';
  import { KeptEdition } from './kept-edition.svelte';

  const { campaign, onclose }: { campaign: OpenCampaign; onclose: () => void } = $props();

  const BOOK_FIRST = FORMAT_IDS.toSorted((one, other) => Number(other === 'pdf') - Number(one === 'pdf'));

  let { format, detail, paper, markdown } = $state({ ...preferences.exportChoices });
  let page: 'file' | 'edition' = $state('file');
  const kept = new KeptEdition(untrack(() => campaign));
  // A range is not remembered: one left over from last time would quietly leave scenes out.
  let from: Bound | undefined = $state.raw();
  let to: Bound | undefined = $state.raw();
  let character = $state('');
  let secrets = $state(false);

  const choices: ExportChoices = $derived({
    format,
    detail,
    paper,
    from,
    to,
    character: character || undefined,
    secrets,
    markdown,
    edition: kept.asAsked,
  });
  const preview = live(() => invoke('export:preview', { campaign: campaign.id, choices }));
  const why = $derived(preview.current?.ok === false ? preview.current.refusal.message : undefined);

  async function onsubmit(): Promise<void> {
    if (why) return;
    void setPreference('exportChoices', { format, detail, paper, markdown });
    await exporting.run(campaign.id, choices, campaign.writer.leftOut);
  }
</script>

<Dialog title="Export" width={76} {onclose}>
  <form class="stack" {onsubmit}>
    <div class="columns">
      <div class="stack choices">
        <Segmented
          label="Settings"
          choices={[
            { value: 'file', label: 'The file' },
            { value: 'edition', label: 'Title and cover' },
          ]}
          bind:value={page}
        />
        {#if page === 'edition'}
          <EditionFields {campaign} {kept} {choices} />
        {:else}
          <div role="radiogroup" aria-label="Format">
            {#each BOOK_FIRST as id (id)}
              <label class="format">
                <input
                  type="radio"
                  name="format"
                  value={id}
                  bind:group={format}
                  data-first={id === format || undefined}
                />
                <b>{FORMATS[id].name}</b>
                <span class="hint">{FORMATS[id].pitch}</span>
              </label>
            {/each}
          </div>
          <div class="labelled">
            <label class="labelled">
              <span>What to put in</span>
              <select class="field" bind:value={detail} aria-describedby="export-detail">
                {#each DETAIL_IDS as id (id)}<option value={id}>{DETAILS[id].name}</option>{/each}
              </select>
            </label>
            <p class="hint" id="export-detail">{DETAILS[detail].pitch}</p>
          </div>
          {#if detail === 'sheets'}
            <label class="labelled">
              <span>Whose sheet</span>
              <select class="field" bind:value={character}>
                <option value="">Everyone’s</option>
                {#each campaign.view.notebook.cast as { id, name } (id)}<option value={id}>
                    {name}
                  </option>{/each}
              </select>
            </label>
          {:else}
            <ExportRange campaign={campaign.id} bind:from bind:to />
          {/if}
          <Tick label="Include my secrets" bind:checked={secrets} />
          {#if FORMATS[format].paper}
            <Segmented
              label="Paper"
              captioned
              choices={PAPER_IDS.map((value) => ({ value, label: PAPERS[value].name }))}
              bind:value={paper}
            />
          {:else if format === 'lonelog'}
            <Tick
              label="In its Markdown form"
              hint="For Obsidian and its Lonelog plugin"
              bind:checked={markdown}
            />
          {/if}
        {/if}
      </div>
      <div class="preview"><ExportPreview campaign={campaign.id} {choices} preview={preview.current} /></div>
    </div>
    <div class="row end form-foot">
      {#if exporting.progress}
        <ExportProgress progress={exporting.progress} />
        <button type="button" class="button primary" onclick={onclose}>Play on meanwhile</button>
      {:else}
        {#if campaign.writer.leftOut}<p class="problem" role="status">{campaign.writer.leftOut}</p>{/if}
        <button class="button primary" aria-disabled={Boolean(why) || exporting.busy} title={why}>
          Save as {FORMATS[format].name}…
        </button>
      {/if}
    </div>
  </form>
</Dialog>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: 1.2rem;
  }
  .choices {
    flex: 1 1 22rem;
    align-content: start;
  }
  .preview {
    position: relative;
    flex: 20 1 22rem;
    min-height: clamp(20rem, 100vh - 12rem, 40rem);
  }
  .format {
    display: grid;
    grid-template-columns: auto 6.6rem 1fr;
    align-items: center;
    gap: 0.5rem;
    padding: 0.4rem 0.55rem;
    border-radius: var(--radius);
    cursor: pointer;
  }
  .format:hover {
    background: var(--hover);
  }
  .format:has(:checked) {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .format:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  .format input {
    outline: none;
  }
  .form-foot {
    min-height: 2.5rem;
  }
  .form-foot p {
    flex: 1;
  }
</style>

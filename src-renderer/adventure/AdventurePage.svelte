<script lang="ts">
  import { STARTERS } from '@shared/adventure/starters';
  import type { Mistake } from '@shared/adventure/views';
  import { request } from '../campaign/ipc';
  import { useCampaign } from '../campaign/context';
  import Dialog from '../ui/Dialog.svelte';
  import Menu from '../ui/Menu.svelte';
  import { toasts } from '../ui/toasts.svelte';
  import { hasUnsaved, shelveDraft } from './editor/draft';
  import Editor from './editor/Editor.svelte';
  import ImportReport from './ImportReport.svelte';
  import { useReading } from './reading.svelte';
  import Running from './Running.svelte';

  const EDITING = 'adventure-editing';

  const campaign = useCampaign();
  const reading = useReading();
  const { adventure, prepares, gameId, seat } = $derived(campaign.view);
  /** The seat that opened the editor, and got past the warning. */
  const editing = $derived(prepares && campaign.drafts.text(EDITING) === seat);
  let warning: { verb: string; run: () => unknown } | null = $state.raw(null);
  let report: { file: string; mistakes: Mistake[]; notes: string[] } | null = $state.raw(null);

  const edit = (): void => campaign.drafts.set(EDITING, seat);

  function warned(verb: string, run: () => unknown): void {
    if (adventure && !adventure.gm) warning = { verb, run };
    else void run();
  }

  async function importFile(): Promise<void> {
    report = null;
    const reply = await campaign.enqueue(async (move) => {
      const read = await request('adventure:import', move);
      if (read && (!read.reply || read.notes.length > 0)) report = read;
      return read?.reply ?? undefined;
    });
    if (reply) shelveDraft(campaign.drafts);
  }

  async function exportFile(): Promise<void> {
    const saved = await request('adventure:export', { campaign: campaign.id, warned: true });
    if (saved) toasts.tell(`The adventure is exported to ${saved.path}`);
  }

  async function playStarter(): Promise<void> {
    if (await campaign.enqueue((move) => request('adventure:starter', move))) shelveDraft(campaign.drafts);
  }

  async function putAway(): Promise<void> {
    if (await campaign.send({ type: 'adventure', command: { type: 'remove' } })) shelveDraft(campaign.drafts);
  }
</script>

{#if editing}
  <Editor onclose={() => campaign.drafts.set(EDITING, undefined)} />
{:else}
  <div class="stack page">
    <div class="row">
      <h2 class="title large" dir="auto">{adventure?.title ?? 'Prepared adventure'}</h2>
      {#if adventure && prepares}
        <button class="button" onclick={() => warned('Edit', edit)}>Edit</button>
        <Menu
          label="File"
          worded
          items={[
            { label: 'Export as Markdown…', run: () => warned('Export', exportFile) },
            { label: 'Import in its place…', run: importFile },
            { label: 'Put the adventure away', run: putAway },
          ]}
        />
      {/if}
    </div>
    {#if prepares && hasUnsaved(campaign.drafts)}
      <p class="hint">The editor holds changes that are not yet saved.</p>
    {/if}
    {#if adventure}
      {#if reading.known?.author}<p class="hint">By <bdi>{reading.known.author}</bdi></p>{/if}
      {#if reading.known}<Running {adventure} known={reading.known} />{/if}
    {:else if prepares}
      <p class="prose">
        An adventure is a story made ready in advance: places, people, passages to read aloud, and events that
        are waiting to happen. A GM sees all of it. Without one, it unfolds only as you play.
      </p>
      <div class="row">
        <button class="button primary" onclick={playStarter}>Play {STARTERS[gameId].title}</button>
        <button class="button" onclick={importFile}>Import an adventure…</button>
        <button class="button" onclick={edit}>Write an adventure</button>
      </div>
      <p class="hint">{STARTERS[gameId].title} takes about an hour, and teaches the game as it goes.</p>
    {:else}
      <p class="hint">This campaign has no prepared adventure. One cannot be added from a player’s seat.</p>
    {/if}
  </div>
{/if}

{#if warning}
  <Dialog title="Spoilers ahead" onclose={() => (warning = null)}>
    <div class="stack">
      <p>
        This shows the whole adventure: the GM’s notes, every passage that you have not reached, and how it
        ends.
      </p>
      <div class="row end">
        <button class="button primary" data-first onclick={() => (warning = null)}>Keep the surprise</button>
        <button
          class="button"
          onclick={() => {
            void warning?.run();
            warning = null;
          }}
        >
          {warning.verb} anyway
        </button>
      </div>
    </div>
  </Dialog>
{/if}

{#if report}
  <ImportReport
    file={report.file}
    mistakes={report.mistakes}
    notes={report.notes}
    onretry={importFile}
    onclose={() => (report = null)}
  />
{/if}

<style>
  .page {
    max-width: 52rem;
    margin: 0 auto;
  }
  h2 {
    flex: 1;
    min-width: 0;
  }
</style>

<script lang="ts">
  import { STARTERS } from '@shared/adventure/starters';
  import type { Mistake } from '@shared/adventure/views';
  import { request } from '../campaign/ipc';
  import { useCampaign } from '../campaign/context';
  import Dialog from '../ui/Dialog.svelte';
  import Menu from '../ui/Menu.svelte';
  import { toasts } from '../ui/toasts.svelte';
  import { draftedForShelf, hasUnsaved, retireDraft } from './editor/draft';
  import Editor from './editor/Editor.svelte';
  import ImportReport from './ImportReport.svelte';
  import { useReading } from './reading.svelte';
  import Running from './Running.svelte';
  import Shelf from './Shelf.svelte';

  const EDITING = 'adventure-editing';
  const EDITING_SHELVED = 'adventure-editing-shelved';

  const campaign = useCampaign();
  const reading = useReading();
  const { adventure, shelved, prepares, gameId, seat, style } = $derived(campaign.view);
  /** The seat that opened the editor, and got past the warning. */
  const editing = $derived(prepares && campaign.drafts.text(EDITING) === seat);
  let importing = $state(false);
  let warning: { verb: string; run: () => unknown } | null = $state.raw(null);
  let report: { file: string; mistakes: Mistake[]; notes: string[]; shelve: boolean } | null =
    $state.raw(null);

  /** With no id, the one being played. */
  function edit(id?: string): void {
    campaign.drafts.set(EDITING_SHELVED, id);
    campaign.drafts.set(EDITING, seat);
  }

  function warned(verb: string, run: () => unknown): void {
    if (style === 'gm') void run();
    else warning = { verb, run };
  }

  async function importFile(shelve: boolean): Promise<void> {
    report = null;
    const before = shelved;
    importing = true;
    const reply = await campaign.enqueue(async (move) => {
      const read = await request('adventure:import', { ...move, shelve });
      if (read && (!read.reply || read.notes.length > 0)) report = { ...read, shelve };
      return read?.reply ?? undefined;
    });
    importing = false;
    const redrafted = before.find(({ id }) => id === shelved[0]?.id);
    if (reply && (!shelve || redrafted)) retireDraft(campaign.drafts, shelve ? redrafted?.id : undefined);
  }

  async function exportFile(id?: string): Promise<void> {
    const saved = await request('adventure:export', { campaign: campaign.id, warned: true, shelved: id });
    if (saved) toasts.tell(`The adventure is exported to ${saved.path}`);
  }

  async function playStarter(): Promise<void> {
    if (await campaign.enqueue((move) => request('adventure:starter', move))) retireDraft(campaign.drafts);
  }

  async function putAway(): Promise<void> {
    if (await campaign.send({ type: 'adventure', command: { type: 'remove' } })) retireDraft(campaign.drafts);
  }
</script>

{#if editing}
  <Editor
    shelved={campaign.drafts.text(EDITING_SHELVED)}
    onclose={() => campaign.drafts.set(EDITING, undefined)}
  />
{:else}
  <div class={['stack page', { vacant: !adventure && shelved.length === 0 }]}>
    <div class="row">
      <h2 class="title large" dir="auto">{adventure?.title ?? 'Prepared adventure'}</h2>
      {#if adventure && prepares}
        <button class="button" onclick={() => warned('Edit', edit)}>Edit</button>
        <Menu
          label="File"
          worded
          items={[
            { label: 'Export…', run: () => warned('Export', exportFile) },
            { label: 'Import in its place…', run: () => importFile(false) },
            { label: 'Put the adventure away', run: putAway },
          ]}
        />
      {/if}
    </div>
    {#if importing}<progress aria-label="Importing"></progress>{/if}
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
        <button class="button" onclick={() => importFile(false)}>Import an adventure…</button>
        <button class="button" onclick={() => edit()}>Write an adventure</button>
      </div>
      <p class="hint">{STARTERS[gameId].title} takes about an hour, and teaches the game as it goes.</p>
    {:else}
      <p class="hint">This campaign has no prepared adventure. One cannot be added from a player’s seat.</p>
    {/if}
    {#if prepares && (adventure || shelved.length + draftedForShelf(campaign.drafts).length > 0)}
      <Shelf
        onedit={(id) => (id ? warned('Edit', () => edit(id)) : edit(crypto.randomUUID()))}
        onexport={(id) => warned('Export', () => exportFile(id))}
        onimport={() => importFile(true)}
      />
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
      <div class="row end form-foot">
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
    onretry={() => importFile(!!report?.shelve)}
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
  .vacant {
    max-width: 38rem;
    margin-top: 12vh;
    text-align: center;
  }
  .vacant > .row {
    justify-content: center;
  }
</style>

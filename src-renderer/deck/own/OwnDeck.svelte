<script lang="ts">
  import { onDestroy } from 'svelte';
  import { CARD_IDS, type CardId } from '@shared/cards';
  import { counted } from '@shared/words';
  import { useCampaign } from '../../campaign/context';
  import Dialog from '../../ui/Dialog.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import { DeckDraft, type Picture } from './deck-draft.svelte';
  import DraftCard from './DraftCard.svelte';
  import DraftGrid from './DraftGrid.svelte';
  import DraftNumbering from './DraftNumbering.svelte';
  import { droppedFiles } from './dropped';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  const draft = new DeckDraft(campaign.view.art);
  onDestroy(() => draft.close());

  let chosen: CardId = $state('major-0');
  let dragged: Picture | CardId | null = $state.raw(null);
  const begun = $derived(draft.pictures.length > 0);
  const gaps = $derived(CARD_IDS.length - draft.placed);

  async function add(files: ReturnType<typeof droppedFiles>): Promise<void> {
    await draft.add(files);
    if (draft.spare.length > 0) chosen = CARD_IDS.find((id) => !draft.cards[id]) ?? chosen;
  }

  function onpick(files: File[]): void {
    void add(Promise.resolve(files.map((file) => ({ path: file.webkitRelativePath || file.name, file }))));
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    if (!dragged && event.dataTransfer?.types.includes('Files')) void add(droppedFiles(event.dataTransfer));
    dragged = null;
  }

  async function keep(): Promise<void> {
    const art = await draft.keep(campaign.id);
    if (!art) return;
    const same = CARD_IDS.every((id) => art[id] === campaign.view.art[id]);
    if (same || (await campaign.send({ type: 'set-art', art }))) onclose();
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} {ondrop} />

<Dialog title="Your own deck" width={begun ? 70 : 34} {onclose}>
  <div class={['own', { begun }]}>
    {#if !begun}
      <p class="prose">
        Play with the deck you love. Choose a folder or a zip of its pictures, or drop one here.
      </p>
      <p class="hint">
        Names such as <i>00-TheFool</i>, <i>c01</i> and <i>ace_of_pentacles</i> find their own cards. You see every
        match before it is kept, and any card without a picture keeps the standard one.
      </p>
    {/if}
    <div class="row">
      <FileButton label="Choose a folder…" folder primary={!begun} {onpick} />
      <FileButton label="Choose a zip or pictures…" accept=".zip,.cbz,image/*" multiple {onpick} />
      {#if begun}
        <button class="button plain" onclick={() => !draft.progress && draft.clear()}>Start again</button>
      {/if}
    </div>
    {#if draft.problem}<p class="problem" role="alert">{draft.problem}</p>{/if}
    {#if draft.skipped.length > 0}
      <details open={draft.skipped.length <= 3}>
        <summary class="problem">{counted(draft.skipped.length, 'file')} skipped</summary>
        <textarea class="field" readonly aria-label="Skipped files" value={draft.skipped.join('\n')}
        ></textarea>
      </details>
    {/if}
    {#if begun}
      <DraftNumbering {draft} />
      <div class="panes" inert={!!draft.progress}>
        <div><DraftGrid {draft} bind:chosen bind:dragged /></div>
        <div><DraftCard {draft} bind:chosen bind:dragged /></div>
      </div>
    {/if}
    <div class="row end form-foot">
      <p class="hint grow" role="status">
        {#if draft.progress}
          {draft.progress.doing} the pictures…
        {:else if begun}
          Pictures for {draft.placed} of {CARD_IDS.length} cards.
          {#if gaps > 0}The other {gaps === 1 ? 'keeps' : `${gaps} keep`} the standard art.{/if}
        {/if}
      </p>
      {#if draft.progress}
        <progress aria-label="Progress" value={draft.progress.done} max={draft.progress.of || 1}></progress>
      {/if}
      <button class="button plain" onclick={onclose}>Cancel</button>
      {#if begun}
        <button
          class="button primary"
          aria-disabled={!!draft.progress}
          onclick={() => campaign.jobs.track(keep())}
        >
          Use this deck
        </button>
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .own {
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
  }
  .begun {
    height: max(24rem, 100vh - 7.5rem);
  }
  .panes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(17rem, 40%);
    min-height: 8rem;
    border-block: 1px solid var(--rule);
  }
  .panes > div {
    padding: 0.75rem 0.75rem 0.75rem 0.35rem;
    overflow: hidden auto;
  }
  .panes > div + div {
    padding-inline: 0.9rem 0.2rem;
    border-left: 1px solid var(--rule);
  }
  textarea {
    display: block;
    max-height: 5.2rem;
    margin-top: 0.3rem;
  }
</style>

<script lang="ts">
  import type { ShelvedView } from '@shared/adventure/views';
  import { matchesWords } from '@shared/words';
  import { useCampaign } from '../campaign/context';
  import Menu from '../ui/Menu.svelte';
  import { toasts } from '../ui/toasts.svelte';
  import { draftedForShelf, hasUnsaved, keptDraft, retireDraft } from './editor/draft';

  interface Props {
    /** With no id, a new one. */
    onedit: (shelved?: string) => void;
    onexport: (shelved: string) => void;
    onimport: () => void;
  }

  /** The adventures that are not being played: next week's, and those that are over. */
  const { onedit, onexport, onimport }: Props = $props();
  const campaign = useCampaign();
  const { drafts } = campaign;
  const FILTER_FROM = 8;
  const STAGES = { ready: '', playing: 'Begun', achieved: 'Finished', failed: 'Finished' };

  let filter = $state('');
  const { shelved, adventure } = $derived(campaign.view);
  /** Undoing a save takes an adventure off the shelf, but not its words. */
  const unsaved = $derived(draftedForShelf(drafts).filter((id) => !shelved.some((each) => each.id === id)));
  const listed = $derived(shelved.filter(({ title }) => matchesWords(title, filter)));

  async function play({ id }: ShelvedView): Promise<void> {
    if (!(await campaign.send({ type: 'adventure', command: { type: 'take-down', shelved: id } }))) return;
    retireDraft(drafts);
    retireDraft(drafts, id);
  }

  async function remove({ id, title }: ShelvedView): Promise<void> {
    if (!(await campaign.send({ type: 'adventure', command: { type: 'delete', shelved: id } }))) return;
    retireDraft(drafts, id);
    toasts.tell(`${title} is deleted from the shelf. Undo restores it.`);
  }
</script>

<section class="stack" aria-label="Shelf">
  <div class="row">
    <h3 class="heading flush grow">On the shelf</h3>
    {#if shelved.length >= FILTER_FROM || filter}
      <input
        class="field"
        type="search"
        aria-label="Find an adventure"
        placeholder="Find"
        bind:value={filter}
      />
    {/if}
    <button class="button small" onclick={() => onedit()}>Write another</button>
    <button class="button small" onclick={onimport}>Import to the shelf…</button>
  </div>
  {#each unsaved as id (id)}
    {const title = $derived(keptDraft(drafts, id)?.title || 'Untitled')}
    <div class="tile row" role="group" aria-label={title}>
      <span class="grow"><bdi class="title">{title}</bdi> <span class="hint">Not saved</span></span>
      <button class="button small" onclick={() => onedit(id)}>Edit</button>
      <button class="button plain small" onclick={() => retireDraft(drafts, id)}>Discard</button>
    </div>
  {/each}
  {#each listed as each (each.id)}
    <div class="tile row" role="group" aria-label={each.title}>
      <span class="grow">
        <bdi class="title">{each.title}</bdi>
        <span class="hint">
          {hasUnsaved(drafts, each.id) ? 'Has changes that are not saved' : STAGES[each.stage]}
        </span>
      </span>
      <button class="button small" onclick={() => onedit(each.id)}>Edit</button>
      <button
        class="button small"
        title={adventure ? `${adventure.title} goes on the shelf, and keeps its place` : undefined}
        onclick={() => play(each)}
      >
        {each.stage === 'playing' ? 'Go on with it' : 'Play'}
      </button>
      <Menu
        label="More for {each.title}"
        small
        items={[
          { label: 'Export…', run: () => onexport(each.id) },
          { label: 'Delete', run: () => remove(each) },
        ]}
      />
    </div>
  {:else}
    {#if unsaved.length === 0}
      <p class="hint">
        {filter
          ? 'No adventure has that in its title.'
          : 'Next week’s adventure can wait here, out of the players’ sight.'}
      </p>
    {/if}
  {/each}
</section>

<style>
  section {
    gap: 0.3rem;
    margin-top: 0.75rem;
  }
  input {
    width: 10rem;
  }
  .tile {
    padding-block: 0.4rem;
  }
</style>

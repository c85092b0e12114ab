<script lang="ts">
  import { untrack } from 'svelte';
  import { adventureSchema, blankAdventure, type Adventure, type Part } from '@shared/adventure/model';
  import type { Manuscript } from '@shared/adventure/views';
  import { counted } from '@shared/words';
  import { invoke } from '../../campaign/ipc';
  import { shortcutFor } from '@shared/shortcuts';
  import { SYSTEM } from '../../ui/keys';
  import { useCampaign } from '../../campaign/context';
  import { live } from '../../campaign/live.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/menu-item';
  import { toasts } from '../../ui/toasts.svelte';
  import Contents from './Contents.svelte';
  import { addPart, earlierDrafts, keepDraft, keptDraft, moveUp, removePart, setAside } from './draft';
  import Overview from './Overview.svelte';
  import PartForm from './PartForm.svelte';

  const CHOSEN = 'adventure-part';

  const { manuscript, shelved, onclose }: { manuscript: Manuscript; shelved?: string; onclose: () => void } =
    $props();
  const campaign = useCampaign();
  const { drafts } = campaign;
  const stored = $derived(manuscript.adventure ?? blankAdventure('', campaign.view.gameId));
  let adventure: Adventure = $state(untrack(() => structuredClone(keptDraft(drafts, shelved) ?? stored)));

  const written = $derived($state.snapshot(adventure));
  /** The schema puts the keys in one order, whatever order a file gave them. */
  const asText = (each: Adventure): string => JSON.stringify(adventureSchema.safeParse(each).data ?? each);
  const changed = $derived(asText(written) !== asText(stored));
  const checked = live(() =>
    invoke('adventure:check', { adventure: { ...written, title: written.title.trim() || 'Untitled' } }),
  );
  /** With no parts there is nothing to be wrong yet, only somewhere to begin. */
  const blank = $derived(adventure.parts.length === 0);
  const { flaws, advice } = $derived(
    checked.current?.ok && !blank ? checked.current.value : { flaws: [], advice: [] },
  );
  const at = $derived(adventure.parts.findIndex(({ id }) => id === drafts.text(CHOSEN)));
  const chosen = $derived(adventure.parts[at]?.id ?? null);

  $effect(() => {
    const [words, saved] = [written, !changed];
    // Only looking must leave no draft, or it would stand in for an adventure imported later.
    untrack(() => (!saved || keptDraft(drafts, shelved)) && keepDraft(drafts, words, saved, shelved));
  });

  const choose = (id: string | null): void => drafts.set(CHOSEN, id ?? undefined);

  async function save(): Promise<boolean> {
    await campaign.jobs.settle();
    if (!changed) return true;
    const sent = written;
    const saved = await campaign.send({
      type: 'adventure',
      command: { type: 'save', adventure: sent, shelved },
    });
    if (saved && sent === written) keepDraft(drafts, sent, true, shelved);
    return saved;
  }

  /** Anything that throws words away can be taken back. */
  function risking(message: string, change: () => void): void {
    const before = written;
    setAside(drafts, before);
    change();
    const restore = (): void => {
      keepDraft(drafts, before, false, shelved);
      adventure = structuredClone(before);
    };
    toasts.tell(message, { label: 'Restore', run: restore });
  }

  const earlier = $derived(
    earlierDrafts(drafts).map((draft) => ({
      label: `${draft.title || 'Untitled'}, with ${counted(draft.parts.length, 'part')}`,
      run: () => risking('The earlier draft is restored.', () => (adventure = structuredClone(draft))),
    })),
  );

  function menuFor(part: Part): MenuItem[] {
    const first = adventure.parts.find(({ kind }) => kind === part.kind) === part;
    return [
      {
        label: 'Move up',
        disabled: first ? 'It is already first.' : undefined,
        run: () => moveUp(adventure, part),
      },
      {
        label: 'Delete',
        run: () => risking(`${part.name || 'It'} is deleted.`, () => removePart(adventure, part.id)),
      },
    ];
  }

  function onkeydown(event: KeyboardEvent): void {
    if (shortcutFor(event, SYSTEM) !== 'save') return;
    event.preventDefault();
    void save();
  }
</script>

<svelte:window {onkeydown} />

<section aria-label="Adventure editor">
  <h2 class="unseen">Adventure editor</h2>
  <div class="row top">
    <div class="state" role="status">
      {#if checked.current && !checked.current.ok}
        <span class="problem">{checked.current.refusal.message}</span>
      {:else}
        <span class="hint">
          {changed ? 'Kept as a draft' : manuscript.adventure ? 'Saved' : 'A new adventure'}
        </span>
        {#if flaws[0]}
          <button class="button plain small" onclick={() => choose(flaws[0]?.part ?? null)}>
            <span class="problem">{counted(flaws.length, 'thing')} to mend</span>
          </button>
        {/if}
      {/if}
    </div>
    {#if changed}
      <button
        class="button plain"
        onclick={() => risking('The changes are discarded.', () => (adventure = structuredClone(stored)))}
      >
        Discard changes
      </button>
    {/if}
    <button
      class="button"
      aria-disabled={!changed}
      title={changed ? undefined : 'There is nothing new to save'}
      onclick={save}
    >
      Save
    </button>
    <button class="button primary" onclick={async () => (await save()) && onclose()}>Done</button>
  </div>
  <Contents
    parts={adventure.parts}
    {flaws}
    {chosen}
    onchoose={choose}
    onadd={(kind) => choose(addPart(adventure, kind))}
  />
  {#key chosen}
    <div class="stack form">
      {#if adventure.parts[at]}
        <PartForm
          bind:part={adventure.parts[at] as Part}
          parts={adventure.parts}
          statistics={adventure.game && manuscript.statistics}
          flaws={flaws.filter(({ part }) => part === chosen)}
          menu={menuFor(adventure.parts[at] as Part)}
          onwards={(choice) => choose((choice.to = addPart(adventure, 'passage')))}
        />
        {#each advice.filter(({ part }) => part === chosen) as { message } (message)}<p class="hint">
            {message}
          </p>{/each}
      {:else}
        {#each flaws.filter(({ part }) => part === null) as { message } (message)}<p class="problem">
            {message}
          </p>{/each}
        {#each advice as { part, message }, index (index)}
          <p class="hint">
            {message} <button class="button plain small" onclick={() => choose(part)}>Open it</button>
          </p>
        {/each}
        {#if blank}
          <div class="row">
            <p class="hint">Give it a title, and then somewhere to start.</p>
            <button class="button small" onclick={() => choose(addPart(adventure, 'location'))}>
              Add the first location
            </button>
          </div>
        {/if}
        <Overview bind:adventure />
        {#if earlier.length > 0}<div><Menu label="Earlier drafts" worded small items={earlier} /></div>{/if}
      {/if}
    </div>
  {/key}
</section>

<style>
  section {
    position: absolute;
    inset: 0.75rem 0 0 1rem;
    display: grid;
    grid-template: auto minmax(0, 1fr) / clamp(9rem, 27%, 15rem) minmax(0, 1fr);
  }
  .top {
    grid-column: 1 / -1;
    margin: 0 1rem 0.6rem 0;
    padding-bottom: 0.6rem;
    border-bottom: 1px solid var(--rule);
  }
  .state {
    flex: 1 1 8rem;
  }
  .form {
    align-content: start;
    padding: 0 1rem 1.5rem;
    overflow: hidden auto;
  }
</style>

<script lang="ts">
  import { untrack } from 'svelte';
  import { shortcutFor } from '@shared/shortcuts';
  import { useCampaign } from '../../campaign/context';
  import { isTyping } from '../../ui/actions';
  import Icon from '../../ui/Icon.svelte';
  import { shortcutName, SYSTEM } from '../../ui/keys';
  import ImportTables from './ImportTables.svelte';
  import ShelfList from './ShelfList.svelte';
  import { shelfOf } from './shelf.svelte';
  import TableSheet from './TableSheet.svelte';

  const campaign = useCampaign();
  const shelf = shelfOf(campaign);
  let adding = $state(false);
  const chosen = $derived(shelf.tables.find(({ id }) => id === shelf.chosen));

  $effect(() => untrack(() => void shelf.refresh()));

  /** The keys undo whichever changed last, the shelf or the game. */
  function undoTheShelf(event: KeyboardEvent): void {
    const name = shortcutFor(event, SYSTEM);
    if ((name !== 'undo' && name !== 'redo') || isTyping(document.activeElement)) return;
    if (shelf.changedAt !== campaign.view.revision) return;
    event.preventDefault();
    if (!event.repeat) void shelf.undoOrRedo(name);
  }
</script>

<svelte:window onkeydowncapture={undoTheShelf} />

<div class="tables">
  <h2 class="unseen">Random tables</h2>
  <section class="shelf tile" aria-label="Shelf">
    <div class="row tight">
      <button class="button grow" onclick={() => (adding = true)}><Icon name="plus" />Add tables</button>
      {#each [['undo', 'Undo'], ['redo', 'Redo']] as const as [kind, name] (kind)}
        {const label = $derived(shelf.view?.[kind])}
        <button
          class="button plain icon"
          aria-label="{name} on the shelf"
          aria-disabled={!label}
          title={label ? `${name}: ${label}` : `There is nothing to ${kind} on the shelf.`}
          onclick={() => shelf.undoOrRedo(kind)}
        >
          <Icon name={kind} />
        </button>
      {/each}
    </div>
    {#if shelf.view?.problem}<p class="problem small" role="alert">{shelf.view.problem}</p>{/if}
    <ShelfList />
  </section>

  {#if chosen}
    {#key chosen.id}<TableSheet entry={chosen} />{/key}
  {:else}
    <div class="welcome stack">
      <h3 class="title large">Any list can be a table</h3>
      <p class="prose">Names, weather, rumours, whatever is in the stranger’s pockets.</p>
      <p class="hint">
        Choose a table to read it and roll on it. Add your own by pasting a list, or from Markdown, CSV, a
        workbook, an Obsidian folder, Datasworn or Foundry. Every campaign shares the shelf.
      </p>
      <p class="hint">To roll from any page, press {shortcutName('palette')} and type the table’s name.</p>
    </div>
  {/if}
</div>

{#if adding}<ImportTables onclose={() => (adding = false)} />{/if}

<style>
  .tables {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(15rem, 1fr) minmax(0, 2fr);
    gap: 1rem;
    max-width: 72rem;
    height: 100%;
    min-height: 20rem;
    margin-inline: auto;
  }
  .shelf {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
    padding: 0.6rem;
  }
  .welcome {
    place-self: center;
    max-width: 26rem;
    text-align: center;
  }
  @container window (width < 56rem) {
    .tables {
      grid-template: 16rem minmax(24rem, auto) / minmax(0, 1fr);
      height: auto;
    }
  }
</style>

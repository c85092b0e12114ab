<script lang="ts">
  import { navigation } from '../campaign/navigation.svelte';
  import { exporting } from '../exports/exporting.svelte';
  import { WRITING_DIALOGS } from '../revising/actions';
  import { safekeepingActions } from '../safekeeping/actions';
  import { saving } from '../campaign/saving.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem } from '../ui/menu-item';
  import { shortcutName } from '../ui/keys';
  import IconButton from '../ui/IconButton.svelte';
  import { PAGES } from './campaign-actions';
  import { useCampaign } from '../campaign/context';
  import type { Page } from '../campaign/game-table';

  const { status }: { status?: string } = $props();
  const campaign = useCampaign();
  const view = $derived(campaign.view);
  const failing = $derived(campaign.writer.failure !== null || saving.failure !== null);
  const pages = Object.keys(PAGES) as Page[];
  const { session, scene } = $derived(campaign.revisions.place);
  const place = $derived([`Session ${session}`, `Scene ${scene}`, status].filter(Boolean).join(' · '));

  const opens = (dialog: typeof navigation.dialog) => (): unknown => (navigation.dialog = dialog);
  const groups: MenuItem[][] = $derived([
    [
      { label: 'Commands…', key: shortcutName('palette'), run: opens('palette') },
      { label: 'Previously…', run: opens('previously') },
      { label: 'End session', run: () => campaign.send({ type: 'end-session' }) },
    ],
    [...WRITING_DIALOGS, { label: 'Import a journal…', run: opens('import-journal') }],
    [
      { label: 'Seats, real cards and dice…', run: opens('seats') },
      { label: 'Secrets…', run: opens('secrets') },
    ],
    [{ label: 'Rename the campaign…', run: opens('rename') }, ...safekeepingActions(view)],
    [
      { label: 'Settings', key: shortcutName('settings'), run: opens('settings') },
      { label: 'Keyboard shortcuts', key: '?', run: opens('shortcuts') },
      { label: 'About and credits', run: opens('about') },
    ],
  ]);
  const more = $derived(
    groups.flatMap((items, group) => items.map((item, at) => ({ ...item, divided: group > 0 && at === 0 }))),
  );
</script>

{#snippet undoOrRedo(kind: 'undo' | 'redo', name: string)}
  {const last = $derived(campaign.undo.label(kind))}
  <button
    class="button plain"
    aria-disabled={!last}
    title={last ? `${name}: ${last}` : `There is nothing to ${kind}`}
    onclick={() => campaign.undo.last(kind)}
  >
    {name}
  </button>
{/snippet}

<header class="row">
  <div class="where">
    <IconButton
      icon="back"
      label="Library"
      title="Back to the library"
      onclick={() => navigation.toLibrary()}
    />
    <div class="name">
      <h1 class="truncated" dir="auto">{view.name}</h1>
      <button
        aria-label="Rename the campaign"
        title="Rename {view.name}"
        onclick={() => (navigation.dialog = 'rename')}
      ></button>
    </div>
    <span class="place truncated" title={place}>{place}</span>
  </div>
  <nav aria-label="Pages">
    {#each pages as page (page)}
      <button
        aria-current={campaign.page === page ? 'page' : undefined}
        onclick={() => campaign.turnTo(page)}
      >
        {PAGES[page]}
      </button>
    {/each}
  </nav>
  <div class="tools">
    {@render undoOrRedo('undo', 'Undo')}
    {@render undoOrRedo('redo', 'Redo')}
    <IconButton
      icon="search"
      label="Search"
      title="Search ({shortcutName('search')})"
      onclick={() => (navigation.dialog = 'search')}
    />
    <button class="button plain" onclick={() => exporting.show()}>Export</button>
    <span class={['hint saved', { problem: view.readOnly || failing }]}>
      {#if view.readOnly}Read only{:else if failing}Not saved{:else if campaign.writer.unsaved || campaign.jobs.busy}Saving…{:else}✓
        Saved{/if}
    </span>
    <Menu label="More" items={more} />
  </div>
</header>

<style>
  header {
    grid-column: 1 / -1;
    gap: 0 1rem;
    min-height: 3rem;
    padding: 0 0.6rem;
    border-bottom: 1px solid var(--rule);
  }
  .where,
  .tools {
    display: flex;
    flex: 1 1 0;
    align-items: center;
  }
  .where {
    gap: 0.4rem;
    min-width: 16rem;
  }
  .tools {
    justify-content: end;
  }
  .name {
    position: relative;
    min-width: 5rem;
    margin-right: 0.6rem;
  }
  .name button {
    position: absolute;
    inset: -0.25rem -0.35rem;
    border-radius: var(--radius);
  }
  .name button:hover {
    box-shadow: inset 0 0 0 1px var(--edge);
  }
  h1 {
    color: var(--accent);
    font: 600 1.1rem var(--title-font);
  }
  .place {
    flex: none;
    max-width: calc(100% - 10.5rem);
    color: var(--quiet);
  }
  nav {
    display: flex;
  }
  nav button {
    height: 3rem;
    padding: 0 0.8rem;
    border-block: 2px solid transparent;
    color: var(--quiet);
    outline-offset: -4px;
  }
  nav button:hover,
  nav button[aria-current] {
    color: var(--text);
  }
  nav button[aria-current] {
    border-bottom-color: var(--accent);
  }
  .saved {
    min-width: 4.75rem;
    text-align: center;
    white-space: nowrap;
  }
  @container window (width < 90rem) {
    .where {
      flex-grow: 1.25;
    }
    nav button {
      padding: 0 0.5rem;
    }
  }
  @container window (width < 62rem) {
    .where {
      min-width: 12rem;
    }
    .tools {
      flex: none;
    }
    nav {
      flex: 1 0 100%;
      flex-wrap: wrap;
      order: 1;
    }
    nav button {
      height: 1.9rem;
    }
  }
</style>

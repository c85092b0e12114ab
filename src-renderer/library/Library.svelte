<script lang="ts">
  import { GAMES } from '@shared/games';
  import type { CampaignSummary, Shelves } from '@shared/views';
  import { matchesWords } from '@shared/words';
  import Starters from '../adventure/Starters.svelte';
  import { request } from '../campaign/ipc';
  import { Drafts } from '../local/drafts.svelte';
  import { navigation } from '../campaign/navigation.svelte';
  import { safekeepingActions } from '../safekeeping/actions';
  import { safekeeping } from '../safekeeping/safekeeping.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { MenuItem } from '../ui/menu-item';
  import { toasts } from '../ui/toasts.svelte';
  import CampaignTile from './CampaignTile.svelte';
  import Rename from './Rename.svelte';
  import Samples from './Samples.svelte';
  import Trash from './Trash.svelte';
  import Welcome from './Welcome.svelte';

  let shelves: Shelves | undefined = $state.raw();
  let renaming: CampaignSummary | null = $state.raw(null);
  let showingTrash = $state(false);
  let filter = $state('');
  /** So many are taken in at a glance. */
  const FEW = 6;
  const filtered = $derived((shelves?.campaigns.length ?? 0) > FEW);
  const shown = $derived(
    (shelves?.campaigns ?? []).filter(
      (each) =>
        !filtered || matchesWords(`${each.name} ${each.readable ? GAMES[each.gameId].name : ''}`, filter),
    ),
  );

  function open(campaign: CampaignSummary): void {
    if (campaign.readable) void navigation.open(campaign.id);
    else void safekeeping.showBackups(campaign);
  }

  async function refresh(after?: Promise<unknown>): Promise<void> {
    await after;
    shelves = await request('library:list', {});
  }
  void refresh();

  const restore = (campaign: string): Promise<void> => refresh(request('library:restore', { campaign }));

  async function trash({ id, name }: CampaignSummary): Promise<void> {
    const moved = await request('library:trash', { campaign: id });
    if (moved)
      toasts.tell(`${name} is in the trash.`, { label: 'Restore', run: () => restore(moved.campaign) });
  }

  async function destroy(campaign: string): Promise<void> {
    if ((await request('library:destroy', { campaign })) === null) await Drafts.forget(campaign);
  }

  function menuFor(campaign: CampaignSummary): MenuItem[] {
    const remove = { label: 'Delete', run: () => refresh(trash(campaign)) };
    if (!campaign.readable)
      return [{ label: 'Backups', run: () => safekeeping.showBackups(campaign) }, remove];
    return [
      { label: 'Rename', run: () => (renaming = campaign) },
      { label: 'Duplicate', run: () => refresh(request('library:duplicate', { campaign: campaign.id })) },
      ...safekeepingActions(campaign),
      remove,
    ];
  }

  function closeRename(): void {
    renaming = null;
    void refresh();
  }
</script>

<svelte:window onfocus={() => refresh()} />

<div class="library">
  <header class="row">
    <img src="icon.png" alt="" />
    <div class="grow">
      <h1>Wheelhouse</h1>
      <p class="prose hint">A candle-lit table, with a notebook beside it.</p>
    </div>
    <button
      class={['button new', { primary: shelves?.campaigns.length }]}
      onclick={() => (navigation.dialog = 'new-campaign')}
    >
      <Icon name="plus" />New campaign
    </button>
  </header>

  <main class="grow">
    {#if shelves?.campaigns.length}
      <form class="row" onsubmit={() => shown[0] && open(shown[0])}>
        <h2 class="heading grow">Your campaigns</h2>
        {#if filtered}
          <input
            class="field"
            type="search"
            aria-label="Find a campaign"
            placeholder="Find a campaign"
            dir="auto"
            bind:value={filter}
          />
        {/if}
      </form>
      {#if shown.length === 0}<p class="hint" role="status">No campaign has those words in its name.</p>{/if}
      <ul aria-label="Campaigns">
        {#each shown as campaign (campaign.id)}
          <CampaignTile {campaign} items={menuFor(campaign)} onopen={() => open(campaign)} />
        {/each}
      </ul>
      <Starters brief />
    {:else if shelves}
      <Welcome />
    {/if}
    {#if shelves}<Samples />{/if}
  </main>

  <footer class="row">
    <span class="hint folder truncated" title={shelves?.folder}>
      {shelves ? `Kept in ${shelves.folder}` : ''}
    </span>
    <button class="button plain" onclick={() => safekeeping.importArchive()}>Import an archive…</button>
    <button class="button plain" onclick={() => (showingTrash = true)}>
      Trash{shelves?.trash.length ? ` (${shelves.trash.length})` : ''}
    </button>
    <button class="button plain" onclick={() => (navigation.dialog = 'settings')}>Settings</button>
    <button class="button plain" onclick={() => (navigation.dialog = 'about')}>About</button>
  </footer>
</div>

{#if renaming}<Rename campaign={renaming} onclose={closeRename} />{/if}
{#if showingTrash}
  <Trash
    campaigns={shelves?.trash ?? []}
    onrestore={restore}
    ondestroy={(id) => refresh(destroy(id))}
    onclose={() => (showingTrash = false)}
  />
{/if}

<style>
  .library {
    display: flex;
    flex-direction: column;
    height: 100vh;
    padding: 0 max(2rem, 50vw - 31rem);
    overflow-y: auto;
    background: radial-gradient(
      ellipse 70% 26rem at 50% 0,
      color-mix(in srgb, light-dark(var(--gold), var(--felt)) 32%, transparent),
      transparent
    );
  }
  header {
    gap: 1.1rem;
    padding: min(4rem, 5.5vh) 0 min(2.5rem, 4vh);
  }
  header img {
    width: 4rem;
    height: 4rem;
  }
  h1 {
    color: var(--accent);
    font: 600 2.2rem/1.1 var(--title-font);
  }
  .new {
    min-height: 2.6rem;
    padding-inline: 1.1rem;
    font-size: 0.92rem;
  }
  input {
    width: 17rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    gap: 1.1rem;
    margin-top: 0.75rem;
  }
  footer {
    margin-top: 1.5rem;
    padding: 0.6rem 0;
    border-top: 1px solid var(--rule);
  }
  .folder {
    flex: 1 1 0;
  }
</style>

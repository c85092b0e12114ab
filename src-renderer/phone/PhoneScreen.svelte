<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import type { GameParts } from '../campaign/game-table';
  import KeptBack from '../seats/KeptBack.svelte';
  import SeatDialogs from '../shell/SeatDialogs.svelte';
  import Handout from './handouts/Handout.svelte';
  import OnStage from './handouts/OnStage.svelte';
  import Heading from './Heading.svelte';
  import { moreActions } from './more-actions';
  import Notes from './Notes.svelte';
  import Play from './play/Play.svelte';
  import Story from './Story.svelte';
  import SubjectNotes from './SubjectNotes.svelte';
  import TabBar from './TabBar.svelte';
  import { tabOf } from './tabs';

  /** What the shell's `PlayScreen` is to the window. */
  const parts: GameParts = $props();
  const campaign = useCampaign();
  const tab = $derived(tabOf(campaign));
  const subject = $derived(campaign.opened ? campaign.subject(campaign.opened) : undefined);
  let asking = $state(false);
  let reading: string | null = $state(null);
  /** One that the GM takes back is closed. */
  const piece = $derived(campaign.view.stage.shown.find(({ id }) => id === reading));

  function ask(): void {
    campaign.page = 'table';
    asking = true;
  }
</script>

<div class="screen">
  <Heading
    playing={parts.playing}
    onChoose={parts.onChoose}
    more={moreActions(campaign, parts.actions, ask)}
  />
  <main>
    <!-- It stays, so that a form is as it was left. -->
    <div class="play" hidden={tab !== 'play'}><Play {parts} bind:asking /></div>
    {#if tab === 'sheet'}
      <div class="leaf sheet">
        <div class="centred stack">
          <h2 class="unseen">Sheet</h2>
          {@render parts.sheets()}
        </div>
      </div>
    {:else if tab === 'cast'}
      <div class="leaf cast"><div class="narrow"><KeptBack />{@render parts.cast()}</div></div>
    {:else if tab === 'story'}
      <Story />
    {:else if tab === 'notes'}
      <div class="leaf">
        <div class="narrow"><Notes playing={parts.playing} onread={(id) => (reading = id)} /></div>
      </div>
    {:else if tab === 'rules'}
      <div class="leaf">
        {#await import('../rules/RulesPage.svelte') then { default: RulesPage }}
          <RulesPage />
        {:catch}
          <p class="problem">The rules did not arrive from the laptop. Reload this page to try again.</p>
        {/await}
      </div>
    {/if}
    <p class="unseen" role="status">{campaign.announcement}</p>
  </main>
  <OnStage onread={(id) => (reading = id)} />
  <TabBar character={parts.playing?.id} />
</div>

{#if piece}<Handout {piece} onclose={() => (reading = null)} />{/if}
{#if subject}<SubjectNotes {subject} onclose={() => (campaign.opened = null)} />{/if}
<SeatDialogs />

<style>
  .screen {
    display: flex;
    flex-direction: column;
    height: 100dvh;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
  }
  main {
    position: relative;
    flex: 1;
    container: pages / size;
  }
  .play,
  .leaf {
    position: absolute;
    inset: 0;
  }
  .leaf {
    --inset: 0.75rem;
    padding: var(--inset);
    overflow: hidden auto;
    overscroll-behavior: contain;
    border-top: 1px solid var(--rule);
  }
  .narrow {
    max-width: 36rem;
    margin: 0 auto;
  }
  .cast .narrow {
    container: cast / inline-size;
  }
  /* Neither a new sheet nor a portrait is begun from a phone. */
  .sheet :global(:is([data-sheet-makers], [type='file'])) {
    display: none;
  }
</style>

<script lang="ts">
  import { flushSync, onDestroy, tick } from 'svelte';
  import { ONLOOKER } from '@shared/seats';
  import type { Slot } from '@shared/table';
  import AdventurePage from '../adventure/AdventurePage.svelte';
  import TurnedPage from '../adventure/TurnedPage.svelte';
  import { artOf } from '../deck/art.svelte';
  import JournalPane from '../journal/JournalPane.svelte';
  import { animationSpeed, preferences, setPreference } from '../local/preferences.svelte';
  import { navigation } from '../campaign/navigation.svelte';
  import RulesPage from '../rules/RulesPage.svelte';
  import OtherVersions from '../safekeeping/OtherVersions.svelte';
  import Trouble from '../safekeeping/Trouble.svelte';
  import KeptBack from '../seats/KeptBack.svelte';
  import SeatBar from '../seats/SeatBar.svelte';
  import { seatActions } from '../seats/actions';
  import Table from '../table/Table.svelte';
  import OraclesPage from '../oracles/OraclesPage.svelte';
  import Splitter from '../ui/Splitter.svelte';
  import { isTyping, perform, type Action } from '../ui/actions';
  import SubjectList from '../world/list/SubjectList.svelte';
  import SubjectColumn from '../world/SubjectColumn.svelte';
  import WorldPage from '../world/WorldPage.svelte';
  import { Contents } from '../write/contents.svelte';
  import Outline from '../write/Outline.svelte';
  import WritePage from '../write/WritePage.svelte';
  import { campaignActions, type OracleForm } from './campaign-actions';
  import CastFold from './CastFold.svelte';
  import { useCampaign } from '../campaign/context';
  import type { GameParts } from '../campaign/game-table';
  import Dialogs from './Dialogs.svelte';
  import Dock from './Dock.svelte';
  import { inOverlay, SingleKeys } from './single-keys';
  import TopBar from './TopBar.svelte';

  const {
    actions,
    invitation,
    status,
    hand = null,
    onPlay,
    onAddCard,
    cast,
    panel,
    sheets,
  }: GameParts = $props();
  const campaign = useCampaign();
  const view = $derived(campaign.view);

  let form: OracleForm | null = $state(null);
  let dockHeight = $state(0);
  let castOpen = $state(false);
  let journal: JournalPane | undefined = $state();

  let manuscript: WritePage | undefined = $state();
  const contents = new Contents(campaign);
  const writing = $derived(campaign.page === 'write');
  const outlined = $derived(writing && !campaign.tableBeside);

  const inWorld = $derived(campaign.page === 'world');
  /** On the World page, it lies over the journal until the player writes or is led to an entry. */
  const leaf = $derived(inWorld && !campaign.world.showsJournal ? campaign.chosen : undefined);
  $effect.pre(() => {
    if (campaign.journal.sought) campaign.world.showsJournal = true;
  });

  function write(text?: string): void {
    if (leaf) flushSync(() => (campaign.world.showsJournal = true));
    (writing ? manuscript : journal)?.focus(text);
  }

  const shared = $derived(
    campaignActions(campaign, {
      form: (which) => (form = which),
      composer: () => write(),
    }),
  );
  const all = $derived([...shared.oracle, ...actions, ...shared.rest, ...seatActions(campaign)]);
  const handKeys = $derived(
    (onPlay && hand ? hand.cards : []).map(({ id, orientation, outOfReach }, index): Action => ({
      label: `Play card ${index + 1}`,
      key: String(index + 1),
      disabled: outOfReach,
      run: () => onPlay?.({ id, orientation }),
    })),
  );

  const keys = new SingleKeys({
    actions: () => (outlined ? all : [...all, ...handKeys]),
    perform(action) {
      perform(action);
      // With no table to play on, the next key is the story's.
      if (outlined)
        void tick().then(() => outlined && !inOverlay() && !isTyping(document.activeElement) && write());
    },
    write,
    idle: () => campaign.settle(),
  });
  const notice = (event: KeyboardEvent | PointerEvent): void => keys.notice(event);
  onDestroy(() => keys.stop());

  function onkeydown(event: KeyboardEvent): void {
    if (keys.take(event) || event.key !== 'Escape' || event.defaultPrevented || inOverlay()) return;
    // Out of the text first, so that single keys work again, and then back to the table.
    if (isTyping(event.target)) event.target.blur();
    else if (!writing) campaign.page = 'table';
    else {
      if (outlined) contents.focus = false;
      campaign.turnTo('write');
      write();
    }
  }

  const addToReading = (slot: Slot): void => void campaign.send({ type: 'add-card', slot: slot.id });
</script>

<svelte:window {onkeydown} onkeydowncapture={notice} onpointerdowncapture={notice} />

<div
  class={['screen', { writing, beside: campaign.tableBeside, focus: outlined && contents.focus }]}
  style:--cast="{preferences.castWidth}rem"
  style:--journal="{preferences.journalWidth}rem"
>
  <TopBar {status} />
  <aside aria-label={inWorld ? 'World' : outlined ? 'Outline' : 'Cast'} class={{ folded: !castOpen }}>
    <CastFold bind:open={castOpen} holds={inWorld ? 'list' : outlined ? 'outline' : 'cast'} />
    <div class="cast in-play" hidden={inWorld || outlined}><KeptBack />{@render cast()}</div>
    {#if inWorld}<div class="cast"><SubjectList /></div>{/if}
    {#if outlined}<div class="cast"><Outline {contents} /></div>{/if}
    <Splitter
      label="Width of the cast"
      edge="right"
      least={13}
      most={26}
      width={preferences.castWidth}
      onresize={(width) => setPreference('castWidth', width)}
    />
  </aside>
  <main>
    <SeatBar />
    <div class="pages">
      <div class={['table', { covered: !campaign.atTable }]} inert={!campaign.atTable}>
        <Table
          view={view.table}
          cues={campaign.cues}
          {hand}
          {invitation}
          inset={dockHeight}
          speed={animationSpeed()}
          volume={preferences.volume}
          {artOf}
          onDeck={() => campaign.send({ type: 'draw' })}
          onDiscards={() => (navigation.dialog = 'discards')}
          onInspect={(card, slot) => (campaign.inspected = { card, slot })}
          {onPlay}
          onAddCard={view.table.reading ? addToReading : onAddCard}
        />
        <TurnedPage inset={dockHeight} />
        <div class="dock" bind:offsetHeight={dockHeight}>
          <Dock actions={all} bind:form {panel} />
        </div>
      </div>
      {#if writing}
        <div class="manuscript">
          <WritePage bind:this={manuscript} {contents} commands={{ actions: all }} />
        </div>
      {:else if inWorld}
        <WorldPage {sheets} />
      {:else if campaign.page === 'adventure'}
        <div class="page"><AdventurePage /></div>
      {:else if campaign.page === 'oracles'}
        <OraclesPage />
      {:else if campaign.page === 'rules'}
        <div class="page"><RulesPage /></div>
      {/if}
    </div>
    {#if view.seat !== ONLOOKER}<OtherVersions /><Trouble />{/if}
    <p class="unseen" role="status">{campaign.announcement}</p>
  </main>
  {#if !writing}
    <aside aria-label={leaf?.name ?? 'Journal'} class="on-paper">
      <Splitter
        label="Width of the journal"
        edge="left"
        least={18}
        most={44}
        width={preferences.journalWidth}
        onresize={(width) => setPreference('journalWidth', width)}
      />
      <div class={['journal', { covered: leaf }]} inert={!!leaf}>
        <JournalPane bind:this={journal} actions={all} />
      </div>
      {#if leaf}<div class="leaf"><SubjectColumn subject={leaf} /></div>{/if}
    </aside>
  {/if}
</div>

<Dialogs actions={all} hasHand={hand !== null} />

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / min(var(--cast), 26vw) minmax(0, 1fr) min(
        var(--journal),
        var(--most, 40vw)
      );
    height: 100vh;
  }
  @media (width < 1360px) {
    .screen {
      --most: 28vw;
    }
  }
  aside {
    position: relative;
    min-width: 0;
  }
  .cast {
    --inset: 0.875rem;
    --threads: 28vh;
    height: 100%;
    padding: var(--inset);
    scroll-padding-bottom: var(--threads);
    overflow: hidden auto;
    border-right: 1px solid var(--rule);
    container: cast / inline-size;
  }
  .in-play:not([hidden]) {
    display: flex;
    flex-direction: column;
  }
  main {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
  }
  .pages {
    position: relative;
    flex: 1;
    container: pages / size;
    anchor-name: --pages;
  }
  .journal {
    height: 100%;
  }
  .manuscript,
  .leaf,
  .table,
  .page {
    position: absolute;
    inset: 0;
  }
  .table {
    overflow: clip;
    isolation: isolate;
  }
  .writing main {
    grid-column: 2 / -1;
  }
  .focus main {
    grid-area: 2 / 1 / auto / -1;
  }
  .focus > :global(:is(header, aside)) {
    display: none;
  }
  .beside .table {
    right: 40%;
    container: pages / size;
  }
  .beside .manuscript {
    left: 60%;
  }
  .covered {
    visibility: hidden;
  }
  .page {
    padding: 1.25rem 1.5rem;
    overflow: hidden auto;
    background: var(--ground);
  }
  .dock {
    position: absolute;
    inset: auto 0 0;
    z-index: 1000;
    padding: 0 0.875rem 0.75rem;
  }
  @container window (width < 56rem) {
    .screen {
      --fold: 1.6rem;
      grid-template-columns: auto minmax(0, 1fr) min(var(--journal), 37vw);
    }
    .cast {
      --inset: 0.5rem;
      width: min(var(--cast), 30vw);
      margin-right: var(--fold);
    }
    .folded {
      width: var(--fold);
    }
    .folded .cast,
    aside > :global([role='slider']) {
      display: none;
    }
    .page {
      padding: 0.75rem;
    }
    .dock {
      padding: 0 0.25rem 0.25rem;
    }
  }
</style>

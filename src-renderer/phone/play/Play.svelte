<script lang="ts">
  import { cardName, type CardId } from '@shared/cards';
  import { useCampaign } from '../../campaign/context';
  import type { GameParts } from '../../campaign/game-table';
  import AskForm from '../../oracles/AskForm.svelte';
  import Returning from '../../oracles/Returning.svelte';
  import { perform } from '../../ui/actions';
  import { link } from '../link/link.svelte';
  import Centre from './Centre.svelte';
  import HandOfCards from './HandOfCards.svelte';
  import { oneTap } from './one-tap';

  let { parts, asking = $bindable() }: { parts: GameParts; asking: boolean } = $props();
  const campaign = useCampaign();
  const { table, place, oracle } = $derived(campaign.view);
  const { onPlay } = $derived(parts);
  const hand = $derived(onPlay ? parts.hand : parts.playing?.hand);

  /** A card is picked with one tap and played with another, since a finger slips. */
  let pickedId: CardId | null = $state(null);
  const picked = $derived(onPlay && hand?.cards.find(({ id, outOfReach }) => id === pickedId && !outOfReach));
  const playable = $derived(onPlay && hand?.cards.some(({ outOfReach }) => !outOfReach));
  $effect(() => {
    if (!onPlay) pickedId = null;
  });

  // However far the sheet was scrolled, new cards and dice are seen.
  const showTop = (element: HTMLElement): void => void (campaign.cues.length > 0 && element.scrollTo(0, 0));
</script>

<div class={['play', { lost: !link.connected }]} inert={!link.connected}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="upper" aria-label="Table" tabindex="0" {@attach showTop}>
    <div class={['felt', { withHand: hand, choosing: onPlay }]}>
      {#if table.centre.kind !== 'empty'}
        <Centre centre={table.centre} brief={!!onPlay} onAddCard={parts.onAddCard} />
      {:else if !onPlay}
        <p class="prose scene">
          Session {place.session} · Scene {place.scene}{parts.status ? ` · ${parts.status}` : ''}
        </p>
        {#if parts.playing?.realHand}
          <p class="prose scene">You hold four real cards. Name one when you play it.</p>
        {/if}
      {/if}
      {#if hand}
        <HandOfCards {hand} picked={picked?.id} onpick={onPlay && ((id) => (pickedId = id))} />
      {/if}
    </div>
    {#if parts.means && campaign.page === 'table'}
      <div class="means">
        <h2 class="unseen">What you can use</h2>
        {@render parts.means()}
      </div>
    {/if}
  </section>
  <div class="dock" {@attach oneTap}>
    {#if oracle.returning.length > 0}<Returning returning={oracle.returning} />{/if}
    {#if asking}<AskForm onclose={() => (asking = false)} />{/if}
    <div class={['panel', { playable, second: picked }]}>{@render parts.panel()}</div>
    <div class="bar" role="group" aria-label="Actions">
      {#each parts.actions.filter(({ inBar }) => inBar) as action, index (action.label)}
        <button
          class={['button', { primary: index === 0 }]}
          aria-disabled={!!action.disabled}
          onclick={() => perform(action)}
        >
          {action.label}
        </button>
      {/each}
      {#if table.reading}
        <button class="button" onclick={() => campaign.send({ type: 'put-away' })}>Put away</button>
      {/if}
    </div>
    <!-- There before a card is picked, so that the cards do not move from under the finger. -->
    {#if playable}
      <button
        class={['button', { primary: picked }]}
        disabled={!picked}
        onclick={() => picked && onPlay?.({ id: picked.id, orientation: picked.orientation })}
      >
        {picked ? `Play ${cardName(picked.id)}` : 'Tap a card to play'}
      </button>
    {/if}
  </div>
</div>

<style>
  .play {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .lost {
    filter: saturate(0.2) brightness(0.75);
  }
  .upper {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: min(9rem, 35%);
    overflow: hidden auto;
    overscroll-behavior: contain;
    outline-offset: -2px;
  }
  .felt {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    justify-content: center;
    gap: 0.4rem;
    padding: 0.6rem 0.5rem;
    background: radial-gradient(ellipse at center, #21524e, #193a38);
    color: var(--text);
    --quiet: #cbd8d2;
  }
  .withHand {
    padding-bottom: 0.2rem;
  }
  .scene {
    font-size: 1rem;
    font-style: italic;
    text-align: center;
  }
  .means {
    width: min(100%, 36rem);
    margin: 0 auto;
    padding: 0.5rem;
    container: cast / inline-size;
  }
  .dock {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.5rem;
    padding: 0.6rem max(0.75rem, 50% - 19rem);
    overflow: hidden auto;
    overscroll-behavior: contain;
    border-top: 1px solid var(--rule);
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  .bar .button,
  .panel :global(.button:not(.small, .plain, .icon)) {
    flex-grow: 1;
  }
  /* One thing at a time: the menu has the bar's actions while the panel asks for something. */
  .panel:not(:has(:global(*))),
  .panel:has(:global(*)) + .bar {
    display: none;
  }
  .panel :global(.labelled:has(> select.bare)) {
    flex: 1 1 auto;
  }
  .panel :global(form + :is(p, .row)) {
    margin-top: 0.35rem;
  }
  .panel :global(form > .controls:has(> :nth-child(3))) {
    flex-basis: 100%;
  }
  .panel :global(.controls > .button),
  .panel :global(.go > .button) {
    flex-grow: 1;
  }
  .panel :global(select.bare) {
    min-width: 100%;
  }
  /* Drawing blind goes beside playing a card, after the choices that change the odds of both. */
  .playable :global(.button:not(.plain, .small, .icon)) {
    order: 1;
  }
  /* A form has a button of its own, and needs the room. */
  .panel:has(:global(form)) ~ .button:disabled {
    display: none;
  }
  /* Gold marks the next step, which is now the card. */
  .second :global(.button.primary) {
    border-color: var(--edge);
    background: none;
    color: inherit;
    font-weight: inherit;
  }
  /* With large text there is no room for two parts that scroll, so they scroll as one. */
  @container pages (max-width: 15rem) {
    .play {
      overflow: hidden auto;
    }
    .upper,
    .dock {
      flex: none;
      overflow: visible;
    }
    .dock {
      padding-inline: 0.4rem;
    }
  }
  @media (orientation: landscape) and (min-width: 600px) {
    .play {
      flex-direction: row;
    }
    .dock {
      width: min(45%, 26rem);
      padding: 0.75rem;
      border-left: 1px solid var(--rule);
    }
  }
</style>

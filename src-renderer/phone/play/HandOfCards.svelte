<script lang="ts">
  import { cardName, cardTitle, type CardId } from '@shared/cards';
  import type { Hand, HandCard } from '@shared/table';
  import { useCampaign } from '../../campaign/context';
  import CardPicture from '../../deck/CardPicture.svelte';
  import { toasts } from '../../ui/toasts.svelte';

  interface Props {
    hand: Hand;
    picked: CardId | undefined;
    /** Set while a card can be played. Otherwise a tap reads one large. */
    onpick: ((id: CardId) => void) | undefined;
  }

  const { hand, picked, onpick }: Props = $props();
  const campaign = useCampaign();

  function tap({ id, orientation, outOfReach }: HandCard): void {
    if (!onpick) campaign.inspected = { card: { id, orientation } };
    else if (outOfReach) toasts.refuse(outOfReach);
    else onpick(id);
  }
</script>

<div class="room">
  <div
    class="hand"
    role="group"
    aria-label={hand.label}
    style:--cards={hand.cards.length}
    style:--half={Math.ceil(hand.cards.length / 2)}
  >
    {#each hand.cards as card (card.id)}
      {const prospect = $derived(card.outOfReach ? 'out of reach' : card.prospect)}
      <button
        aria-label={cardTitle(card) + (prospect ? `, ${prospect}` : '')}
        aria-pressed={onpick && card.id === picked}
        aria-disabled={card.outOfReach ? true : undefined}
        onclick={() => tap(card)}
      >
        <CardPicture {card} />
        <!-- “loses by 26” keeps to one line. -->
        <span>{prospect?.replace(/ by /, '\u00a0by\u00a0') ?? cardName(card.id)}</span>
      </button>
    {/each}
  </div>
</div>

<style>
  .room {
    position: relative;
    flex: 1;
    min-height: 7.5rem;
    container: hand / size;
  }
  .hand {
    --across: var(--cards);
    --down: 1;
    --gap: 0.4rem;
    --words: 2rem;
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, auto));
    place-content: center;
    gap: 0 var(--gap);
  }
  @container hand (max-aspect-ratio: 21 / 20) {
    .hand {
      --across: var(--half);
      --down: 2;
      --gap: 1rem;
      --words: 1.45rem;
    }
  }
  button {
    --column: calc(100cqw / var(--across) - var(--gap));
    --card: min(var(--column), max((100cqh / var(--down) - var(--words)) * 300 / 527, 2.5rem), 12rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    width: min(var(--column), max(var(--card), 5.6rem));
    animation: dealt 0.3s ease-out;
  }
  button :global(img) {
    width: var(--card);
    box-shadow: 0 2px 8px #0007;
    transition: box-shadow 0.12s;
  }
  [aria-pressed='true'] {
    font-weight: 650;
  }
  [aria-pressed='true'] :global(img) {
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 16px 2px #d9b86c88;
  }
  [aria-disabled] > :global(*) {
    opacity: 0.45;
  }
  span {
    min-height: var(--words);
    padding-top: 0.3rem;
    font-size: 0.68rem;
    line-height: 1.15;
  }
  /* With large text, the page scrolls, and the hand takes the room that its words need. */
  @container pages (max-width: 15rem) {
    .room {
      flex: none;
      container: none;
    }
    .hand {
      position: static;
      grid-template-columns: 1fr 1fr;
    }
    button {
      --card: 28cqw;
      width: auto;
    }
  }
  @keyframes dealt {
    from {
      opacity: 0;
      translate: 0 -1rem;
    }
  }
</style>

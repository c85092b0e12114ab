<script lang="ts">
  import { cardName, cardTitle, type Card } from '@shared/cards';
  import { useCampaign } from '../campaign/context';
  import CardPicture from './CardPicture.svelte';
  import Signified from './Signified.svelte';

  interface Props {
    cards: Card[];
    /** What the reader leafs through, if that is more than these. */
    among?: Card[];
    oriented?: boolean;
  }

  const { cards, among = cards, oriented = false }: Props = $props();
  const campaign = useCampaign();
</script>

<ul>
  {#each cards as card (card.id)}
    <li>
      <button onclick={() => (campaign.inspected = { card, among })}>
        <CardPicture {card} />
        {oriented ? cardTitle(card) : cardName(card.id)}
        <Signified card={card.id} />
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.4rem, 1fr));
    gap: 0.9rem 0.75rem;
  }
  button {
    display: grid;
    gap: 0.35rem;
    width: 100%;
    border-radius: 0.3rem;
    color: var(--quiet);
    font-size: 0.75rem;
    line-height: 1.25;
    cursor: zoom-in;
    transition: translate 0.12s;
  }
  button:hover {
    color: var(--text);
    translate: 0 -3px;
  }
</style>

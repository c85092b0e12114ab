<script lang="ts">
  import type { Card } from '@shared/cards';
  import { artOf, thumbnailOf } from './art.svelte';

  /** Fills its parent's width. It is decoration: whatever holds it names the card. */
  const { card, small = false }: { card: Card; small?: boolean } = $props();
</script>

<img
  class="card-shape {card.orientation}"
  src={small ? thumbnailOf(card.id) : artOf(card.id)}
  alt=""
  loading="lazy"
  draggable="false"
/>

<style>
  img {
    outline: 1px solid #0006;
    outline-offset: -1px;
    background: var(--hover);
    object-fit: cover;
  }
  .night {
    rotate: 180deg;
  }
</style>

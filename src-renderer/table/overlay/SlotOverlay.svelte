<script lang="ts">
  import { cardTitle } from '@shared/cards';
  import type { TableCard } from '@shared/table';
  import ElementSign from '../../ui/ElementSign.svelte';
  import type { SlotSpot } from '../layout/centre';
  import { captionOf, isSide } from '../layout/words';
  import type { Touch } from '../motion/animation';
  import type { TableProps } from '../props';
  import { overCard, placed } from './placing';

  interface Props extends Pick<TableProps, 'onInspect' | 'onAddCard'> {
    spot: SlotSpot;
    /** Its card is still in the air. */
    waiting: boolean;
    onTouch: (touch: Touch | null) => void;
  }

  const { spot, waiting, onTouch, onInspect, onAddCard }: Props = $props();

  const slot = $derived(spot.slot);
  const side = $derived(isSide(slot) ? slot : null);
  const caption = $derived(captionOf(slot));

  const nameOf = (card: TableCard): string =>
    cardTitle(card) + (card.readAs ? `, read as ${cardTitle(card.readAs)}, enchanted` : '');
</script>

{#snippet total()}
  {#if side}<p class="total">{side.total ?? '?'}</p>{/if}
{/snippet}

<div class="layer" role="group" aria-label={slot.label}>
  {#each spot.cards as { card, pose } (card.id)}
    <button
      type="button"
      class="card"
      style={overCard(pose)}
      aria-label={nameOf(card)}
      title={nameOf(card)}
      onclick={() => onInspect(card, slot)}
      onpointerenter={() => onTouch({ id: card.id })}
      onpointerleave={() => onTouch(null)}
      onfocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && onTouch({ id: card.id })}
      onblur={() => onTouch(null)}
    >
      {#if card.readAs}<span class={['tag enchanted', { waiting }]}>✦ Enchanted</span>{/if}
    </button>
  {:else}
    <div class="words" style={placed(spot.box)} style:--width="{spot.box.w}px">
      {#if side && side.total !== null}
        <span class="medal">{side.total}</span>
      {:else}
        <span class="vacant small">{side ? 'Card to come' : ''}</span>
      {/if}
    </div>
  {/each}

  <div class={['words', spot.plate.hug, { waiting }]} style={placed(spot.plate)}>
    <div class="pill plate">
      {#if spot.plate.totalBeside}{@render total()}{/if}
      <div class="lines">
        <p class="clamped heading" style:--lines={spot.plate.headLines} title={slot.label}>
          {#if slot.element}<ElementSign element={slot.element} />{/if}
          {slot.label}
        </p>
        {#if caption}
          <p class="clamped small" style:--lines={spot.plate.lines} title={caption}>{caption}</p>
        {/if}
        {#if slot.cards.length > 0 && !spot.plate.totalBeside}{@render total()}{/if}
        {#if side?.sum}
          <p class="clamped small" style:--lines={spot.plate.sumLines} title={side.sum}>{side.sum}</p>
        {/if}
      </div>
    </div>
  </div>
  {#if onAddCard}
    <div class={['words add', { waiting }]} style={placed(spot.box)}>
      {const name = $derived(`Add a card to ${slot.label}`)}
      <button type="button" class="round" aria-label={name} title={name} onclick={() => onAddCard(slot)}>
        <svg viewBox="0 0 12 12" aria-hidden="true"><path d="M6 1v10M1 6h10" /></svg>
      </button>
    </div>
  {/if}
</div>

<style>
  div.words.top {
    justify-content: start;
  }

  div.words.bottom {
    justify-content: end;
  }

  div.words.left {
    align-items: start;
  }

  div.words.right {
    align-items: end;
  }

  /* On the card's corner, which leaves the whole plate to the words. */
  div.words.add {
    align-items: end;
    justify-content: end;
    translate: 0.3em 0.3em;
  }

  .plate {
    display: flex;
    gap: 0.55em;
    align-items: center;
  }

  .lines {
    text-wrap: balance;
    min-width: 0;
  }

  .total {
    font: 600 2em / 1.1 var(--title-font);
    color: var(--gold);
  }

  span.tag.enchanted {
    top: -0.5em;
    border-color: #c9a2ff;
    color: #f0e4ff;
    background: #35205c;
  }

  .vacant {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    padding: 0.3em;
    border: 1.5px dashed #d9b86c88;
    border-radius: 5% / 2.85%;
    color: var(--gold);
    background: #0b151944;
  }

  .medal {
    display: grid;
    place-items: center;
    width: 84%;
    aspect-ratio: 1;
    border: 4px double #d9b86caa;
    border-radius: 50%;
    font: 600 calc(var(--width) * 0.36) / 1 var(--title-font);
    color: var(--gold);
    background: radial-gradient(circle at 40% 30%, #2a3272, #11142f);
    box-shadow: 0 0.3em 0.4em -0.2em #000a;
  }
</style>

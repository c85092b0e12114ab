<script lang="ts">
  import { cardTitle } from '@shared/cards';
  import type { HandCard } from '@shared/table';
  import { CARD_RATIO, type Box, type Point, type Pose } from '../layout/geometry';
  import type { HandSpot } from '../layout/hand';
  import { RISE, type Touch } from '../motion/animation';
  import type { TableProps } from '../props';
  import { overCard, placed } from './placing';

  interface Props extends Pick<TableProps, 'onInspect' | 'onPlay'> {
    spot: HandSpot;
    /** Where a dragged card is played. */
    target: Box;
    touch: Touch | null;
    waiting: boolean;
    onTouch: (touch: Touch | null) => void;
  }

  const { spot, target, touch, waiting, onTouch, onInspect, onPlay }: Props = $props();

  /** Pixels that the pointer may slip before a click becomes a drag. */
  const SLIP = 6;
  const NUMBER_KEYS = 4;
  const uid = $props.id();

  let grip: Point | null = null;
  let dragged = false;

  const overTarget = $derived(touch?.at !== undefined && touch.at.y < spot.band.y);
  const plain = ({ id, orientation }: HandCard): HandCard => ({ id, orientation });

  function choose(card: HandCard, event: MouseEvent): void {
    if (dragged && event.detail > 0) return;
    if (!onPlay) onInspect(plain(card));
    else if (!card.outOfReach) onPlay(plain(card));
  }

  function pickUp(card: HandCard, event: PointerEvent & { currentTarget: HTMLElement }): void {
    dragged = false;
    if (!onPlay || card.outOfReach || event.button !== 0) return;
    grip = { x: event.clientX, y: event.clientY };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function drag(card: HandCard, pose: Pose, event: PointerEvent): void {
    if (!grip) return;
    const [x, y] = [event.clientX - grip.x, event.clientY - grip.y];
    dragged ||= Math.hypot(x, y) > SLIP;
    if (dragged) onTouch({ id: card.id, at: { x: pose.x + x, y: pose.y - pose.size * RISE + y } });
  }

  function drop(card: HandCard): void {
    if (grip && overTarget) onPlay?.(plain(card));
    letGo();
  }

  function letGo(): void {
    if (grip && dragged) onTouch(null);
    grip = null;
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && letGo()} />

{#if touch?.at}
  <div class={['words target', { over: overTarget }]} style={placed(target)} aria-hidden="true">
    <span class="pill small">{overTarget ? 'Let go to play it' : 'Drag it here to play it'}</span>
  </div>
{/if}

<div class="layer" role="group" aria-label={spot.hand.label}>
  <div class={['words', { beside: spot.cards.length > 0 }]} style={placed(spot.plate)}>
    <div class="pill">
      <p class="clamped heading" style:--lines={spot.cards.length ? 2 : 1} title={spot.hand.label}>
        {spot.hand.label}
      </p>
      {#if spot.hand.caption}
        <p class="clamped small" style:--lines={spot.cards.length ? 3 : 2} title={spot.hand.caption}>
          {spot.hand.caption}
        </p>
      {/if}
    </div>
  </div>

  {#each spot.cards as { card, pose }, index (card.id)}
    {const touched = $derived(touch?.id === card.id)}
    <button
      type="button"
      class={['card', { touched, playable: onPlay && !card.outOfReach }]}
      style="{overCard(pose)}; --rise: {pose.size * RISE}px"
      aria-label={cardTitle(card) + (card.badge ? `, ${card.badge}` : '')}
      aria-disabled={onPlay && card.outOfReach ? true : undefined}
      aria-describedby={card.outOfReach ? `${uid}-${card.id}` : undefined}
      onclick={(event) => choose(card, event)}
      oncontextmenu={(event) => {
        event.preventDefault();
        onInspect(plain(card));
      }}
      onpointerenter={() => onTouch({ id: card.id })}
      onpointerleave={() => onTouch(null)}
      onfocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && onTouch({ id: card.id })}
      onblur={() => grip || onTouch(null)}
      onpointerdown={(event) => pickUp(card, event)}
      onpointermove={(event) => drag(card, pose, event)}
      onpointerup={() => drop(card)}
      onpointercancel={letGo}
    >
      <span class={['marks', { waiting: waiting || (touched && touch?.at) }]}>
        {#if card.outOfReach}
          <svg class="barred" viewBox="0 0 16 16" aria-hidden="true">
            <circle cx="8" cy="8" r="6.5" /><path d="m3.4 12.6 9.2-9.2" />
          </svg>
        {:else if onPlay && index < NUMBER_KEYS}
          <span class="tag key" data-key={index + 1}></span>
        {/if}
        {#if card.badge}<span class="tag badge">{card.badge}</span>{/if}
      </span>
    </button>
    <div
      class="tip pill small"
      hidden={!touched || touch?.at !== undefined}
      style:left="{pose.x}px"
      style:top="{pose.y - pose.size * (CARD_RATIO / 2 + RISE)}px"
    >
      <b>{cardTitle(card)}</b>
      {#if card.outOfReach}<div id="{uid}-{card.id}">{card.outOfReach}</div>{/if}
    </div>
  {/each}
</div>

{#if onPlay}
  {#each spot.cards as { card, pose }, index (card.id)}
    <div
      class={['layer lens', { offered: touch?.id === card.id && !touch.at }]}
      style="inset: auto; {overCard(pose)}"
    >
      <button
        type="button"
        class="round"
        aria-label="Read card {index + 1} large"
        title="Read it large"
        onpointerenter={() => onTouch({ id: card.id })}
        onpointerleave={() => onTouch(null)}
        onclick={() => onInspect(plain(card))}
      >
        <svg viewBox="0 0 12 12" aria-hidden="true">
          <circle cx="5" cy="5" r="3.8" /><path d="m8 8 3 3" />
        </svg>
      </button>
    </div>
  {/each}
{/if}

<style>
  div.words.beside {
    align-items: end;
    text-wrap: balance;
  }

  div.words.target {
    justify-content: start;
    padding: 0.5em;
    border: 1.5px dashed #d9b86c66;
    border-radius: 1em;
  }

  div.words.over {
    border-color: var(--gold);
    background: #d9b86c12;
  }

  button.card {
    touch-action: none;
  }

  button.card.playable {
    cursor: grab;
  }

  button.card[aria-disabled] {
    cursor: not-allowed;
  }

  /* The marks rise with the card. The button stays put, or it would slip from under the pointer. */
  .marks {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
    transition:
      translate var(--touch),
      opacity var(--glide);
  }

  .touched .marks {
    translate: 0 calc(-1 * var(--rise));
    pointer-events: auto;
  }

  button.card:focus-visible {
    outline: none;
  }

  button:focus-visible .marks {
    outline: 2px solid #ffe7a8;
    outline-offset: 4px;
  }

  span.tag.key {
    top: -0.5em;
    border-radius: 0.3em;
    color: var(--gold);
  }

  /* Drawn, so that the key is no part of the card's name. */
  .key::before {
    content: attr(data-key);
  }

  span.tag.badge {
    bottom: -0.6em;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .barred {
    position: absolute;
    top: 30%;
    left: 34%;
    width: 32%;
    fill: #0b151999;
    stroke: #ece8dcbb;
    stroke-width: 1.3;
  }

  div.tip.pill {
    position: absolute;
    z-index: 1;
    translate: -50% calc(-100% - 1em);
    width: max-content;
    max-width: 17em;
    border: 1px solid #d9b86c55;
    text-align: center;
    background: #0b1519;
  }

  .lens button.round {
    position: absolute;
    top: 0;
    right: 0.2em;
    opacity: 0;
    transition: opacity var(--touch);
  }

  .lens.offered button.round,
  .lens button.round:focus-visible {
    opacity: 1;
  }
</style>

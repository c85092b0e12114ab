<script lang="ts">
  import { tableCardTitle } from '@shared/captions';
  import { DIE_COLOURS, dieTitle } from '@shared/dice';
  import { asRead, type Centre, type Side, type Slot } from '@shared/table';
  import { useCampaign } from '../../campaign/context';
  import CardPicture from '../../deck/CardPicture.svelte';

  interface Props {
    centre: Exclude<Centre, { kind: 'empty' }>;
    /** The hand needs the room, unless there is a card to beat. */
    brief: boolean;
    onAddCard: ((slot: Slot) => void) | undefined;
  }

  /** The middle of the table, small and still. The display is where it moves. */
  const { centre, brief, onAddCard }: Props = $props();
  const campaign = useCampaign();
  const toBeat = $derived(
    centre.kind === 'face-off' && new Set(centre.sides.map(({ total }) => total === null)).size > 1,
  );
  const slots: (Slot & Partial<Side>)[] = $derived(
    centre.kind === 'dice' ? [] : centre.kind === 'face-off' ? centre.sides : centre.slots,
  );
</script>

<div class={['centre', centre.kind]}>
  {#if !brief || toBeat}
    {#if centre.title && !brief}<p class="title" dir="auto">{centre.title}</p>{/if}
    <div class="places">
      {#each slots as slot (slot.id)}
        {const card = $derived(slot.cards.at(-1))}
        <div class={['slot', { aside: slot.aside }]}>
          {#if card}
            {#key card.id}
              <button
                class="card"
                aria-label="{slot.label}: {tableCardTitle(card)}"
                onclick={() => (campaign.inspected = { card, slot, among: slot.cards })}
              >
                <CardPicture card={asRead(card)} />
              </button>
            {/key}
          {:else}
            <span class="card card-shape awaited"></span>
          {/if}
          <p dir="auto">
            {#if slot.sum !== undefined}<b class="total">{slot.total ?? '?'}</b>{/if}
            <span class="name">{slot.label}</span>
            <span class="hint">{slot.sum ?? slot.caption ?? (card && tableCardTitle(card))}</span>
          </p>
          {#if onAddCard}
            <button
              class="button small"
              aria-label="Add a card to {slot.label}"
              onclick={() => onAddCard(slot)}
            >
              Add a card
            </button>
          {/if}
        </div>
      {/each}
      {#each centre.kind === 'dice' ? centre.throws : [] as { id, label, dice, total, sum, sides }, side (`${side} ${id}`)}
        <div class="throw">
          <p dir="auto"><b class="total">{total}</b><span class="name">{label}</span></p>
          <ul aria-label={label}>
            {#each dice as die, index (index)}
              <li
                class={{ aside: die.setAside }}
                style:--die={DIE_COLOURS[die.colour]}
                aria-label={sides ? undefined : dieTitle(die)}
              >
                {die.faces.join('+')}
              </li>
            {/each}
          </ul>
          <p class="hint">{sum}</p>
        </div>
      {/each}
    </div>
    {#if centre.kind !== 'compass' && centre.verdict}
      {const { text, detail, tone } = $derived(centre.verdict)}
      <p class="verdict" dir="auto"><b class={tone}>{text}</b> {detail}</p>
    {/if}
  {:else if centre.kind === 'face-off' && centre.sides.some(({ total }) => total === null)}
    <p class="name" dir="auto">{centre.title}</p>
  {/if}
</div>

<style>
  .centre {
    --card: clamp(3.6rem, 15vmin, 8rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
    font-size: 0.7rem;
    line-height: 1.25;
    text-align: center;
  }
  .title {
    color: var(--gold);
    font-size: 0.85rem;
  }
  .places {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem;
  }
  .slot,
  .throw {
    display: flex;
    flex: 0 1 calc(var(--card) + 0.6rem);
    flex-direction: column;
    align-items: center;
    gap: 0.25rem;
    min-width: 0;
  }
  .throw {
    flex: 1 1 0;
    max-width: 18rem;
  }
  .face-off .slot {
    flex: 1 1 0;
    flex-direction: row;
  }
  .face-off .slot:first-child {
    flex-direction: row-reverse;
  }
  .face-off .slot p {
    flex: 0 1 8rem;
    min-width: 0;
  }
  .card {
    flex: none;
    width: var(--card);
    animation: fall 0.3s ease-out;
  }
  .awaited {
    border: 1.5px dashed var(--gold);
  }
  .slot.aside .card {
    opacity: 0.55;
  }
  .total,
  .name {
    display: block;
  }
  .total {
    color: var(--gold);
    font: 500 1.9rem/1.05 var(--title-font);
  }
  .name,
  .verdict {
    font: 0.95rem/1.15 var(--prose-font);
  }
  .verdict b {
    display: block;
    font: 600 1.05rem/1.3 var(--title-font);
  }
  .good {
    color: #bfe6a8;
  }
  .bad {
    color: #ffc4b8;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25rem;
  }
  li {
    min-width: 1.7rem;
    padding: 0 0.3rem;
    border: 1px solid #fff3;
    border-radius: 0.4rem;
    background: color-mix(in srgb, var(--die) 88%, black);
    box-shadow: 0 2px 4px #0007;
    color: #fff8e8;
    font: 650 0.85rem/1.6rem var(--control-font);
    animation: fall 0.3s ease-out;
  }
  li.aside {
    border: 1px dashed var(--quiet);
    background: none;
    box-shadow: none;
    font-weight: 400;
    text-decoration: line-through;
  }
  @container pages (max-width: 15rem) {
    .face-off .slot,
    .face-off .slot:first-child {
      flex-direction: column;
    }
    .face-off .slot p {
      flex: none;
    }
  }
  @keyframes fall {
    from {
      opacity: 0;
      scale: 1.3;
    }
  }
</style>

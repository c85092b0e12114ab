<script lang="ts">
  import { inSentence } from '@shared/seats';
  import { useCampaign } from '../campaign/context';
  import CardBack from './CardBack.svelte';
  import Hidden from './Hidden.svelte';
  import { labelOf } from './seats';

  /** Above the cast: the cards that lie face down, and whom this seat has yet to reveal. */
  const campaign = useCampaign();
  const { faceDown, hidden } = $derived(campaign.view.seating);

  function turnOver(card: string): void {
    campaign.page = 'table';
    void campaign.send({ type: 'secret', command: { type: 'turn-over', card } });
  }
</script>

{#if hidden.length > 0}<div class="part"><Hidden /></div>{/if}
{#if faceDown.length > 0}
  <section class="part" aria-label="Face down">
    <h2 class="heading">Face down</h2>
    {#each faceDown as { id, about, card, keptBy }, index (id)}
      {const name = $derived(about || `Card ${index + 1}`)}
      <div class="card">
        <CardBack />
        <div class="row">
          <span class="prose" dir="auto">{name}</span>
          {#if card}
            <button
              class="button small plain"
              aria-label="Peek at {name}"
              onclick={() => (campaign.inspected = { card })}
            >
              Peek
            </button>
          {/if}
          {#if keptBy}<span class="hint" dir="auto">
              Laid by {inSentence(labelOf(campaign.view.seating, keptBy))}
            </span>{:else if !campaign.view.readOnly}
            <button class="button small" aria-label="Turn over {name}" onclick={() => turnOver(id)}>
              Turn over
            </button>
          {/if}
        </div>
      </div>
    {/each}
  </section>
{/if}

<style>
  .part {
    margin-bottom: 0.8rem;
    padding-bottom: 0.6rem;
    border-bottom: 1px solid var(--rule);
  }
  .card {
    --width: 1.9rem;
    display: flex;
    align-items: center;
    gap: 0.6rem;
    margin-bottom: 0.5rem;
  }
  .row {
    min-width: 0;
    gap: 0.1rem 0.3rem;
  }
  .prose {
    flex-basis: 100%;
    font-size: 1rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>

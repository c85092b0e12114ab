<script lang="ts">
  import { PIECE_NAMES } from '@shared/stage';
  import { useCampaign } from '../../campaign/context';

  /** What the GM has put up is offered, and not opened, so that it interrupts nobody's turn. */
  const { onread }: { onread: (shown: string) => void } = $props();
  const campaign = useCampaign();
  const { now, shown } = $derived(campaign.view.stage);
  const piece = $derived(shown.find(({ id }) => id === now));
</script>

{#if piece}
  <aside class="on-paper" aria-label="On the display">
    <button class="truncated" onclick={() => onread(piece.id)}>
      <span class="heading">{PIECE_NAMES[piece.kind]}</span>
      <bdi class="prose">{piece.title}</bdi>
    </button>
  </aside>
{/if}

<style>
  button {
    display: block;
    width: 100%;
    min-height: 2.3rem;
    padding: 0 0.85rem;
    border-top: 1px solid var(--rule);
    outline-offset: -2px;
  }
  .heading {
    margin-right: 0.3rem;
  }
</style>

<script lang="ts">
  import type { CardId } from '@shared/cards';
  import { useCampaign } from '../campaign/context';

  /** Whose card it is, if anyone's. It keeps to one line unless it is `whole`. */
  const { card, whole = false }: { card: CardId; whole?: boolean } = $props();
  const campaign = useCampaign();
  const names = $derived(
    campaign.subjects.flatMap((each) => (each.card === card ? each.name : [])).join(', '),
  );
</script>

{#if names}<span class={{ truncated: !whole }} title={names}>
    {whole ? 'The card of ' : ''}<bdi>{names}</bdi>
  </span>{/if}

<style>
  span {
    color: var(--accent);
    font: italic 1rem/1.15 var(--prose-font);
  }
</style>

<script lang="ts">
  import { inSentence } from '@shared/seats';
  import { navigation } from '../campaign/navigation.svelte';
  import { useCampaign } from '../campaign/context';
  import { phones } from './phones/phones.svelte';
  import { labelOf } from './seats';

  /** Shows only while the rules are waiting for another seat, and that seat has no phone to answer from. */
  const campaign = useCampaign();
  const { seat, seating } = $derived(campaign.view);
</script>

{#if seating.turn && seating.turn.seat !== seat && !seating.behindScreen && !phones.isAt(seating.turn.seat)}
  <button type="button" class="button primary laptop-only" onclick={() => navigation.drawCurtain()}>
    Over to {inSentence(labelOf(seating, seating.turn.seat))}<kbd aria-hidden="true">V</kbd>
  </button>
{/if}

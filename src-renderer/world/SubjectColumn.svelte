<script lang="ts">
  import type { Subject } from '@shared/subjects';
  import { useCampaign } from '../campaign/context';
  import Offer from '../story/Offer.svelte';
  import Icon from '../ui/Icon.svelte';
  import SubjectPage from './subject/SubjectPage.svelte';

  /** The chosen subject's page, where the journal usually is. */
  const { subject }: { subject: Subject } = $props();
  const campaign = useCampaign();
  const { offer } = $derived(campaign.view.notebook);
  /** What a move made here writes in the journal is repeated at the foot, since the journal is covered. */
  const earlier = campaign.announcement;
</script>

<div class="column">
  {#key subject.id}<div class="leaf"><SubjectPage {subject} /></div>{/key}
  {#if offer}<Offer {offer} />{/if}
  <div class="split foot">
    <p class="fine-print" dir="auto" aria-hidden="true">
      {campaign.announcement === earlier ? '' : campaign.announcement}
    </p>
    <button class="button plain small" onclick={() => (campaign.world.showsJournal = true)}>
      <Icon name="pen" />Show the journal
    </button>
  </div>
</div>

<style>
  .column {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .leaf {
    flex: 1;
    padding: 1.2rem 1.4rem;
    overflow: hidden auto;
  }
  .foot {
    gap: 0.5rem;
    padding: 0.3rem 0.8rem 0.5rem 1.4rem;
  }
  p {
    max-height: 3lh;
    overflow: hidden;
  }
</style>

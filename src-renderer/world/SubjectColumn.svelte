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
</script>

<div class="column">
  {#key subject.id}<div class="leaf"><SubjectPage {subject} /></div>{/key}
  {#if offer}<Offer {offer} />{/if}
  <button class="button plain small" onclick={() => (campaign.world.showsJournal = true)}>
    <Icon name="pen" />Show the journal
  </button>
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
  button {
    align-self: end;
    margin: 0.3rem 0.8rem 0.5rem;
  }
</style>

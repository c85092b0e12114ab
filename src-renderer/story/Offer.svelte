<script lang="ts">
  import type { NotebookView } from '@shared/notebook';
  import { useCampaign } from '../campaign/context';

  const { offer }: { offer: NonNullable<NotebookView['offer']> } = $props();
  const campaign = useCampaign();
  const answer = (choice: number | null): Promise<boolean> =>
    campaign.notebook({ type: 'answer-offer', choice });
</script>

<section aria-label="Award">
  <p><span class="heading">On offer for</span> <bdi>{offer.about}</bdi></p>
  <div class="row tight">
    {#each offer.choices as label, choice (choice)}
      <button class="button small" onclick={() => answer(choice)}>{label}</button>
    {/each}
    <button class="button small plain" onclick={() => answer(null)}>Pass</button>
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 0.35rem;
    margin: 0.4rem 1.1rem 0;
    padding: 0.55rem 0.7rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--raised);
  }
  button {
    text-align: start;
  }
</style>

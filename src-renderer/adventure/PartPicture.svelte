<script lang="ts">
  import { pictureUrl } from '@shared/pictures';
  import { useCampaign } from '../campaign/context';

  const { part }: { part: { name: string; picture?: string } } = $props();
  const campaign = useCampaign();
</script>

{#if part.picture}
  <img src={pictureUrl(campaign.id, part.picture)} alt="Picture of {part.name}" loading="lazy" />
{/if}

<style>
  img {
    display: block;
    align-self: start;
    justify-self: start;
    max-width: 100%;
    max-height: var(--picture-height, 14rem);
    margin-bottom: 0.4rem;
    border-radius: var(--radius);
  }
</style>

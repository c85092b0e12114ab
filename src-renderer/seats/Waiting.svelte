<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useCampaign } from '../campaign/context';
  import PassOn from './PassOn.svelte';

  /** Stands in for a choice that only another seat can make. `children` is what this seat can still do. */
  const { children }: { children?: Snippet } = $props();
  const campaign = useCampaign();
</script>

<section class="row" aria-label="Waiting">
  <p dir="auto"><b>{campaign.view.seating.turn?.doing}.</b></p>
  {@render children?.()}
  <PassOn />
</section>

<style>
  p {
    flex: 1 1 10rem;
  }
</style>

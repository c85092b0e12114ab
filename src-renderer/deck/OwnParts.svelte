<script lang="ts">
  import { counted } from '@shared/words';
  import { useCampaign } from '../play/context';
  import OwnDeck from './own/OwnDeck.svelte';

  const campaign = useCampaign();
  let open: 'pictures' | null = $state(null);
  const pictures = $derived(Object.keys(campaign.view.art).length);
  const onclose = (): null => (open = null);
</script>

<div class="parts">
  <section class="tile row" aria-label="Pictures">
    <p>
      <b>Pictures</b>
      <span class="hint">
        {pictures > 0 ? `Your own, for ${counted(pictures, 'card')}` : 'The standard deck'}
      </span>
    </p>
    <button class="button small" onclick={() => (open = 'pictures')}>
      {pictures > 0 ? 'Change…' : 'Use your own…'}
    </button>
    {#if pictures > 0}
      <button class="button small plain" onclick={() => campaign.send({ type: 'set-art', art: {} })}>
        Remove
      </button>
    {/if}
  </section>
</div>

{#if open === 'pictures'}<OwnDeck {onclose} />{/if}

<style>
  .parts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 0.75rem;
  }
  section {
    padding-block: 0.5rem;
  }
  p {
    display: grid;
    flex: 1;
  }
</style>

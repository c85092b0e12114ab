<script lang="ts">
  import type { Command } from '@shared/commands';
  import { counted } from '@shared/words';
  import { useCampaign } from '../campaign/context';
  import { ownMeanings } from './meanings.svelte';
  import OwnDeck from './own/OwnDeck.svelte';
  import OwnMeanings from './own/OwnMeanings.svelte';

  type Part = 'Pictures' | 'Meanings';

  const campaign = useCampaign();
  let open: Part | null = $state(null);
  const onclose = (): null => (open = null);
</script>

{#snippet tile(part: Part, own: object, removal: Command)}
  {const cards = $derived(Object.keys(own).length)}
  <section class="tile row" aria-label={part}>
    <p>
      <b>{part}</b>
      <span class="hint">{cards > 0 ? `Yours, for ${counted(cards, 'card')}` : 'The standard set'}</span>
    </p>
    <button class="button small" onclick={() => (open = part)}>
      {cards > 0 ? 'Change…' : 'Use your own…'}
    </button>
    {#if cards > 0}
      <button class="button small plain" onclick={() => campaign.send(removal)}>Remove</button>
    {/if}
  </section>
{/snippet}

<div class="parts">
  {@render tile('Pictures', campaign.view.art, { type: 'set-art', art: {} })}
  {@render tile('Meanings', ownMeanings(), { type: 'set-meanings', meanings: {} })}
</div>

{#if open === 'Pictures'}<OwnDeck {onclose} />{:else if open === 'Meanings'}<OwnMeanings {onclose} />{/if}

<style>
  .parts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 0.75rem;
  }
  section {
    gap: 0.25rem;
    padding-block: 0.5rem;
  }
  p {
    display: grid;
    flex: 1;
  }
</style>

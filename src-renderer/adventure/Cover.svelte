<script lang="ts">
  import type { AdventureView, KnownAdventure } from '@shared/adventure/views';
  import { useCampaign } from '../campaign/context';
  import { goOn } from './actions';
  import Heroes from './Heroes.svelte';
  import Words from './Words.svelte';

  /** An adventure that has not begun: what it is, and who can play it. */
  const { adventure, known }: { adventure: AdventureView; known: KnownAdventure } = $props();
  const campaign = useCampaign();
  const cast = $derived(campaign.view.notebook.cast.some(({ player }) => player));
  const choosing = $derived(known.heroes.length > 0);
</script>

<div class="prose blurb"><Words text={known.blurb} /></div>
<div class="row">
  <p class="hint">
    {#if !choosing}
      {cast ? 'Begin when everyone is ready.' : 'Create a character, or begin and create one as you go.'}
    {:else if campaign.view.style === 'solo'}
      <b>Choose someone to play.</b> Or bring a character of your own, and then begin.
    {:else}
      <b>Each player chooses someone,</b> or brings their own. Then begin.
    {/if}
  </p>
  {#if adventure.leads}
    <button
      class={['button', { primary: cast || !choosing }]}
      onclick={() => goOn(campaign, { type: 'begin' })}
    >
      Begin the adventure
    </button>
  {/if}
</div>
{#if choosing}<Heroes heroes={known.heroes} />{/if}

<style>
  .blurb {
    line-height: 1.3;
  }
  .blurb:not(:has(:global(p))) {
    display: none;
  }
  .hint {
    flex: 1 1 12rem;
  }
  b {
    color: var(--text);
  }
  /* With large text, the choice comes before the reading. */
  @container pages (height < 24rem) {
    .blurb {
      order: 1;
    }
  }
</style>

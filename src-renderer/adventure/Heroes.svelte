<script lang="ts">
  import type { KnownAdventure } from '@shared/adventure/views';
  import { PRESENCE_NAMES } from '@shared/subjects';
  import { useCampaign } from '../campaign/context';
  import Portrait from '../campaign/Portrait.svelte';
  import { goOn } from './actions';
  import Words from './Words.svelte';

  const { heroes }: { heroes: KnownAdventure['heroes'] } = $props();
  const campaign = useCampaign();

  /** Someone playing alone has nobody to wait for. */
  async function take(hero: number): Promise<void> {
    const taken = await campaign.send({ type: 'adventure', command: { type: 'take', hero } });
    const { style, adventure } = campaign.view;
    if (taken && style === 'solo' && adventure?.stage === 'ready') await goOn(campaign, { type: 'begin' });
  }
</script>

<ul aria-label="Ready-made characters">
  {#each heroes as { name, role, summary, text, taken, lost, picture }, index (index)}
    <li class={['tile', { chosen: taken && !lost }]}>
      <div class="top split">
        {#if picture}<Portrait {name} {picture} size={2.6} />{/if}
        <div class="grow">
          <h3 class="title" dir="auto">{name}</h3>
          {#if role}<p class="fine-print" dir="auto">{role}</p>{/if}
        </div>
        {#if taken}
          <span class="fine-print">{lost ? PRESENCE_NAMES[lost] : '✓ In the cast'}</span>
        {:else}
          <button class="button primary small" aria-label="Play {name}" onclick={() => take(index)}>
            Play
          </button>
        {/if}
      </div>
      <div class="about"><Words {text} /></div>
      <p class="fine-print">{summary}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: 0.6rem;
  }
  li {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 0.25rem;
  }
  .top {
    align-items: start;
    gap: 0.5rem;
  }
  .about {
    font: 1rem/1.25 var(--prose-font);
  }
  @container pages (height < 24rem) {
    ul {
      grid-template-columns: repeat(auto-fit, minmax(min(10.5rem, 100%), 1fr));
    }
  }
</style>

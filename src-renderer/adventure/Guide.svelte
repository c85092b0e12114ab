<script lang="ts">
  import { isStep } from '@shared/adventure/model';
  import type { AdventureView } from '@shared/adventure/views';
  import { useCampaign } from '../campaign/context';
  import Icon from '../ui/Icon.svelte';
  import { goOn } from './actions';
  import GmNotes from './GmNotes.svelte';
  import { useReading } from './reading.svelte';
  import Words from './Words.svelte';

  /** Under the journal: what to try now, and the ways on. */
  const { adventure }: { adventure: AdventureView } = $props();
  const campaign = useCampaign();
  const reading = useReading();
  const { stage, choices, leads, gm } = $derived(adventure);
  const folded = $derived(campaign.drafts.flag('guide-folded'));
  const noted = $derived(
    reading.whole?.parts.filter(({ id, notes }) => notes && gm?.here.includes(id)) ?? [],
  );
  const cast = $derived(campaign.view.notebook.cast.some(({ player }) => player));
  const free = $derived(reading.known?.heroes.some(({ taken }) => !taken));
  const step = $derived(reading.known?.latest.find(({ kind }) => kind !== 'backstory' && isStep({ kind })));
  const heading = $derived(
    {
      ready: adventure.title,
      playing: step?.name ?? adventure.location ?? adventure.title,
      achieved: 'The end',
      failed: 'The end',
    }[stage],
  );
  const toTop = (element: HTMLElement): void => void (reading.known && element.scrollTo(0, 0));
  let list: HTMLElement | undefined = $state();

  /** The button that was pressed may be gone, and the keyboard should not have to start again from the top. */
  async function choose(event: MouseEvent, choice: number): Promise<void> {
    if ((await goOn(campaign, { type: 'choose', choice })) && event.detail === 0)
      list?.querySelector('button')?.focus();
  }
</script>

<section class="tile" aria-label="Adventure guide">
  <button
    class={['split top', { folded }]}
    aria-expanded={!folded}
    onclick={() => campaign.drafts.set('guide-folded', !folded)}
  >
    <span class="heading flush" dir="auto">{heading}</span><Icon name="down" />
  </button>
  {#if !folded}
    {#if reading.known?.tips.length || noted.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="advice" role="note" aria-label="What to try" tabindex="0" {@attach toTop}>
        {#each reading.known?.tips ?? [] as text, index (index)}<div><Words {text} /></div>{/each}
        {#each noted as { id, name, notes } (id)}<GmNotes label="For the GM: {name}" text={notes} />{/each}
      </div>
    {/if}
    <div class="choices" role="group" aria-label="Choices" bind:this={list}>
      {#each choices as label, index (index)}
        <button class="button" dir="auto" onclick={(event) => choose(event, index)}>{label}</button>
      {/each}
      {#if free && (stage === 'ready' || (stage === 'playing' && !cast))}
        <button class="button" onclick={() => (campaign.page = 'adventure')}>
          Choose {cast ? 'another' : 'a'} character
        </button>
      {/if}
      {#if stage === 'ready' && leads && (cast || !free)}
        <button class="button" onclick={() => goOn(campaign, { type: 'begin' })}>
          Begin with the first page
        </button>
      {:else if stage === 'playing' && choices.length === 0 && leads}
        <button class="button" onclick={() => goOn(campaign, { type: 'read-on' })}>Read on</button>
      {:else if (stage === 'playing' || stage === 'ready') && !leads}
        <p class="hint">
          {campaign.view.style === 'gm'
            ? 'Say what you do. The GM turns the page.'
            : 'Take a seat to choose.'}
        </p>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.4rem;
    max-height: 52vh;
    margin: 0.4rem 1.1rem 0;
    padding: 0.4rem 0.7rem 0.55rem;
    border-color: var(--edge);
    font-size: 0.8rem;
  }
  .top {
    min-height: 1.5rem;
    margin-bottom: -0.2rem;
    color: var(--quiet);
    text-align: start;
  }
  .folded :global(svg) {
    rotate: 180deg;
  }
  .advice,
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    overflow: hidden auto;
  }
  .advice {
    gap: 0.5rem;
    min-height: 3rem;
    margin-right: -0.45rem;
    padding-right: 0.45rem;
    line-height: 1.4;
  }
  .choices {
    flex: none;
    max-height: 30vh;
  }
  .choices:not(:has(*)) {
    display: none;
  }
  .choices .button {
    justify-content: start;
    min-height: 1.8rem;
    padding: 0.15rem 0.55rem;
    font: 1.02rem/1.15 var(--prose-font);
    text-align: start;
    outline-offset: -2px;
  }
  .choices .button::before {
    color: var(--accent);
    content: '›' / '';
  }
</style>

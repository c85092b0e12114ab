<script lang="ts">
  import Guide from '../adventure/Guide.svelte';
  import { useCampaign } from '../campaign/context';
  import { offerToRevealNamed } from '../campaign/reveal-named';
  import ResultBlock from '../journal/ResultBlock.svelte';
  import Written from '../journal/Written.svelte';
  import Icon from '../ui/Icon.svelte';
  import StoryBox from './StoryBox.svelte';

  const campaign = useCampaign();
  const { journal, writer } = campaign;
  const inSight = (element: HTMLElement): void => element.scrollIntoView({ block: 'center' });

  async function reveal(id: string): Promise<void> {
    if (await writer.conceal(id, false)) offerToRevealNamed(campaign, id);
  }
</script>

<section class="story on-paper" aria-label="The story so far">
  <h2 class="unseen">Journal</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroller" tabindex="0">
    <div class="entries stack">
      {#if journal.more}
        <button class="button plain" onclick={() => journal.loadEarlier()}>Earlier entries</button>
      {/if}
      {#each journal.entries as entry (entry.id)}
        {const sought = $derived(journal.sought?.entry === entry.id)}
        <div class={{ secret: entry.secret }} {@attach sought && inSight}>
          {#if entry.kind === 'scene'}
            <p class="heading flush">Session {entry.session} · Scene {entry.scene}</p>
            <h2 class={['title large', { unseen: !entry.text }]} dir="auto">
              {entry.text || `Scene ${entry.scene}`}
            </h2>
          {:else}
            {#if entry.secret}
              <p class="split">
                <span class="secret-mark"><Icon name="lock" />Secret</span>
                <button class="button small plain" onclick={() => reveal(entry.id)}> Reveal </button>
              </p>
            {/if}
            {#if entry.kind === 'result'}<ResultBlock result={entry.result} {sought} />{/if}
            {#if entry.body.length > 0}<Written body={entry.body} />{/if}
          {/if}
        </div>
      {/each}
      {#if journal.later}
        <button class="button plain" onclick={() => journal.loadLater()}>Later entries</button>
        <button class="button" onclick={() => journal.loadLatest()}>Back to the latest</button>
      {/if}
    </div>
  </div>
  {#if campaign.view.adventure}<Guide adventure={campaign.view.adventure} />{/if}
  <StoryBox />
</section>

<style>
  .story {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  /* Reversed, so that it opens at the end and stays there as the story grows. */
  .scroller {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    overflow: hidden auto;
    overscroll-behavior: contain;
    outline-offset: -2px;
  }
  /* The guide gives way, so that the story and its box keep their room. */
  .story > :global([aria-label='Adventure guide']) {
    flex: 0 1 auto;
    min-height: 2.4rem;
    max-height: 45cqh;
    overflow-y: auto;
  }
  @container pages (max-width: 15rem) {
    .story > :global([aria-label='Adventure guide']) {
      max-height: 25cqh;
      margin-inline: 0.3rem;
      & > :global(*) {
        flex: none;
        max-height: none;
      }
    }
  }
  .entries {
    width: min(100%, 38rem);
    margin: 0 auto auto;
    padding: 0.9rem;
  }
  .secret {
    padding-left: 0.6rem;
    border-left: 2px solid var(--secret);
  }
</style>

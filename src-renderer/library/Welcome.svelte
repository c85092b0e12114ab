<script lang="ts">
  import Starters from '../adventure/Starters.svelte';
  import { request } from '../campaign/ipc';
  import { navigation } from '../campaign/navigation.svelte';
  import { beginOpening } from '../story/opening';
  import Emblem from './Emblem.svelte';

  // The empty library. Its first offer asks for no decision, so that a card is one click away.
  const FIRST_STORY = { name: 'My first story', game: 'fortunes-wheel', style: 'solo' } as const;

  async function drawFirstCard(event: MouseEvent): Promise<void> {
    const made = event.detail < 2 && (await request('library:create', FIRST_STORY));
    if (!made) return;
    await navigation.open(made.campaign);
    if (navigation.campaign) beginOpening(navigation.campaign);
  }
</script>

<button class="tile chosen first" onclick={drawFirstCard}>
  <Emblem game={FIRST_STORY.game} />
  <span class="words">
    <span class="title">Every story starts with a card</span>
    <span class="prose hint">You need no rulebook.</span>
    <span class="button primary">Draw a card</span>
  </span>
</button>
<Starters />

<style>
  .first {
    display: grid;
    grid-template-columns: 3fr 2fr;
    align-items: center;
    gap: 1.1rem;
    width: 100%;
    padding: 0;
    overflow: hidden;
    text-align: left;
  }
  .first > :global(.emblem) {
    width: 100%;
    min-height: 100%;
  }
  .words {
    display: grid;
    justify-items: start;
    gap: 0.4rem;
    padding: 1.1rem;
  }
  .title {
    font-size: 1.55rem;
    text-wrap: balance;
  }
  .primary {
    min-height: 3rem;
    margin-top: 0.7rem;
    padding-inline: 1.8rem;
    font-size: 1.1rem;
  }
  /* With large text, this leaves room for the adventures under it. */
  @container window (width < 48rem) {
    .first {
      grid-template-columns: 1fr 3fr;
      gap: 0;
    }
    .words {
      grid-template-columns: 1fr auto;
      align-items: center;
      padding: 0.7rem 1.1rem;
    }
    .title {
      grid-column: 1 / -1;
      font-size: 1.3rem;
    }
    .primary {
      min-height: 2.4rem;
      margin-top: 0;
    }
  }
</style>

<script lang="ts">
  import { plainText, type Entry } from '@shared/journal';
  import type { TopicKind } from '@shared/notebook';
  import { request } from '../campaign/ipc';
  import { useCampaign } from '../campaign/context';
  import { live } from '../campaign/live.svelte';
  import Icon from '../ui/Icon.svelte';
  import Outline from './Outline.svelte';
  import StorySoFar from './StorySoFar.svelte';
  import TopicTile from './TopicTile.svelte';

  const campaign = useCampaign();

  const LISTS: { title: string; kinds: [TopicKind, ...TopicKind[]]; none: string }[] = [
    {
      title: 'Threads, goals and clocks',
      kinds: ['thread', 'goal', 'clock'],
      none: 'Add what the story has yet to settle.',
    },
    {
      title: 'Features to bring back',
      kinds: ['feature'],
      none: 'Note a detail now, and bring it back when it matters.',
    },
    {
      title: 'Places and items',
      kinds: ['place', 'item'],
      none: 'Add one here, or type @ and a new name in the journal.',
    },
  ];

  const struck = live(() =>
    campaign.journal.version >= 0 ? request('journal:struck', { campaign: campaign.id }) : null,
  );
  const wordsOf = (entry: Entry): string =>
    entry.kind === 'result' ? plainText(entry.result.title) : entry.text || 'A picture';
</script>

<div class="story centred">
  <section class="tile recap" aria-label="The story so far"><StorySoFar /></section>
  <div class="stack">
    {#each LISTS as { title, kinds, none } (title)}
      {const topics = $derived(
        campaign.view.notebook.topics
          .filter((topic) => kinds.includes(topic.kind))
          .sort((a, b) => Number(a.status !== 'open') - Number(b.status !== 'open')),
      )}
      <section aria-label={title}>
        <div class="top split">
          <h2 class="title">{title}</h2>
          <button
            class="button small"
            aria-label="Add to {title}"
            onclick={() => (campaign.adding = kinds[0])}
          >
            <Icon name="plus" />Add
          </button>
        </div>
        {#if topics.length > 0}
          <ul class="stack">
            {#each topics as topic (topic.id)}<TopicTile {topic} />{/each}
          </ul>
        {:else}
          <p class="hint">{none}</p>
        {/if}
      </section>
    {/each}
  </div>
  <div class="stack">
    <section aria-label="Outline">
      <div class="top split">
        <h2 class="title">Outline</h2>
        <button class="button small" onclick={() => campaign.send({ type: 'end-session' })}>
          End session
        </button>
      </div>
      <Outline />
    </section>
    {#if struck.current?.length}
      <section aria-label="Deleted from the journal">
        <div class="top split"><h2 class="title">Deleted from the journal</h2></div>
        <ul class="stack">
          {#each struck.current as entry (entry.id)}
            <li class="tile struck">
              <span class="grow truncated" dir="auto">{wordsOf(entry)}</span>
              <button class="button small" onclick={() => campaign.writer.strike(entry.id, false)}>
                Put it back
              </button>
            </li>
          {/each}
        </ul>
      </section>
    {/if}
  </div>
</div>

<style>
  .story {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1.4rem 1.75rem;
  }
  @container (width > 38rem) {
    .story {
      grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    }
  }
  .recap {
    grid-column: 1 / -1;
    padding: 1rem 1.1rem;
  }
  .recap :global(h2) {
    color: var(--accent);
    font-size: 1.4rem;
  }
  div.stack {
    gap: 1.4rem;
  }
  .top {
    gap: 0.5rem;
    margin-bottom: 0.5rem;
  }
  ul {
    gap: 0.4rem;
  }
  .struck {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-block: 0.45rem;
  }
</style>

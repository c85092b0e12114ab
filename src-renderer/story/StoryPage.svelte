<script lang="ts">
  import { plainText, type Entry } from '@shared/journal';
  import { request } from '../campaign/ipc';
  import { useCampaign } from '../campaign/context';
  import { live } from '../campaign/live.svelte';
  import Outline from './Outline.svelte';
  import StorySoFar from './StorySoFar.svelte';

  const campaign = useCampaign();

  const struck = live(() =>
    campaign.journal.version >= 0 ? request('journal:struck', { campaign: campaign.id }) : null,
  );
  const wordsOf = (entry: Entry): string =>
    entry.kind === 'result' ? plainText(entry.result.title) : entry.text || 'A picture';
</script>

<div class="story centred">
  <section class="tile recap" aria-label="The story so far"><StorySoFar /></section>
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

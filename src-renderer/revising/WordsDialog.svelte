<script lang="ts">
  import { figure } from '@shared/words';
  import { useCampaign } from '../campaign/context';
  import { request } from '../campaign/ipc';
  import { live } from '../campaign/live.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { sceneName } from './naming';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  const read = live(() => {
    const here = { campaign: campaign.id };
    void campaign.journal.version;
    return Promise.all([request('journal:words', here), request('journal:outline', here)]);
  });
  const [counts, outline = []] = $derived(read.current ?? []);
  const lists = $derived({
    'By scene': outline
      .toReversed()
      .map((each) => ({ name: sceneName(each), words: counts?.scenes[each.entry] ?? 0 })),
    'By day': (counts?.days ?? []).map(({ day, words }) => ({
      name: new Date(`${day}T12:00`).toLocaleDateString('en-GB', { dateStyle: 'medium' }),
      words,
    })),
  });
</script>

<Dialog title="Word counts" width={42} {onclose}>
  {#if counts}
    <p class="totals">
      <span><strong>{figure(counts.total)}</strong> in all</span>
      <span><strong>{figure(counts.today)}</strong> today</span>
    </p>
    <div class="lists">
      {#each Object.entries(lists) as [title, rows] (title)}
        {const most = $derived(rows.reduce((high, { words }) => Math.max(high, words), 1))}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <section aria-label={title} tabindex="0">
          <h3 class="heading flush">{title}</h3>
          <ul>
            {#each rows as { name, words }, index (index)}
              <li style:--share="{(100 * Math.max(words, 0)) / most}%">
                <span class="grow truncated" dir="auto">{name}</span>{figure(words)}
              </li>
            {/each}
          </ul>
        </section>
      {/each}
    </div>
    <p class="fine-print">
      Passages and interpretations count. A day has what you added, less what you took out.
    </p>
  {:else}
    <p class="hint">Counting…</p>
  {/if}
</Dialog>

<style>
  .totals {
    display: flex;
    gap: 2rem;
    color: var(--quiet);
  }
  strong {
    color: var(--accent);
    font: 600 1.8rem var(--title-font);
  }
  .lists {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 1.5rem;
    margin-block: 1rem;
  }
  section {
    max-height: min(22rem, 100vh - 16rem);
    overflow-y: auto;
  }
  li {
    display: flex;
    gap: 1rem;
    margin-top: 0.2rem;
    padding: 0.25rem 0.5rem;
    border-radius: 0.3rem;
    background: linear-gradient(to right, var(--accent-wash) var(--share), transparent 0);
    font-variant-numeric: tabular-nums;
    content-visibility: auto;
    contain-intrinsic-size: auto 1.3rem;
  }
</style>

<script lang="ts">
  import { tick } from 'svelte';
  import { GAMES } from '@shared/games';
  import { matchesWords } from '@shared/words';
  import { useCampaign, useRules } from '../campaign/context';
  import { anchorOf, parseRules, renderRule } from './reference';

  const campaign = useCampaign();
  const rules = parseRules(useRules()).map((rule) => ({ ...rule, html: renderRule(rule) }));
  const chapters = rules.filter((rule) => !rule.heading).map((rule) => rule.chapter);

  let typed = $state('');
  let shown = $state('');
  let page: HTMLElement | undefined = $state();
  const found = $derived(
    rules.filter((rule) => matchesWords(`${rule.chapter} ${rule.heading} ${rule.markdown}`, typed)),
  );

  async function show(heading: string): Promise<void> {
    typed = '';
    shown = anchorOf(heading);
    await tick();
    const target = page?.querySelector<HTMLElement>(`[data-rule="${shown}"]`);
    target?.scrollIntoView({ block: 'start' });
    target?.focus({ preventScroll: true });
  }

  $effect(() => {
    if (!campaign.rule) return;
    void show(campaign.rule.heading);
    campaign.rule = null;
  });

  function rendered(html: string): (element: HTMLElement) => void {
    return (element) => {
      element.innerHTML = html;
      element.onclick = (event): void => {
        const link = (event.target as HTMLElement).closest('a');
        if (!link) return;
        event.preventDefault();
        void show(decodeURIComponent(link.hash.slice(1)));
      };
    };
  }
</script>

<div class="rules" bind:this={page}>
  <div class="row top">
    <h2 class="title large">{GAMES[campaign.view.gameId].name}</h2>
    <input
      class="field"
      type="search"
      aria-label="Search the rules"
      placeholder="Search the rules"
      bind:value={typed}
    />
  </div>
  {#if !typed.trim()}
    <nav class="row" aria-label="Chapters">
      {#each chapters as chapter (chapter)}
        <button class="button small" onclick={() => show(chapter)}>{chapter}</button>
      {/each}
    </nav>
  {/if}
  {#each found as rule, index (rule)}
    {const anchor = $derived(anchorOf(rule.heading || rule.chapter))}
    <div class={['rule', { shown: anchor === shown && rule.heading }]} data-rule={anchor} tabindex="-1">
      {#if rule.chapter !== found[index - 1]?.chapter}<h3 class="title">{rule.chapter}</h3>{/if}
      {#if rule.heading}<h4>{rule.heading}</h4>{/if}
      <div class="prose" {@attach rendered(rule.html)}></div>
    </div>
  {:else}
    <p class="hint">No rule has all of those words. Try fewer.</p>
  {/each}
</div>

<style>
  .rules {
    max-width: 46rem;
    margin: 0 auto;
  }
  .top {
    position: sticky;
    top: -1.25rem;
    z-index: 1;
    margin: -1.25rem -1.5rem 0;
    padding: 1.25rem 1.5rem 0.75rem;
    background: var(--ground);
  }
  /* With large text there is no room to keep the title in view. */
  @container window (width < 56rem) {
    .top {
      position: static;
      margin: 0;
      padding: 0 0 0.75rem;
    }
  }
  h2 {
    flex: 1 1 auto;
  }
  input {
    width: 15rem;
  }
  nav {
    gap: 0.35rem;
  }
  .rule {
    outline: none;
    scroll-margin-top: 4.5rem;
  }
  .shown {
    margin-left: -0.9rem;
    padding-left: calc(0.9rem - 2px);
    border-left: 2px solid var(--accent);
  }
  h3 {
    margin-top: 1.75rem;
    padding-bottom: 0.3rem;
    border-bottom: 1px solid var(--rule);
    color: var(--accent);
    font-size: 1.15rem;
  }
  h4 {
    margin-top: 1rem;
    font-size: 0.92rem;
    font-weight: 650;
  }
  .prose :global {
    > * {
      margin-top: 0.4rem;
    }
    ul,
    ol {
      padding-left: 1.3rem;
    }
    a {
      color: var(--accent);
    }
    mark,
    code {
      padding: 0.08rem 0.4rem;
      border-radius: 0.3rem;
      background: var(--accent-wash);
      color: var(--accent);
      font: 600 0.72rem var(--control-font);
      white-space: nowrap;
    }
    table {
      width: 100%;
      border-collapse: collapse;
      font: 0.82rem/1.45 var(--control-font);
    }
    th,
    td {
      padding: 0.35rem 0.75rem 0.35rem 0;
      border-bottom: 1px solid var(--rule);

      vertical-align: top;
    }
    th {
      color: var(--quiet);
    }
  }
</style>

<script lang="ts">
  import { tick } from 'svelte';
  import type { Hit, Search } from '@shared/search';
  import { request } from '../campaign/ipc';
  import { navigation } from '../campaign/navigation.svelte';
  import { useCampaign } from '../campaign/context';
  import { live } from '../campaign/live.svelte';

  const { search, none, onclose }: { search: Search; none: string; onclose: () => void } = $props();
  const campaign = useCampaign();
  const found = live(() =>
    campaign.view.revision >= 0 ? request('journal:search', { campaign: campaign.id, ...search }) : null,
  );
  let list: HTMLElement | undefined = $state();

  export async function followFirst(): Promise<void> {
    // What is listed may still be the answer to fewer letters.
    const hit = (await request('journal:search', { campaign: campaign.id, ...search, limit: 1 }))?.hits[0];
    if (hit) await follow(hit);
  }

  export function focusFirst(): void {
    list?.querySelector('button')?.focus();
  }

  async function follow({ target }: Hit): Promise<void> {
    onclose();
    await tick();
    if ('entry' in target) await campaign.journal.seek(target.entry, target.order);
    else if ('subject' in target) campaign.opened = target.subject;
    else if ('secrets' in target) navigation.dialog = 'secrets';
    else if ('adventure' in target) {
      campaign.page = 'adventure';
      campaign.part = { name: target.adventure };
    } else campaign.inspected = { card: { id: target.card, orientation: 'day' } };
  }

  function step(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const item = event.currentTarget.parentElement;
    const next = { ArrowDown: item?.nextElementSibling, ArrowUp: item?.previousElementSibling }[event.key];
    if (!next) return;
    event.preventDefault();
    next.querySelector('button')?.focus();
  }
</script>

{#if found.current}
  {const { count, hits } = $derived(found.current)}
  <p class="hint small" role="status">
    {#if count === 0}{none}{:else if count > hits.length}The latest {hits.length} of {count.toLocaleString(
        'en-GB',
      )}{:else}{count} found{/if}
  </p>
  <ul aria-label="Results" bind:this={list}>
    {#each hits as hit, index (index)}
      <li>
        <button class="list-button" onclick={() => follow(hit)} onkeydown={step}>
          <span class="hint where">{hit.where}</span>
          <!-- prettier-ignore -->
          <span class="words" dir="auto">{#each hit.excerpt as { text, found: marked }, at (at)}{#if marked}<mark>{text}</mark>{:else}{text}{/if}{/each}</span>
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    max-height: var(--hits);
    margin: 0.2rem -0.5rem 0;
    overflow-y: auto;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.4rem 0.5rem;
    outline-offset: -2px;
  }
  button:focus-visible {
    background: var(--hover);
  }
  .where {
    font-size: 0.72rem;
  }
  .words {
    font: 1.05rem/1.3 var(--prose-font);
  }
  mark {
    border-radius: 0.15rem;
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }
</style>

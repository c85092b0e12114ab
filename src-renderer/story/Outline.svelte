<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { request } from '../campaign/ipc';
  import { useCampaign } from '../campaign/context';
  import { live } from '../campaign/live.svelte';
  import { safekeeping } from '../safekeeping/safekeeping.svelte';

  const campaign = useCampaign();
  const outline = live(() =>
    campaign.journal.version >= 0 ? request('journal:outline', { campaign: campaign.id }) : null,
  );
  const sessions = $derived([...new Set(outline.current?.map(({ session }) => session))].reverse());
  /** The two latest sessions start open. */
  const toggled = new SvelteMap<number, boolean>();
</script>

{#each sessions as session, index (session)}
  {const open = $derived(toggled.get(session) ?? index < 2)}
  <details bind:open={() => open, (to) => toggled.set(session, to)}>
    <summary class="heading">Session {session}</summary>
    {#if open}
      {#each outline.current?.filter((each) => each.session === session) ?? [] as { entry, order, scene, title } (entry)}
        <button class="list-button" onclick={() => campaign.journal.seek(entry, order)}>
          <span class="hint number">{scene}</span>
          <bdi class={{ hint: !title }}>{title || 'Untitled scene'}</bdi>
        </button>
      {/each}
    {/if}
  </details>
{/each}
<button class="hint branch list-button" onclick={() => (safekeeping.branching = true)}>
  Branch from a scene…
</button>

<style>
  .branch {
    margin-top: 0.4rem;
  }
  summary {
    margin: 0.2rem 0 0;
    padding: 0.3rem 0;
  }
  button {
    display: flex;
    align-items: baseline;
    gap: 0.6rem;
    padding: 0.2rem 0.4rem;
    border-radius: 0.35rem;
  }
  .number {
    min-width: 1rem;
    text-align: right;
  }
  bdi {
    min-width: 0;
    font: 1.08rem/1.3 var(--prose-font);
  }
</style>

<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import { showTab, tabOf, TABS, type Tab } from './tabs';

  const { character }: { character: string | undefined } = $props();
  const campaign = useCampaign();
  const current = $derived(tabOf(campaign));
  const awaited = $derived(campaign.view.seating.turn?.seat === campaign.view.seat && current !== 'play');
</script>

<nav aria-label="Pages">
  {#each Object.keys(TABS) as Tab[] as tab (tab)}
    <button
      class={{ calling: tab === 'play' && awaited }}
      aria-current={tab === current ? 'page' : undefined}
      onclick={() => showTab(campaign, tab, character)}
    >
      {TABS[tab]}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    justify-content: center;
    border-top: 1px solid var(--rule);
  }
  button {
    flex: 0 1 7rem;
    min-height: min(2.7rem, 15vw);
    color: var(--quiet);
    font-size: min(1em, 5.4vw);
    white-space: nowrap;
  }
  [aria-current] {
    box-shadow:
      0 -1px var(--accent),
      inset 0 1px var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
  .calling::after {
    display: inline-block;
    width: 0.5em;
    height: 0.5em;
    margin-left: 0.28em;
    border-radius: 50%;
    background: var(--accent);
    vertical-align: 0.3em;
    content: '';
  }
</style>

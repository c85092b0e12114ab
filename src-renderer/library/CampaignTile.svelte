<script lang="ts">
  import { GAMES, PLAY_STYLES } from '@shared/games';
  import type { CampaignSummary } from '@shared/views';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem } from '../ui/menu-item';
  import Emblem from './Emblem.svelte';
  import { when } from '../ui/when';

  const { campaign, items, onopen }: { campaign: CampaignSummary; items: MenuItem[]; onopen: () => void } =
    $props();
</script>

<li class="tile">
  <Emblem game={campaign.readable ? campaign.gameId : null} />
  <div class="about split">
    <h3 class="title">
      <button dir="auto" aria-label="Open {campaign.name}" onclick={onopen}>{campaign.name}</button>
    </h3>
    <div class="more"><Menu label="More for {campaign.name}" {items} /></div>
    {#if campaign.readable}
      <p>{GAMES[campaign.gameId].name} · {PLAY_STYLES[campaign.style].name}</p>
      <p class="hint">Session {campaign.session}, scene {campaign.scene} · {when(campaign.playedAt)}</p>
    {/if}
    {#if campaign.problem}<p class="problem">{campaign.problem}</p>{/if}
    {#if campaign.conflicts}<p class="problem">Played in two places. Open it to compare the versions.</p>{/if}
    {#if !campaign.readable}<p class="hint">Open it to choose a backup.</p>{/if}
  </div>
</li>

<style>
  li {
    position: relative;
    padding: 0;
    overflow: hidden;
    transition: border-color 0.12s;
  }
  li:hover {
    border-color: var(--accent);
  }
  li:has(h3 :focus-visible) {
    outline: 2px solid var(--accent);
  }
  .about {
    gap: 0.1rem 0.4rem;
    padding: 0.55rem 0.5rem 0.9rem 1rem;
  }
  h3 {
    font-size: 1.08rem;
  }
  h3 button {
    outline: none;
    text-align: start;
    overflow-wrap: anywhere;
  }
  h3 button::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .more {
    position: relative;
    align-self: start;
  }
  p {
    grid-column: 1 / -1;
  }
</style>

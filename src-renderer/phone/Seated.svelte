<script lang="ts">
  import type { OpenCampaign } from '../campaign/open-campaign.svelte';
  import ToastStack from '../ui/ToastStack.svelte';
  import { loadGame } from './games';
  import InGame from './InGame.svelte';
  import Notice from './link/Notice.svelte';
  import './phone.css';

  /** The campaign follows everyone's moves by itself, and is the same object for as long as the seat is held. */
  const { campaign }: { campaign: OpenCampaign } = $props();
  const gameId = $derived(campaign.view.gameId);

  $effect(() => {
    const { classList } = document.documentElement;
    classList.add('phone');
    return () => classList.remove('phone');
  });
</script>

{#await loadGame(gameId)}
  <Notice title={campaign.view.name}><p class="prose" role="status">Taking your seat…</p></Notice>
{:then game}
  <InGame {campaign} {...game} />
{:catch}
  <Notice title={campaign.view.name}>
    <p class="prose" role="alert">The game did not all arrive from the laptop.</p>
    <button class="button primary" onclick={() => location.reload()}>Try again</button>
  </Notice>
{/await}
<ToastStack />

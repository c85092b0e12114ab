<script lang="ts">
  import { keyOf } from '@shared/shortcuts';
  import { HOST, NEWCOMER } from '@shared/seats';
  import { navigation } from '../campaign/navigation.svelte';
  import type { OpenCampaign } from '../campaign/open-campaign.svelte';
  import CardBack from './CardBack.svelte';
  import { nextSeat } from './seats';

  /** Hangs between two people at the laptop. Behind it the window is an onlooker, so it holds nobody's secrets. */
  const { campaign, from }: { campaign: OpenCampaign; from: string | null } = $props();
  const { style, seating } = $derived(campaign.view);
  const { seats, turn, gm } = $derived(seating);
  const next = $derived(nextSeat(seating, from));

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || navigation.dialog) return;
    const buttons = [...document.querySelectorAll<HTMLElement>('.seat')];
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    const seat = event.key === 'Escape' ? from : seats[Number(keyOf(event)) - 1]?.id;
    if (seat) void navigation.sit(seat);
    else if (step)
      buttons.at((buttons.indexOf(document.activeElement as HTMLElement) + step) % buttons.length)?.focus();
  }
</script>

<svelte:window {onkeydown} />

<main aria-label="Curtain">
  <div class="emblem"><CardBack /></div>
  <h1 class="title large">Who is taking the laptop?</h1>
  <p class="prose" dir="auto">{turn ? `${turn.doing}.` : 'Nothing private shows until someone sits down.'}</p>
  <div class="seats">
    {#each seats as { id, label, name, characters }, index (id)}
      {const parts = $derived(
        id === HOST && style === 'gm' ? ['The GM'] : characters.map((each) => each.name),
      )}
      {const plays = $derived(name ? parts.join(' and ') : '')}
      {const about = $derived([plays, id === gm?.seat && `GM ${gm.why}`, id === turn?.seat && 'Their turn'])}
      <button
        class={['seat tile', { chosen: id === next }]}
        onclick={() => navigation.sit(id)}
        {@attach (button) => void (id === next && button.focus())}
      >
        <span class="title" dir="auto">{label}</span>
        <span class="hint" dir="auto">{about.filter(Boolean).join(' · ')}</span>
        {#if index < 9}<kbd aria-hidden="true">{index + 1}{id === next ? ' or Enter' : ''}</kbd>{/if}
      </button>
    {/each}
  </div>
  <div class="row">
    <button class="button" onclick={() => navigation.sit(NEWCOMER.id)}>{NEWCOMER.label}</button>
    <button class="button plain" onclick={() => navigation.toLibrary()}>Back to the library</button>
  </div>
</main>

<style>
  main {
    --text: #f1ecdf;
    --quiet: #c4bfc0;
    --accent: var(--gold);
    --raised: #1b1620e6;
    --rule: #5a3a44;
    --hover: #33222d;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
    gap: 0.6rem;
    height: 100vh;
    padding: 2rem;
    overflow-y: auto;
    color: var(--text);
    background:
      radial-gradient(ellipse at 50% 40%, transparent 20%, #07050ad9 90%),
      repeating-linear-gradient(90deg, #2a0f18, #471824 3.5rem, #2a0f18 7rem) #2a0f18;
    text-align: center;
  }
  .emblem {
    width: 3.2rem;
    margin-bottom: 0.6rem;
  }
  h1.title {
    font-size: 2rem;
  }
  .seats {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.9rem;
    max-width: 58rem;
    margin: 1.4rem 0;
  }
  .seat {
    display: grid;
    align-content: center;
    gap: 0.2rem;
    width: 13rem;
    min-height: 6.5rem;
    overflow-wrap: anywhere;
  }
  .seat .title {
    font-size: 1.2rem;
  }
</style>

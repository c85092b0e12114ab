<script lang="ts">
  import { isLoss } from '@shared/subjects';
  import { useCampaign } from '../campaign/context';
  import type { Playing } from '../campaign/game-table';
  import { labelOf, lossAt } from '../seats/seats';
  import Icon from '../ui/Icon.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem } from '../ui/menu-item';
  import { toasts } from '../ui/toasts.svelte';
  import { link } from './link/link.svelte';

  interface Props {
    playing: Playing | undefined;
    onChoose: (character: string) => void;
    more: MenuItem[];
  }

  const { playing, onChoose, more }: Props = $props();
  const campaign = useCampaign();
  const { seat, seating, undo } = $derived(campaign.view);
  const { turn } = $derived(seating);
  const characters = $derived(
    (seating.seats.find(({ id }) => id === seat)?.characters ?? []).filter(
      ({ id }) => !isLoss(campaign.subject(id)?.presence),
    ),
  );
  const NO_UNDO = 'You can undo only your own move, until someone else makes one.';

  function choose(id: string): void {
    onChoose(id);
    if (campaign.page === 'world') campaign.showSheet(id);
  }
</script>

<header>
  <div class="top">
    <h1 class="title truncated" dir="auto">{playing?.name ?? labelOf(seating, seat)}</h1>
    <button
      class="button plain icon"
      aria-label={undo ? `Undo: ${undo}` : 'Undo'}
      aria-disabled={!undo}
      onclick={() => (undo ? campaign.undo.play('undo') : toasts.refuse(NO_UNDO))}
    >
      <Icon name="undo" />
    </button>
    <Menu label="More" items={more} />
  </div>
  {#if playing}
    <p class="figures">
      <span class="hint">{playing.figures}</span> <span class="points">{playing.points}</span>
    </p>
  {/if}
  {#if characters.length > 1}
    <div class="row tight" role="group" aria-label="Your characters">
      {#each characters as { id, name } (id)}
        <button class="button small" dir="auto" aria-pressed={id === playing?.id} onclick={() => choose(id)}>
          {name}
        </button>
      {/each}
    </div>
  {/if}
  <p class={['turn', { own: turn?.seat === seat, lost: !link.connected }]} role="status" dir="auto">
    {#if !link.connected}
      <b>Looking for the laptop…</b> Typing is kept.
    {:else if turn?.seat === seat}
      <b>Your turn.</b> {turn.doing}.
    {:else if turn}
      {turn.doing}.
    {:else}
      {lossAt(campaign) ?? 'Nobody is waiting for you.'}
    {/if}
  </p>
</header>

<style>
  header {
    /* It is on every page, so with large text it grows only so far. */
    --side: min(0.85rem, 4.25vw);
    padding: 0.2rem var(--side) 0;
  }
  .top {
    display: flex;
    align-items: center;
    margin-right: calc(-0.7 * var(--side));
  }
  .top :global(.button.icon) {
    min-width: min(2.4rem, 15vw);
    min-height: min(2.4rem, 15vw);
  }
  h1 {
    flex: 1;
    color: var(--accent);
    font-size: min(1.2rem, 8vw);
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.6rem;
    margin-top: -0.25rem;
    font-size: min(0.72rem, 5vw);
  }
  .points,
  .own b {
    color: var(--accent);
  }
  .row {
    margin-top: 0.35rem;
  }
  .turn {
    margin: 0.35rem calc(-1 * var(--side)) 0;
    padding: 0.3em var(--side);
    color: var(--quiet);
    font: min(1rem, 6.6vw) / 1.25 var(--prose-font);
    transition: background-color 0.3s;
  }
  .own {
    background: var(--accent-wash);
    color: var(--text);
  }
  .turn.lost {
    background: #5c241c;
    color: var(--text);
  }
  .lost b {
    color: inherit;
  }
  @media (max-height: 30rem) {
    .figures {
      display: none;
    }
  }
</style>

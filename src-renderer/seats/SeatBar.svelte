<script lang="ts">
  import { HOST, NEWCOMER, ONLOOKER } from '@shared/seats';
  import { navigation } from '../navigation.svelte';
  import { useCampaign } from '../play/context';
  import Icon from '../ui/Icon.svelte';
  import Menu from '../ui/Menu.svelte';
  import { awardActions, gmActions, labelOf, openDisplay, toggleScreen } from './seats';

  /** Who is at the laptop, whose turn it is and who is GM. Someone playing alone sees it only behind the screen. */
  const campaign = useCampaign();
  const { style, seat, seating } = $derived(campaign.view);
  const { turn, gm, behindScreen } = $derived(seating);
  const awards = $derived(awardActions(campaign));
  const passes = $derived(gmActions(campaign));
  const previewing = $derived(seat === ONLOOKER);
</script>

{#if style !== 'solo' || behindScreen || previewing}
  <section class={{ behindScreen }} aria-label="Seats">
    {#if style !== 'solo' || previewing}
      <button class="button small sitter" title="Change seat (V)" onclick={() => navigation.drawCurtain()}>
        <Icon name="seat" /><span class="unseen">Change seat from</span>
        <b dir="auto">{labelOf(seating, seat)}</b><kbd aria-hidden="true">V</kbd>
      </button>
    {/if}
    <p role="status" dir="auto">
      {#if behindScreen}
        <b>Behind the screen.</b> All that you do here is secret.
      {:else if previewing}
        This is all that the players can see.
      {:else if seat === NEWCOMER.id}
        Create your character, and then press V to take their seat.
      {:else if turn && turn.seat !== seat && turn.doing.startsWith(`${labelOf(seating, turn.seat)} `)}
        <b class="waiting">{turn.doing}.</b>
      {:else if turn}
        <b class={{ waiting: turn.seat !== seat }}>
          {turn.seat === seat ? 'Your turn' : `${labelOf(seating, turn.seat)}’s turn`}:
        </b>
        {turn.doing}.
      {:else if seat === HOST && seating.seats.length === 1}
        Each player’s character gets a seat.
      {:else}
        <b>Your turn.</b>
      {/if}
    </p>
    {#if previewing}
      {const back = $derived(navigation.lastSeat ?? HOST)}
      <button class="button small primary" onclick={() => navigation.sit(back)}>Back to my seat</button>
    {:else}
      {#if passes.length > 0}
        <Menu
          worded
          small
          label={gm ? `GM: ${labelOf(seating, gm.seat)} ${gm.why}`.trim() : 'GM: everyone'}
          items={passes}
        />
      {/if}
      {#if awards.length > 0}<Menu worded small label="Award" items={awards} />{/if}
      <button
        class="button small"
        aria-pressed={behindScreen}
        title={behindScreen ? 'Lower the screen (H)' : 'Draw, roll, write and make characters in secret (H)'}
        onclick={() => toggleScreen(campaign)}
      >
        <Icon name="lock" />Screen
      </button>
      <Menu
        small
        label="At the table"
        items={[
          { label: 'Seats, real cards and dice…', run: () => (navigation.dialog = 'seats') },
          { label: 'Secrets…', run: () => (navigation.dialog = 'secrets') },
          { label: 'Lay a card face down…', run: () => (navigation.dialog = 'face-down') },
          { label: 'See it as the players do', run: () => navigation.sit(ONLOOKER) },
          { label: 'Open the player display', run: openDisplay },
        ]}
      />
    {/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.45rem;
    padding: 0.3rem 0.6rem;
    border-bottom: 1px solid var(--rule);
    background: var(--raised);
  }
  .behindScreen {
    border-color: var(--secret);
    background: color-mix(in srgb, var(--secret) 16%, var(--ground));
  }
  .sitter b {
    max-width: 9rem;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  p {
    flex: 1 1 5rem;
    min-width: 0;
    padding-left: 0.2rem;
    font-size: 0.8rem;
    line-height: 1.25;
  }
  .waiting {
    color: var(--accent);
  }
</style>

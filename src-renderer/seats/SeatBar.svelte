<script lang="ts">
  import { HOST, ONLOOKER } from '@shared/seats';
  import { navigation } from '../campaign/navigation.svelte';
  import { useCampaign } from '../campaign/context';
  import Icon from '../ui/Icon.svelte';
  import Menu from '../ui/Menu.svelte';
  import {
    ARRANGE,
    awardActions,
    INVITE_PHONES,
    KEEP_SECRETS,
    OPEN_DISPLAY,
    PREVIEW,
    screenAction,
  } from './actions';
  import { gmActions } from './gm-actions';
  import PhoneCount from './phones/PhoneCount.svelte';
  import { labelOf } from './seats';
  import SeatStatus from './SeatStatus.svelte';
  import { stageActions, stageLabel } from './stage/actions';

  /** Who is at the laptop, whose turn it is and who is GM. Someone playing alone sees it only behind the screen. */
  const campaign = useCampaign();
  const { style, seat, seating } = $derived(campaign.view);
  const { gm, behindScreen } = $derived(seating);
  const awards = $derived(awardActions(campaign));
  const passes = $derived(gmActions(campaign));
  const staging = $derived(stageActions(campaign));
  const screen = $derived(screenAction(campaign));
  const previewing = $derived(seat === ONLOOKER);
  const whoIsGm = $derived(gm ? `GM: ${labelOf(seating, gm.seat)} ${gm.why}`.trim() : 'GM: everyone');

  const RARER = [ARRANGE, ...KEEP_SECRETS, PREVIEW, OPEN_DISPLAY, INVITE_PHONES];
</script>

{#if style !== 'solo' || behindScreen || previewing}
  <section class={['row', { behindScreen }]} aria-label="Seats">
    {#if style !== 'solo' || previewing}
      <button class="button small sitter" title="Change seat (V)" onclick={() => navigation.drawCurtain()}>
        <Icon name="seat" /><span class="unseen">Change seat from</span>
        <b class="truncated" dir="auto">{labelOf(seating, seat)}</b><kbd aria-hidden="true">V</kbd>
      </button>
    {/if}
    <SeatStatus />
    <PhoneCount />
    {#if previewing}
      {const back = $derived(navigation.lastSeat ?? HOST)}
      <button class="button small primary" onclick={() => navigation.sit(back)}>Back to my seat</button>
    {:else}
      <div class="roomy">
        {#if style !== 'solo' && seating.seats.length === 1}
          <button class="button small" onclick={ARRANGE.run}>Seats, real cards and dice…</button>
        {/if}
        {#if passes.length > 0}<Menu worded small label={whoIsGm} items={passes} />{/if}
        {#if awards.length > 0}<Menu worded small label="Award" items={awards} />{/if}
        {#if staging.length > 0}<Menu
            worded
            small
            label={stageLabel(campaign)}
            items={[...staging, OPEN_DISPLAY]}
          />{/if}
        <button
          class="button small"
          aria-pressed={behindScreen}
          title={behindScreen
            ? 'Lower the screen (H)'
            : 'Draw, roll, write and create characters in secret (H)'}
          onclick={screen.run}
        >
          <Icon name="lock" />Screen
        </button>
        <Menu small label="At the table" items={RARER} />
      </div>
      <div class="folded">
        {#if gm}<span class="fine-print gm truncated" dir="auto">{whoIsGm}</span>{/if}
        <Menu
          small
          label="At the table"
          items={[{ ...screen, key: 'H' }, ...RARER, ...staging, ...passes, ...awards]}
        />
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 0.25rem 0.45rem;
    padding: 0.3rem 0.6rem;
    border-bottom: 1px solid var(--rule);
    background: var(--raised);
  }
  .behindScreen {
    border-color: var(--secret);
    background: color-mix(in srgb, var(--secret) 16%, var(--ground));
  }
  .sitter b,
  .gm {
    max-width: 9rem;
  }
  .roomy {
    display: contents;
  }
  .folded {
    display: none;
  }
  /* With large text the bar keeps to one line, and the table keeps its room. */
  @container window (width < 72rem) {
    .roomy {
      display: none;
    }
    .folded {
      display: contents;
    }
  }
</style>

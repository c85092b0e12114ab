<script lang="ts">
  import { HOST, NEWCOMER, ONLOOKER } from '@shared/seats';
  import { useCampaign } from '../campaign/context';
  import { phones } from './phones/phones.svelte';
  import { labelOf, lossAt } from './seats';

  /** What whoever is at the laptop most needs to know: whom the rules are waiting for, as a rule. */
  const campaign = useCampaign();
  const { style, seat, seating } = $derived(campaign.view);
  const { turn, behindScreen, calls } = $derived(seating);
  const onPhone = $derived(phones.isAt(turn?.seat));
  const loss = $derived(lossAt(campaign));
</script>

<p role="status" dir="auto">
  {#if behindScreen}
    <b>Behind the screen.</b> All that you do here is secret.
  {:else if seat === ONLOOKER}
    This is all that the players can see.
  {:else if seat === NEWCOMER.id}
    Create your character, and then press V to take their seat.
  {:else if turn && turn.seat !== seat && turn.doing.startsWith(`${labelOf(seating, turn.seat)} `)}
    <b class="waiting">{turn.doing}.</b>
    {#if onPhone}It is on their phone.{:else if calls.length > 0}Enter what they call.{/if}
  {:else if turn}
    <b class={{ waiting: turn.seat !== seat }}>
      {turn.seat === seat ? 'Your turn' : `${labelOf(seating, turn.seat)}’s turn`}:
    </b>
    {turn.doing}.
    {#if onPhone && turn.seat !== seat}It is on their phone.{/if}
  {:else if loss}
    {loss}
  {:else if seat === HOST && seating.seats.length === 1}
    Each player’s character gets a seat.
  {:else if seat === HOST && style === 'gm'}
    As GM, you can act for anyone.
  {:else}
    <b>Your turn.</b>
  {/if}
</p>

<style>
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

<script lang="ts">
  import type { ActionView } from '@shared/fortunes-wheel/views';
  import RuleLink from '../../rules/RuleLink.svelte';
  import PassOn from '../../seats/PassOn.svelte';
  import { percent } from '@shared/words';
  import { useUiState } from '../ui-state.svelte';

  const { action }: { action: ActionView & { stage: 'choosing' } } = $props();
  const ui = useUiState();
  const name = $derived(ui.character(action.chooser)?.name);
</script>

<section class="row" aria-label="Choose a card">
  <p>
    {#if action.odds}
      <b>{name}, play a card.</b>
      <span class="hint">
        Click one, or press {action.reach > 2 ? `1 to ${action.reach}` : action.reach > 1 ? '1 or 2' : 1}.
        {#if action.odds.assumesBlind}The odds take the other side to draw blind.{/if}
      </span>
    {:else}
      <b>{name} is choosing a card.</b> <span class="hint">Their hand shows only at their seat.</span>
    {/if}
    <RuleLink rule="Skills and the hand" />
  </p>
  {#if action.mayWithdraw}
    <button class="button plain" onclick={() => ui.play({ type: 'withdraw' })}>Withdraw</button>{/if}
  {#if action.odds}
    <button class="button" onclick={() => ui.play({ type: 'choose-card', card: 'blind' })}>
      Draw blind, {percent(action.odds.blind.win)} to win<kbd aria-hidden="true">B</kbd>
    </button>
  {:else}<PassOn />{/if}
</section>

<style>
  p {
    flex: 1 1 12rem;
  }
</style>

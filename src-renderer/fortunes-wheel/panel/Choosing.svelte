<script lang="ts">
  import { cardTitle } from '@shared/cards';
  import type { ActionView } from '@shared/fortunes-wheel/views';
  import RuleLink from '../../rules/RuleLink.svelte';
  import PassOn from '../../seats/PassOn.svelte';
  import { percent } from '@shared/words';
  import Menu from '../../ui/Menu.svelte';
  import { handOf } from '../hand';
  import { useUiState } from '../ui-state.svelte';
  import Defending from './Defending.svelte';
  import NameCard from './NameCard.svelte';

  const { action }: { action: ActionView & { stage: 'choosing' } } = $props();
  const ui = useUiState();
  const { odds, reach, defence, naming, toWin } = $derived(action);
  const { name, realHand } = $derived(ui.character(action.chooser) ?? { name: '', realHand: false });
  const held = $derived(ui.speaksFor(action.chooser));
  const mayChoose = $derived(
    naming || (held && (reach === 0 || !!ui.character(action.chooser)?.hand.length)),
  );
  const inReach = $derived(['the leftmost card', 'the left two', 'the left three'][reach - 1] ?? 'any card');
  const bare = $derived(defence?.stance.card === false);
  const playable = $derived(
    (handOf(ui.character(action.chooser), action.skill, odds, reach)?.cards ?? [])
      .slice(0, reach)
      .map((card, index) => ({
        label: cardTitle(card) + (card.badge ? `, ${card.badge} to win` : ''),
        key: String(index + 1),
        run: () => ui.play({ type: 'choose-card', card: card.id }),
      })),
  );
</script>

<section class="row" aria-label="Choose a card">
  <p>
    {#if defence}<b class="laptop-only">{defence.attacker} has {defence.total}.</b>{/if}
    {#if naming}
      <b>{name}, {realHand ? 'play' : 'name'} a card.</b>
      <span class="hint">
        {action.skill} reaches {inReach}.
        {#if toWin === 'no card'}No card can win.{:else if toWin !== null}{toWin > 0
            ? `It takes ${toWin} or more to win.`
            : 'Any card wins.'}{/if}
        {#if !realHand}Their hand shows only at their seat.{/if}
      </span>
    {:else if mayChoose && reach > 0}
      <b>{name}, play a card.</b>
      <span class="hint">
        <span class="laptop-only">
          Click one, or press {reach > 2 ? `1 to ${reach}` : reach > 1 ? '1 or 2' : 1}.
        </span>
        {#if odds?.assumesBlind}The odds take the other side to draw blind.{/if}
      </span>
    {:else if held && reach === 0}
      <b>{name}, how do you resist?</b>
    {:else}
      <b>{name} is choosing a card.</b>
      {#if !realHand}<span class="hint">Their hand shows only at their seat.</span>{/if}
    {/if}
    <RuleLink rule="Skills and the hand" />
  </p>
  {#if action.mayWithdraw}
    <button class="button plain" onclick={() => ui.play({ type: 'withdraw' })}>Withdraw</button>{/if}
  {#if mayChoose && !naming && playable.length > 0}
    <span class="listed"><Menu label="Hand" worded items={playable} /></span>
  {/if}
  {#if mayChoose}
    <button
      class={['button', { primary: reach === 0, second: naming }]}
      onclick={() => ui.play({ type: 'choose-card', card: 'blind' })}
    >
      {bare ? 'Take no card' : 'Draw blind'}{odds ? `, ${percent(odds.blind.win)} to win` : ''}
      {#if !(naming && realHand)}<kbd aria-hidden="true">B</kbd>{/if}
    </button>
  {/if}
  {#if naming ? !realHand : !mayChoose}<PassOn />{/if}
  {#if defence && held}<Defending {defence} />{/if}
  {#if naming}{#key action.chooser}<NameCard {name} real={realHand} />{/key}{/if}
</section>

<style>
  p {
    flex: 1 1 12rem;
    text-wrap: balance;
  }
  .listed {
    display: none;
  }
  /* With large text, the felt has no room to show the cards and their odds as large. */
  @container pages (height < 24rem) {
    .listed {
      display: block;
    }
    /* The box for a card takes “b” too, so how to resist is what must stay in sight above it. */
    .second,
    .second ~ :global(form) {
      order: 1;
    }
  }
</style>

<script lang="ts">
  import { keyOf } from '@shared/shortcuts';
  import type { RollRequest } from '@shared/exalted-fate/rolls';
  import { TRAIT_TERMS } from '@shared/exalted-fate/terms';
  import { live } from '../../campaign/live.svelte';
  import { useUiState } from '../ui-state.svelte';
  import Against from './Against.svelte';
  import OddsReadout from './OddsReadout.svelte';
  import { partText } from './part-text';
  import SideParts from './SideParts.svelte';
  import Stakes from './Stakes.svelte';

  const { request }: { request: RollRequest } = $props();
  const ui = useUiState();
  const { table, roll } = ui;
  const asked = live(() => table.query({ type: 'roll', ...request }));
  const plan = $derived(asked.current?.ok ? asked.current.value : null);
  const why = $derived(asked.current?.ok === false ? asked.current.refusal.message : plan?.why);
  const [own, other] = $derived(plan?.sides ?? []);
  const price = $derived(
    [
      own?.price && `${roll.answering ? `${own.name} pays ` : ''}${own.price}`,
      other?.price && `${other.name} pays ${other.price}`,
    ]
      .filter(Boolean)
      .join('; '),
  );
  let form: HTMLFormElement | undefined = $state();

  function onsubmit(event: Event): void {
    event.preventDefault();
    void roll.throw();
  }

  /** A list keeps the focus after a choice, and would otherwise swallow the key that the button shows. */
  function onkeydown(event: KeyboardEvent): void {
    const { target, ctrlKey, metaKey, altKey } = event;
    if (!(target instanceof HTMLSelectElement) || !form?.contains(target)) return;
    if (keyOf(event) === 'r' && !ctrlKey && !metaKey && !altKey) onsubmit(event);
  }
</script>

<svelte:window {onkeydown} />

<form aria-label="The roll" novalidate {onsubmit} bind:this={form}>
  {#if roll.answering}
    <div class="row top">
      <p class="challenge" dir="auto">
        <b>{own?.name}{request.purpose && `: ${request.purpose}`}.</b>
        <span class="hint">
          {plan?.fromPrivate
            ? 'Their dice are private, so the odds are unknown'
            : own?.parts.map(partText).join(', ')}.
          {#if request.conflict}{TRAIT_TERMS[request.conflict].name} stress is at stake.{/if}
        </span>
      </p>
      {#if table.view.seating.calls.length > 0 && ui.character(request.actor.character)?.yours}
        <button type="button" class="button plain" onclick={() => roll.takeBack()}>Withdraw</button>
      {:else}
        <button type="button" class="button plain" onclick={() => table.play({ type: 'withdraw-roll' })}>
          Decline
        </button>{/if}
    </div>
  {:else}
    <div class="row top">
      <input
        class="field"
        dir="auto"
        aria-label="What the roll is for"
        placeholder="What is the roll for?"
        value={request.purpose}
        oninput={(event) => roll.change({ purpose: event.currentTarget.value })}
      />
      <Against {request} />
      <button
        type="button"
        class="button plain icon"
        aria-label="Put the roll away"
        title="Put the roll away (Esc)"
        onclick={() => roll.close()}
      >
        ✕
      </button>
    </div>
    <SideParts side={request.actor} plan={own} leading />
  {/if}
  {#if plan?.againstPrivate}
    <p class="hint">Their statistics are private. They meet you with their usual defence, at odds unknown.</p>
  {:else if request.against.kind === 'opponent'}
    <SideParts side={request.against} plan={other} />
  {:else if other && request.against.kind !== 'resistance'}
    <p class="hint">{other.name} rolls {other.dice}.</p>
  {/if}
  <div class="row stakes">
    {#if !roll.answering}<Stakes {request} {plan} />{/if}
    {#if own}<p class="hint sum">
        {(roll.answering && other ? other : own).dice}{price && ' · '}<b>{price}</b>
      </p>{/if}
  </div>
  <div class="row form-foot">
    <div class="odds">
      {#if plan?.odds}<OddsReadout odds={plan.odds} />{/if}
      {#if own && ui.fighter(request.actor.character)?.acted}
        <p class="hint" dir="auto">{own.name} has already acted this round.</p>
      {/if}
      {#if why}<p class="problem" role="status">{why}</p>{/if}
    </div>
    <div class="go">
      {#if plan?.mayHandOver && other}
        <button
          type="button"
          class="button small"
          title="{other.name} chooses their own dice, and then the roll is made"
          onclick={() => roll.handOver()}
        >
          Let them answer
        </button>
      {/if}
      <button class="button primary" aria-disabled={!!why} title={why} aria-keyshortcuts="r">
        Roll the dice<kbd aria-hidden="true">R</kbd>
      </button>
    </div>
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }
  .top {
    gap: 0.35rem;
  }
  .challenge,
  .top input {
    flex: 1 1 9rem;
  }
  @container pages (width < 28rem) {
    .top input {
      flex-basis: 100%;
    }
  }
  .stakes {
    gap: 0 0.7rem;
    padding-bottom: 0.35rem;
    border-bottom: 1px solid var(--rule);
    font-size: 0.78rem;
  }
  .odds {
    flex: 1 1 12rem;
    min-width: 0;
  }
  .go,
  .sum {
    margin-left: auto;
  }
  .go {
    display: grid;
    gap: 0.3rem;
    max-width: 11rem;
  }
  .hint,
  .problem {
    font-size: 0.76rem;
  }
  b {
    color: var(--text);
  }
</style>

<script lang="ts">
  import type { RollRequest } from '@shared/exalted-fate/rolls';
  import { live } from '../../play/live.svelte';
  import { useDesk } from '../desk.svelte';
  import Against from './Against.svelte';
  import OddsReadout from './OddsReadout.svelte';
  import SideParts from './SideParts.svelte';
  import Stakes from './Stakes.svelte';

  const { request }: { request: RollRequest } = $props();
  const { table, roll } = useDesk();
  const asked = live(() => table.query({ type: 'roll', ...request }));
  const plan = $derived(asked.current?.ok ? asked.current.value : null);
  const why = $derived(asked.current?.ok === false ? asked.current.refusal.message : plan?.why);
  const [own, other] = $derived(plan?.sides ?? []);
  const price = $derived(
    [own?.price, other?.price && `${other.name} pays ${other.price}`].filter(Boolean).join('; '),
  );

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void roll.throw();
  }
</script>

<form aria-label="The roll" novalidate {onsubmit}>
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
      aria-label="Put the roll aside"
      title="Put the roll aside (Esc)"
      onclick={() => roll.close()}
    >
      ✕
    </button>
  </div>
  <SideParts side={request.actor} plan={own} leading />
  {#if request.against.kind === 'opponent'}
    <SideParts side={request.against} plan={other} />
  {:else if other}
    <p class="hint">{other.name} rolls {other.dice}.</p>
  {/if}
  <div class="row foot">
    <div class="odds">
      {#if plan?.odds}<OddsReadout odds={plan.odds} />{/if}
      {#if why}<p class="problem" role="status">{why}</p>{/if}
    </div>
    <div class="go">
      <div class="row end">
        <Stakes {request} circumstances={plan?.circumstances ?? []} />
        <button class="button primary" aria-disabled={!!why} title={why} aria-keyshortcuts="r">
          Roll the dice<kbd aria-hidden="true">R</kbd>
        </button>
      </div>
      {#if own}<p class="hint">{own.dice}{price && ' · '}<b>{price}</b></p>{/if}
    </div>
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
  }
  .top {
    gap: 0.35rem;
  }
  .top input {
    flex: 1 1 9rem;
  }
  .foot {
    align-items: end;
  }
  .odds {
    flex: 1 1 17rem;
    min-width: 0;
  }
  .go {
    display: grid;
    flex: 0 1 min-content;
    gap: 0.15rem;
    min-width: min(15.5rem, 100%);
    margin-left: auto;
  }
  .hint,
  .problem {
    font-size: 0.76rem;
  }
  .go .hint {
    text-align: end;
  }
  b {
    color: var(--text);
  }
</style>

<script lang="ts">
  import { LIKELIHOOD_NAMES, type Likelihood } from '@shared/oracle';
  import { useCampaign } from '../campaign/context';
  import { keepCaret } from '../ui/focus';
  import { likelihoodAfter, percent, stepped } from './asking';

  /** Show it only beside a yes-or-no question, and send `value` as the `likelihood` of `ask`. */
  let { value = $bindable() }: { value: Likelihood } = $props();
  const campaign = useCampaign();

  const chance = $derived(campaign.view.oracle.chances?.[value]);

  /** Offer it the keys pressed while the caret ends the question. It takes ↑ and ↓, and says whether it did. */
  export function take(event: KeyboardEvent): boolean {
    const next = likelihoodAfter(event, value);
    value = next ?? value;
    return next !== null;
  }
</script>

{#snippet arrow(by: number, label: string, sign: string, end: string)}
  {const last = $derived(stepped(value, by) === value)}
  <button
    type="button"
    aria-label={label}
    aria-disabled={last}
    aria-keyshortcuts={by > 0 ? 'ArrowUp' : 'ArrowDown'}
    title={last ? end : `${label} (${sign})`}
    onmousedown={keepCaret}
    onclick={() => (value = stepped(value, by))}
  >
    {sign}
  </button>
{/snippet}

<div role="group" aria-label="Likelihood" class={{ leaning: value !== 'even' }}>
  {@render arrow(-1, 'Less likely', '↓', 'Nothing is less likely than this.')}
  <span aria-live="polite" aria-atomic="true" title="The exact chance of a yes">
    {LIKELIHOOD_NAMES[value]}
    <b>{chance === undefined ? 'no cards left' : percent(chance)}</b>
  </span>
  {@render arrow(1, 'More likely', '↑', 'Nothing is more likely than this.')}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    min-height: 1.6rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    font: 0.78rem var(--control-font);
    white-space: nowrap;
  }
  .leaning {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  span {
    align-self: center;
    font-variant-numeric: tabular-nums;
  }
  button {
    width: 1.5rem;
    border-radius: var(--radius);
    color: var(--quiet);
  }
  button:hover {
    color: var(--text);
  }
  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
</style>

<script lang="ts">
  import { counted } from '@shared/words';
  import type { PileSpot } from '../layout/piles';
  import { overCard, placed } from './placing';

  interface Props {
    spot: PileSpot;
    name: string;
    count: number;
    /** What a click does, if the name does not say. */
    action?: string;
    onclick: () => void;
  }

  const { spot, name, count, action, onclick }: Props = $props();

  const label = $derived(`${name}, ${counted(count, 'card')}${action ? `. ${action}` : ''}`);
</script>

<button
  type="button"
  class={['card', { empty: count === 0 }]}
  style={overCard(spot.pose)}
  aria-label={label}
  title={action ?? `Look through the ${name.toLowerCase()}`}
  onclick={() => onclick()}
></button>
<div class="words" style={placed(spot.box)} aria-hidden="true">
  <span class="pill small">{name} <b>{count}</b></span>
</div>

<style>
  button.card.empty {
    border: 1px dashed #d9b86c55;
  }

  button.card:hover {
    box-shadow: 0 0 1.2em #d9b86c66;
  }

  div.words {
    justify-content: end;
    white-space: nowrap;
  }

  b {
    color: var(--gold);
    font-variant-numeric: tabular-nums;
  }
</style>

<script lang="ts">
  import type { Choice } from '@shared/exalted-fate/views';
  import RecaptureChoice from './RecaptureChoice.svelte';
  import RerollChoice from './RerollChoice.svelte';
  import SpellAspectsChoice from './SpellAspectsChoice.svelte';
  import StressChoice from './StressChoice.svelte';

  const { choice }: { choice: Choice } = $props();
</script>

{#if choice.kind === 'reroll'}
  <!-- Asked afresh after a reroll, or Enter would stay with the menu and pay for another. -->
  {#key choice.rerolls.length}<RerollChoice rerolls={choice.rerolls} stress={choice.stress} />{/key}
{:else if choice.kind === 'recapture'}
  <RecaptureChoice trades={choice.trades} />
{:else if choice.kind === 'aspects'}
  <SpellAspectsChoice count={choice.count} suggested={choice.suggested} />
{:else}
  {#key `${choice.who} ${choice.trait} ${choice.stress}`}<StressChoice due={choice} />{/key}
{/if}

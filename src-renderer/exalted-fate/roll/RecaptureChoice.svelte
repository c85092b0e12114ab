<script lang="ts">
  import type { ChoiceOf } from '@shared/exalted-fate/views';
  import { counted } from '@shared/words';
  import Stepper from '../../ui/Stepper.svelte';
  import Question from './Question.svelte';

  const { trades }: Pick<ChoiceOf<'recapture'>, 'trades'> = $props();
  let essence = $state(0);
  const trade = $derived(trades.find((each) => each.essence === essence));
</script>

<Question
  title="Recapture Essence?"
  rule="Recapture"
  verb={essence === 0 ? 'Full power' : 'Recapture'}
  answer={{ type: 'recapture', essence }}
>
  <span class="hint" role="status">
    {#if trade}
      Leaves effect {trade.margin} and {counted(trade.aspects, 'Aspect')}
    {:else}
      At most {trades.length - 1}
    {/if}
  </span>
  <Stepper label="Essence to recapture" most={trades.length - 1} bind:value={essence} />
</Question>

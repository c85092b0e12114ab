<script lang="ts">
  import { MOST_POINTS } from '@shared/exalted-fate/commands';
  import type { ChoiceOf } from '@shared/exalted-fate/views';
  import { live } from '../../campaign/live.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Spans from '../../ui/Spans.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { useUiState } from '../ui-state.svelte';
  import { TRAIT_CHOICES } from '../trait-choices';
  import Question from './Question.svelte';

  const { due }: { due: ChoiceOf<'stress'> } = $props();
  let stress = $derived(due.stress);
  let trait = $derived(due.trait);
  const { table } = useUiState();
  const preview = live(() => table.preview({ type: 'take-stress', trait, stress }));
  const lines = $derived(preview.current?.ok ? (preview.current.value.results.at(-1)?.lines ?? []) : []);
</script>

<Question
  title="{due.who} takes stress"
  rule="Stress"
  verb="Apply"
  answer={{ type: 'take-stress', trait, stress }}
>
  <Stepper label="Stress dice" most={MOST_POINTS.stress} bind:value={stress} />
  <span class="hint" aria-hidden="true">on</span>
  <Segmented label="On the Trait" choices={TRAIT_CHOICES} bind:value={trait} />
</Question>
<p class="hint" role="status">
  {#each lines.slice(-1) as { text }, index (index)}<Spans spans={text} />{/each}
</p>

<style>
  p {
    min-height: 1.45em;
    margin-top: 0.2rem;
    font-size: 0.78rem;
  }
</style>

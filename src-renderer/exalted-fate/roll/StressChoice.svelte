<script lang="ts">
  import { MOST_POINTS } from '@shared/exalted-fate/commands';
  import type { ChoiceOf } from '@shared/exalted-fate/views';
  import Segmented from '../../ui/Segmented.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { TRAIT_CHOICES } from '../trait-choices';
  import Question from './Question.svelte';

  const { due }: { due: ChoiceOf<'stress'> } = $props();
  let stress = $derived(due.stress);
  let trait = $derived(due.trait);
</script>

<Question
  title="{due.who} takes stress"
  rule="Stress"
  verb="Apply"
  answer={{ type: 'take-stress', trait, stress }}
>
  <Stepper label="Stress dice" most={MOST_POINTS.stress} bind:value={stress} />
  <Segmented label="On the Trait" choices={TRAIT_CHOICES} bind:value={trait} />
</Question>

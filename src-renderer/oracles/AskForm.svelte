<script lang="ts">
  import type { Likelihood } from '@shared/oracle';
  import Segmented from '../ui/Segmented.svelte';
  import { useCampaign } from '../campaign/context';
  import { QUESTION_DRAFT } from './asking';
  import LikelihoodControl from './LikelihoodControl.svelte';
  import OracleLine from './OracleLine.svelte';
  import { guessKind, QUESTION_KINDS, type QuestionKind } from './questions';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();

  let chosen: QuestionKind | null = $state(null);
  let likelihood: Likelihood = $state('even');
  let control: LikelihoodControl | undefined = $state();
  const kind = $derived(chosen ?? guessKind(campaign.drafts.text(QUESTION_DRAFT) ?? ''));
</script>

<OracleLine
  name="Ask the cards"
  label="Question"
  placeholder="Is anyone home? What do they want?"
  verb="Ask"
  long
  draft={QUESTION_DRAFT}
  send={(question) => campaign.send({ type: 'ask', question, kind, likelihood })}
  onkeydown={(event) => control?.take(event)}
  {onclose}
>
  {#if kind === 'yes-no'}<LikelihoodControl bind:this={control} bind:value={likelihood} />{/if}
  <Segmented
    label="Kind of question"
    choices={QUESTION_KINDS}
    bind:value={() => kind, (value) => (chosen = value)}
  />
</OracleLine>

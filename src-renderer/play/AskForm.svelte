<script lang="ts">
  import Segmented from '../ui/Segmented.svelte';
  import { useCampaign } from './context';
  import OracleLine from './OracleLine.svelte';
  import { guessKind, QUESTION_KINDS, type QuestionKind } from './questions';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();

  const question = $derived(campaign.drafts.get<string>('text:question') ?? '');
  let chosen: QuestionKind | null = $state(null);
  const kind = $derived(chosen ?? guessKind(question));

  async function ask(): Promise<void> {
    if (!(await campaign.send({ type: 'ask', question, kind }))) return;
    campaign.drafts.set('text:question', undefined);
    onclose();
  }
</script>

<OracleLine
  name="Ask the cards"
  label="Question"
  placeholder="Is anyone home? What do they want?"
  verb="Ask"
  bind:text={() => question, (text) => campaign.drafts.set('text:question', text)}
  onsubmit={ask}
  {onclose}
>
  <Segmented
    label="Kind of question"
    choices={QUESTION_KINDS}
    bind:value={() => kind, (value) => (chosen = value)}
  />
</OracleLine>

<script lang="ts">
  import Segmented from '../ui/Segmented.svelte';
  import { useCampaign } from './context';
  import OracleLine from './OracleLine.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();

  const subject = $derived(campaign.drafts.get<string>('text:wheel') ?? '');
  let kind: 'story' | 'place' = $state('story');

  async function lay(): Promise<void> {
    if (!(await campaign.send({ type: 'spread', subject, kind }))) return;
    campaign.drafts.set('text:wheel', undefined);
    onclose();
  }
</script>

<OracleLine
  name="Lay a Wheel spread"
  label="Subject"
  placeholder="Who or what are these four cards about?"
  verb="Lay"
  bind:text={() => subject, (text) => campaign.drafts.set('text:wheel', text)}
  onsubmit={lay}
  {onclose}
>
  <Segmented
    label="Kind of spread"
    choices={[
      { value: 'story', label: 'Story', hint: 'Known, future, hidden, past' },
      { value: 'place', label: 'Place', hint: 'Known, the place itself, secrets, history' },
    ]}
    bind:value={kind}
  />
</OracleLine>

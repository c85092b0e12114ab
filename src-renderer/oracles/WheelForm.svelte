<script lang="ts">
  import { navigation } from '../campaign/navigation.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { useCampaign } from '../campaign/context';
  import OracleLine from './OracleLine.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();

  /** One of the two Wheels, or the id of a spread of the player's own. */
  let kind = $state('story');

  function lay(subject: string): Promise<boolean> {
    return kind === 'story' || kind === 'place'
      ? campaign.send({ type: 'spread', subject, kind })
      : campaign.notebook({ type: 'lay-spread', spread: kind, subject });
  }
</script>

<OracleLine
  name="Lay a Wheel spread"
  label="Subject"
  placeholder="Who or what is it about?"
  verb="Lay"
  draft="text:wheel"
  send={lay}
  {onclose}
>
  <Segmented
    label="Kind of spread"
    choices={[
      { value: 'story', label: 'Story', hint: 'Known, future, hidden, past' },
      { value: 'place', label: 'Place', hint: 'Known, the place itself, secrets, history' },
      ...campaign.view.notebook.spreads.map(({ id, name, positions }) => ({
        value: id,
        label: name,
        hint: positions.join(', '),
      })),
    ]}
    bind:value={kind}
  />
  <IconButton icon="pen" label="Your own spreads" onclick={() => (navigation.dialog = 'spreads')} />
</OracleLine>

<script lang="ts">
  import { isStep, type Adventure } from '@shared/adventure/model';
  import { GAMES } from '@shared/games';
  import { useCampaign } from '../../campaign/context';
  import Pick from '../../ui/Pick.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { linksTo } from './draft';
  import Writing from './Writing.svelte';

  let { adventure = $bindable() }: { adventure: Adventure } = $props();
  const { gameId } = useCampaign().view;
</script>

<TextField label="Title" bind:value={adventure.title} />
<TextField label="Author" bind:value={adventure.author} />
<Writing
  label="Introduction"
  aloud
  placeholder="Shown before play begins, so give nothing away."
  bind:value={adventure.blurb}
/>
<Writing
  label="Backstory"
  aloud
  placeholder="Read aloud as the adventure begins."
  bind:value={adventure.backstory}
/>
<Writing label="What is really going on" placeholder="Only a GM sees this." bind:value={adventure.truth} />
<TextField label="Goal" placeholder="Bring the bell home" bind:value={adventure.goal} />
<Pick
  label="Starts at"
  choices={linksTo(adventure.parts.filter(isStep), 'The first location or passage')}
  bind:value={adventure.start}
/>
<Writing
  label="GM notes"
  placeholder="Advice on running it. Only a GM sees this."
  bind:value={adventure.notes}
/>
{#if adventure.parts.every(({ statistics }) => statistics.length === 0)}
  <Pick
    label="Game"
    choices={[
      { value: gameId, label: GAMES[gameId].name },
      { value: null, label: 'Either game, with no statistics' },
    ]}
    bind:value={adventure.game}
  />
{/if}

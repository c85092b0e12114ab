<script lang="ts">
  import { untrack } from 'svelte';
  import { provideReading } from '../adventure/reading.svelte';
  import { followMeanings } from '../deck/meanings.svelte';
  import { spellFields } from '../editor/spelling/fields';
  import { provideSurroundings } from '../editor/surroundings';
  import { smartenFields } from '../editor/typography/fields';
  import MentionCard from '../world/MentionCard.svelte';
  import { SCREENS } from './games';
  import PlayScreen from './PlayScreen.svelte';
  import { provideCampaign } from '../campaign/context';
  import type { OpenCampaign } from '../campaign/open-campaign.svelte';

  const { campaign }: { campaign: OpenCampaign } = $props();

  // This screen is made anew for each campaign.
  const opened = untrack(() => campaign);
  const { Root, rules } = SCREENS[opened.view.gameId];
  provideCampaign(opened, rules);
  provideSurroundings(opened);
  followMeanings(opened);
  provideReading(opened);
  $effect(() => spellFields(opened));
  $effect(smartenFields);
</script>

<Root {PlayScreen} />
<MentionCard />

<script lang="ts">
  import { untrack } from 'svelte';
  import { provideReading } from '../adventure/reading.svelte';
  import { provideCampaign } from '../campaign/context';
  import { navigation } from '../campaign/navigation.svelte';
  import type { OpenCampaign } from '../campaign/open-campaign.svelte';
  import { followMeanings } from '../deck/meanings.svelte';
  import type { LoadedGame } from './games';
  import PhoneScreen from './PhoneScreen.svelte';

  const { campaign, Root, rules }: { campaign: OpenCampaign } & LoadedGame = $props();

  const opened = untrack(() => campaign);
  provideCampaign(
    opened,
    untrack(() => rules),
  );
  followMeanings(opened);
  provideReading(opened);
  // The cards look there for the campaign's own art.
  $effect.pre(() => void (navigation.campaign = opened));
</script>

<Root PlayScreen={PhoneScreen} />

<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import Tick from '../ui/Tick.svelte';
  import { secrecyWords } from './secrecy-words';

  let { checked = $bindable() }: { checked: boolean } = $props();
  const campaign = useCampaign();
</script>

<Tick label="Secret" hint={secrecyWords(campaign.view.style).secret} bind:checked />

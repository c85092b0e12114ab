<script lang="ts">
  import { pictureUrl, shownCaption } from '@shared/pictures';
  import type { Prose } from '@shared/prose';
  import { useCampaign } from '../campaign/context';
  import Mention from '../campaign/Mention.svelte';
  import Blocks from '../editor/Blocks.svelte';
  import Figure from '../editor/Figure.svelte';

  const { body }: { body: Prose } = $props();
  const campaign = useCampaign();
</script>

<Blocks {body}>
  {#snippet mention(attrs)}<Mention {...attrs} />{/snippet}
  {#snippet figure({ picture, alt })}<Figure
      src={pictureUrl(campaign.id, picture)}
      caption={shownCaption(alt)}
    />{/snippet}
</Blocks>

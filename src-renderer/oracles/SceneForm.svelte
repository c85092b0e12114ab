<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import RuleLink from '../rules/RuleLink.svelte';
  import { SCENE_DRAFT } from './asking';
  import OracleLine from './OracleLine.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
</script>

<OracleLine
  name="Test the scene"
  label="What you expect"
  placeholder="What do you expect of this scene?"
  verb="Test"
  draft={SCENE_DRAFT}
  send={(expected) => campaign.send({ type: 'oracle', command: { type: 'test-scene', expected } })}
  {onclose}
>
  <span class="row"><RuleLink rule="Testing a scene" /></span>
</OracleLine>

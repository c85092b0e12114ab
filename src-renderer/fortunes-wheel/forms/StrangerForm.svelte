<script lang="ts">
  import type { Nature } from '@shared/fortunes-wheel/sheets';
  import Segmented from '../../ui/Segmented.svelte';
  import GroupName from '../fields/GroupName.svelte';
  import { NATURE_CHOICES } from '../words';
  import CommandForm from './CommandForm.svelte';

  let name = $state('');
  let count = $state(1);
  let nature: Nature = $state('person');
</script>

<CommandForm
  title="Meet a stranger"
  about="A name is enough. Each Element is drawn when play first needs it."
  rule="Minor characters"
  verb="Add to the cast"
  command={{ type: 'add-stranger', name, nature, count }}
>
  <GroupName placeholder="The sexton, the storm, Guard × 5…" bind:name bind:count />
  <Segmented label="Kind" choices={NATURE_CHOICES} bind:value={nature} />
</CommandForm>

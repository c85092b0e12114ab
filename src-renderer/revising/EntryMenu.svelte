<script lang="ts">
  import type { Entry } from '@shared/journal';
  import { useCampaign } from '../campaign/context';
  import IconButton from '../ui/IconButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem } from '../ui/menu-item';
  import { revisionsOf } from './entry-menu';

  const { entry, more = [] }: { entry: Entry; more?: MenuItem[] } = $props();
  const campaign = useCampaign();
  const label = $derived(`Revise this ${entry.kind === 'prose' ? 'passage' : entry.kind}`);
  /** A page has many entries, and a menu for each would slow every draw. */
  let wanted = $state(false);
</script>

{#if wanted}
  <Menu {label} small open items={[...more, ...revisionsOf(campaign, entry)]} />
{:else}
  <IconButton icon="more" small {label} aria-haspopup="menu" onclick={() => (wanted = true)} />
{/if}

<script lang="ts">
  import { untrack } from 'svelte';
  import Discards from '../deck/Discards.svelte';
  import JournalImport from '../imports/JournalImport.svelte';
  import Rename from '../library/Rename.svelte';
  import { navigation } from '../campaign/navigation.svelte';
  import RevisingDialogs from '../revising/RevisingDialogs.svelte';
  import { rollActions } from '../oracles/tables/actions';
  import ModifierDialog from '../oracles/tables/ModifierDialog.svelte';
  import { shelfOf } from '../oracles/tables/shelf.svelte';
  import SearchDialog from '../search/SearchDialog.svelte';
  import FaceDownDialog from '../seats/FaceDownDialog.svelte';
  import SeatsDialog from '../seats/SeatsDialog.svelte';
  import SecretsDialog from '../seats/SecretsDialog.svelte';
  import HandoutDialog from '../seats/stage/HandoutDialog.svelte';
  import ShownDialog from '../seats/stage/ShownDialog.svelte';
  import Previously from '../story/Previously.svelte';
  import SpreadsDialog from '../story/SpreadsDialog.svelte';
  import SubjectDialog from '../world/SubjectDialog.svelte';
  import type { Action } from '../ui/actions';
  import Dialog from '../ui/Dialog.svelte';
  import { useCampaign } from '../campaign/context';
  import Palette from './Palette.svelte';
  import Shortcuts from './Shortcuts.svelte';
  import SeatDialogs from './SeatDialogs.svelte';

  /** The dialogs that any campaign can open. */
  const { actions, hasHand }: { actions: Action[]; hasHand: boolean } = $props();
  const campaign = useCampaign();
  const subject = $derived(campaign.opened ? campaign.subject(campaign.opened) : undefined);
  const onclose = (): null => (navigation.dialog = null);

  // One that has been removed must not reopen when an undo brings it back.
  $effect(() => {
    if (!subject) campaign.opened = null;
  });

  // The shelf waits until the campaign is on screen.
  $effect(() => {
    const timer = setTimeout(() => shelfOf(campaign).hurry(), 1_500);
    return () => clearTimeout(timer);
  });

  // A sync tool may have brought tables since.
  $effect(() => {
    if (navigation.dialog === 'palette') untrack(() => void shelfOf(campaign).refresh());
  });
</script>

{#if navigation.dialog === 'discards'}
  <Discards {onclose} />
{:else if navigation.dialog === 'palette'}
  <Palette {actions} more={(typed) => rollActions(campaign, typed)} {onclose} />
{:else if navigation.dialog === 'shortcuts'}
  <Shortcuts {actions} {hasHand} {onclose} />
{:else if navigation.dialog === 'rename'}
  <Rename
    campaign={campaign.view}
    onrenamed={(name) => (campaign.view = { ...campaign.view, name })}
    {onclose}
  />
{:else if navigation.dialog === 'search'}
  <SearchDialog {onclose} />
{:else if navigation.dialog === 'import-journal'}
  <JournalImport {onclose} />
{:else if navigation.dialog === 'spreads'}
  <SpreadsDialog {onclose} />
{:else if navigation.dialog === 'previously'}
  <Dialog title="Previously" paper width={46} {onclose}><Previously /></Dialog>
{:else if navigation.dialog === 'seats'}
  <SeatsDialog {onclose} />
{:else if navigation.dialog === 'secrets'}
  <SecretsDialog {onclose} />
{:else if navigation.dialog === 'face-down'}
  <FaceDownDialog {onclose} />
{:else if navigation.dialog === 'handout'}
  <HandoutDialog {onclose} />
{:else if navigation.dialog === 'shown'}
  <ShownDialog {onclose} />
{/if}
<RevisingDialogs />
<ModifierDialog />
{#if subject}<SubjectDialog {subject} onclose={() => (campaign.opened = null)} />{/if}
<SeatDialogs />

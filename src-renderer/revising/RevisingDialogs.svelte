<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import { navigation } from '../campaign/navigation.svelte';
  import DeletedDialog from './DeletedDialog.svelte';
  import EarlierVersions from './EarlierVersions.svelte';
  import MoveDialog from './MoveDialog.svelte';
  import ReplaceDialog from './ReplaceDialog.svelte';
  import SceneDialog from './SceneDialog.svelte';
  import TitleDialog from './TitleDialog.svelte';
  import WordsDialog from './WordsDialog.svelte';

  const { revisions } = useCampaign();
  const onclose = (): null => (navigation.dialog = revisions.dialog = null);
</script>

{#if navigation.dialog === 'replace'}
  <ReplaceDialog {onclose} />
{:else if navigation.dialog === 'deleted'}
  <DeletedDialog {onclose} />
{:else if navigation.dialog === 'words'}
  <WordsDialog {onclose} />
{/if}
{#each revisions.dialog ? [revisions.dialog] : [] as { kind, entry } (kind + entry.id)}
  {#if kind === 'versions'}
    <EarlierVersions {entry} {onclose} />
  {:else if kind === 'move'}
    <MoveDialog {entry} {onclose} />
  {:else if entry.kind === 'scene'}
    <SceneDialog {entry} {onclose} />
  {:else if entry.kind === 'result'}
    <TitleDialog {entry} {onclose} />
  {/if}
{/each}

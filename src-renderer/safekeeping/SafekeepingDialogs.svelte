<script lang="ts">
  import { navigation } from '../campaign/navigation.svelte';
  import BackupsDialog from './BackupsDialog.svelte';
  import BranchDialog from './BranchDialog.svelte';
  import { safekeeping } from './safekeeping.svelte';
  import VersionsDialog from './VersionsDialog.svelte';

  // No dialog outlives the screen that it was opened from.
  $effect.pre(() => {
    void navigation.campaign;
    safekeeping.branching = false;
    safekeeping.backupsOf = null;
    safekeeping.comparing = null;
  });
</script>

{#if safekeeping.backupsOf}
  <BackupsDialog campaign={safekeeping.backupsOf} onclose={() => (safekeeping.backupsOf = null)} />
{:else if safekeeping.branching && navigation.campaign}
  <BranchDialog campaign={navigation.campaign} onclose={() => (safekeeping.branching = false)} />
{:else if safekeeping.comparing && navigation.campaign}
  <VersionsDialog
    campaign={navigation.campaign}
    copy={safekeeping.comparing}
    onclose={() => (safekeeping.comparing = null)}
  />
{/if}

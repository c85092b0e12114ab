<script lang="ts">
  import { untrack } from 'svelte';
  import type { CampaignSummary } from '@shared/views';
  import { invoke } from '../ipc';
  import Dialog from '../ui/Dialog.svelte';

  const { campaign, onclose }: { campaign: CampaignSummary; onclose: () => void } = $props();
  let name = $state(untrack(() => campaign.name));
  let problem = $state('');

  async function rename(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const renamed = await invoke('library:rename', { campaign: campaign.id, name });
    if (renamed.ok) onclose();
    else problem = renamed.refusal.message;
  }
</script>

<Dialog title="Rename campaign" {onclose}>
  <form class="stack" onsubmit={rename}>
    <label class="labelled">
      <span>Name</span>
      <input class="field" dir="auto" bind:value={name} onfocus={(event) => event.currentTarget.select()} />
    </label>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="row end">
      <button class="button plain" type="button" onclick={onclose}>Cancel</button>
      <button class="button primary">Rename</button>
    </div>
  </form>
</Dialog>

<script lang="ts">
  import type { Subject } from '@shared/subjects';
  import { useCampaign } from '../campaign/context';
  import Dialog from '../ui/Dialog.svelte';
  import SubjectPage from './subject/SubjectPage.svelte';

  /** A subject's page over any other, so that looking someone up does not lose the player's place. */
  const { subject, onclose }: { subject: Subject; onclose: () => void } = $props();
  const campaign = useCampaign();

  function show(): void {
    if (subject.sheet) campaign.showSheet(subject.id);
    else campaign.showInWorld(subject.id);
    onclose();
  }
</script>

<Dialog title={subject.name} width={34} paper {onclose}>
  {#key subject.id}
    <SubjectPage {subject} onleave={onclose}>
      <div>
        <button class="button small" onclick={show}>
          {subject.sheet ? 'Open the sheet' : 'Show in the World'}
        </button>
      </div>
    </SubjectPage>
  {/key}
</Dialog>

<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import { exportCharacter, importCharacter } from './actions';

  const campaign = useCampaign();
  const member = $derived(campaign.view.notebook.cast.find(({ id }) => id === campaign.sheetShown));
</script>

<div class="row" role="group" aria-label="Character files">
  <button class="button small plain" onclick={() => importCharacter(campaign)}>Import a character…</button>
  {#if member}<button class="button small plain" onclick={() => exportCharacter(campaign, member)}>
      Export this character…
    </button>{/if}
</div>

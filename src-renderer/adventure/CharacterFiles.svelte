<script lang="ts">
  import { useCampaign } from '../campaign/context';
  import Menu from '../ui/Menu.svelte';
  import { exportCharacter, importCharacter } from './actions';

  const campaign = useCampaign();
  const items = $derived(
    campaign.view.notebook.cast.map((member) => ({
      label: member.name,
      run: () => exportCharacter(campaign, member),
    })),
  );
</script>

<div class="row" role="group" aria-label="Character files">
  <button class="button small" onclick={() => importCharacter(campaign)}>Import a character…</button>
  {#if items.length > 0}<Menu label="Export a character" worded small {items} />{/if}
</div>

<style>
  div {
    justify-content: end;
    max-width: 60rem;
    margin: -0.5rem auto 0.6rem;
  }
  div:has(:global(~ [data-fills-page])) {
    display: none;
  }
</style>

<script lang="ts">
  import { ROLL_LIMITS } from '@shared/random-tables';
  import { useCampaign } from '../../campaign/context';
  import Dialog from '../../ui/Dialog.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import { shelfOf } from './shelf.svelte';

  const shelf = shelfOf(useCampaign());
  let modifier = $state(0);
  function onclose(): void {
    shelf.asking = null;
    modifier = 0;
  }

  function onsubmit(): void {
    if (shelf.asking) void shelf.roll(shelf.asking, { modifier });
    modifier = 0;
  }
</script>

{#if shelf.asking}
  <Dialog title="Roll on {shelf.asking.name}" width={22} {onclose}>
    <form class="stack" {onsubmit}>
      <NumberField
        label="Modifier"
        least={-ROLL_LIMITS.modifier}
        most={ROLL_LIMITS.modifier}
        bind:value={modifier}
      />
      <p class="hint">It is added to {shelf.asking.dice}. A total beyond the rows takes the nearest.</p>
      <div class="row end form-foot">
        <button class="button plain" type="button" onclick={onclose}>Cancel</button>
        <button class="button primary">Roll</button>
      </div>
    </form>
  </Dialog>
{/if}

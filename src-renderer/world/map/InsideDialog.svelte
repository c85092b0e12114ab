<script lang="ts">
  import type { MapSummary, PinView } from '@shared/maps/views';
  import { useCampaign } from '../../campaign/context';
  import { sendOrExplain } from '../../campaign/send-or-explain';
  import Dialog from '../../ui/Dialog.svelte';
  import Pick from '../../ui/Pick.svelte';

  /** Puts one of `maps` inside a pin. */
  const { pin, maps, onclose }: { pin: PinView; maps: MapSummary[]; onclose: () => void } = $props();
  const campaign = useCampaign();

  let map = $derived(maps[0]?.id ?? '');
  let problem: string | null = $state(null);

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    problem = await sendOrExplain(campaign, {
      type: 'map',
      command: { type: 'change-map', map, pin: pin.id },
    });
    if (problem === null) onclose();
  }
</script>

<Dialog title="A map inside {pin.name}" {onclose}>
  <form class="stack" {onsubmit}>
    <Pick label="Map" choices={maps.map(({ id, name }) => ({ value: id, label: name }))} bind:value={map} />
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="row end form-foot">
      <button class="button plain" type="button" onclick={onclose}>Cancel</button>
      <button class="button primary">Put it inside</button>
    </div>
  </form>
</Dialog>

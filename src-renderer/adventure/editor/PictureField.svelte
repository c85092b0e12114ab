<script lang="ts">
  import { PICTURE_SIDE, type Part } from '@shared/adventure/model';
  import { MAP_LIMITS } from '@shared/maps/commands';
  import { useCampaign } from '../../campaign/context';
  import { request } from '../../campaign/ipc';
  import FileButton from '../../ui/FileButton.svelte';
  import Tick from '../../ui/Tick.svelte';
  import PartPicture from '../PartPicture.svelte';

  let { part = $bindable() }: { part: Part } = $props();
  const campaign = useCampaign();
  const isMap = $derived(part.kind === 'map');
  let keeping = $state(false);

  /** The writer may have gone on to another part by the time it is kept. */
  async function keep(file: File, into: Part): Promise<void> {
    keeping = true;
    const cut = into.kind === 'map';
    const picture = await campaign.keepPicture(file, {
      longest: cut ? MAP_LIMITS.pixels : PICTURE_SIDE,
      narrowest: 0,
    });
    const tiles =
      picture && cut ? await request('adventure:cut-map', { campaign: campaign.id, picture }) : undefined;
    if (picture && (tiles || !cut)) Object.assign(into, { picture, tiles });
    keeping = false;
  }
</script>

<PartPicture {part} />
<div class="row">
  <FileButton
    label={part.picture ? 'Another picture…' : 'Choose a picture…'}
    accept="image/*"
    onpick={([file]) => file && campaign.jobs.track(keep(file, part))}
  />
  {#if keeping}
    <progress aria-label="Keeping the picture"></progress>
  {:else if part.picture}
    <button
      class="button plain"
      onclick={() => Object.assign(part, { picture: undefined, tiles: undefined })}
    >
      Remove the picture
    </button>
  {:else if isMap}
    <span class="hint">Without one, it is blank parchment to ink on.</span>
  {/if}
</div>
{#if isMap}
  <Tick
    label="Begin under fog"
    hint="The players see only what is lifted, on the World page."
    bind:checked={() => !!part.fogged, (to) => (part.fogged = to || undefined)}
  />
{/if}

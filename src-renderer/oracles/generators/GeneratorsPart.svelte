<script lang="ts">
  import { GENERATOR_IDS, GENERATORS } from '@shared/generators';
  import { useCampaign } from '../../campaign/context';
  import { request } from '../../campaign/ipc';
  import { live } from '../../campaign/live.svelte';
  import { keyName } from '../../ui/actions';
  import Pick from '../../ui/Pick.svelte';
  import SketchForm from './SketchForm.svelte';
  import { generate, GENERATOR_KEYS } from './sketching';

  const campaign = useCampaign();
  const { flavour, sketch } = $derived(campaign.view.generators);
  const onShelf = live(() => request('shelf:flavours', { campaign: campaign.id }));
  const choices = $derived(
    [...new Set([...(onShelf.current ?? []), flavour])].map((value) => ({ value, label: value })),
  );
  const choose = (to: string): void =>
    void campaign.send({ type: 'generator', command: { type: 'set-flavour', flavour: to } });
</script>

<div class="centred stack">
  <div class="kinds" role="group" aria-label="Generators">
    {#each GENERATOR_IDS as id (id)}
      <button
        class={['tile', { chosen: sketch?.generator === id }]}
        aria-keyshortcuts={GENERATOR_KEYS[id]}
        onclick={() => generate(campaign, id)}
      >
        {GENERATORS[id].name}<kbd aria-hidden="true">{keyName(GENERATOR_KEYS[id])}</kbd>
      </button>
    {/each}
  </div>
  <div class="sketch">
    {#if sketch}
      {#key sketch.id}<SketchForm {sketch} />{/key}
    {:else}
      <p class="prose hint">
        Stuck for a face, a place or a turn of events? Choose one above, or press its key at the table. Redraw
        or reword any part, and keep it if you like it.
      </p>
    {/if}
  </div>
  <div class="flavour row">
    <Pick label="This campaign’s flavour" {choices} bind:value={() => flavour, choose} />
    <p class="hint grow">
      To make your own, copy a flavour’s folder under Tables, change it, and choose it here.
    </p>
  </div>
</div>

<style>
  .kinds {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(11rem, 30%), 1fr));
    gap: 0.5rem;
  }
  .tile {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.5rem 0.8rem;
    font: 1.15rem var(--prose-font);
  }
  .sketch,
  .flavour {
    --card: 8rem;
    border-radius: 0.75rem;
    background: color-mix(in srgb, var(--ink) 88%, transparent);
    box-shadow: 0 4px 18px #0004;
  }
  .sketch > p {
    padding: 2.5rem 15%;
    text-align: center;
  }
  .flavour {
    align-items: end;
    gap: 0.5rem 1rem;
    padding: 0.75rem;
  }
  .flavour p {
    flex-basis: 14rem;
  }
</style>

<script lang="ts">
  import { pictureUrl } from '@shared/pictures';
  import { PIECE_NAMES, type ShownPiece } from '@shared/stage';
  import { useCampaign } from '../../campaign/context';
  import { request } from '../../campaign/ipc';
  import { live } from '../../campaign/live.svelte';
  import CardPicture from '../../deck/CardPicture.svelte';
  import Written from '../../journal/Written.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const { piece, onclose }: { piece: ShownPiece; onclose: () => void } = $props();
  const campaign = useCampaign();
  const title = $derived(piece.title || PIECE_NAMES[piece.kind]);
  const exhibit = live(() => request('stage:exhibit', { campaign: campaign.view.id, shown: piece.id }));
  const loadMap = (): Promise<typeof import('./ShownMap.svelte')> => import('./ShownMap.svelte');
</script>

<Dialog {title} paper width={46} {onclose}>
  <div class="stack">
    <p class="title large" dir="auto" aria-hidden="true">{title}</p>
    {#if exhibit.current}
      {const { picture, card, body, map } = $derived(exhibit.current)}
      {#if map}
        {#await loadMap() then { default: ShownMap }}
          <ShownMap id={map} />
        {:catch}
          <p class="problem">The map did not arrive from the laptop. Reload this page to try again.</p>
        {/await}
      {:else if picture}
        <img src={pictureUrl(campaign.id, picture)} alt={title} />
      {:else if card}
        <div class="card"><CardPicture card={{ id: card, orientation: 'day' }} /></div>
      {/if}
      <Written {body} />
    {/if}
  </div>
</Dialog>

<style>
  img,
  .card {
    max-width: 100%;
    margin: 0 auto;
    border-radius: 0.4rem;
  }
  .card {
    width: 10rem;
  }
</style>

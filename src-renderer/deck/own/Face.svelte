<script lang="ts">
  import { pictureUrl } from '@shared/pictures';
  import { useCampaign } from '../../campaign/context';
  import type { Picture } from './deck-draft.svelte';

  /** Fills its parent's width. It is decoration: whatever holds it names the picture. */
  const { picture }: { picture: Picture } = $props();
  const campaign = useCampaign();

  // A new picture has no address yet, and the content security policy allows no blob: one.
  const showing = (face: OffscreenCanvas) => (canvas: HTMLCanvasElement) => {
    [canvas.width, canvas.height] = [face.width, face.height];
    canvas.getContext('2d')?.drawImage(face, 0, 0);
  };
</script>

{#if 'stored' in picture}
  <img
    class="card-shape"
    src={pictureUrl(campaign.id, picture.stored)}
    alt=""
    loading="lazy"
    draggable="false"
  />
{:else}
  <canvas class="card-shape" {@attach showing(picture.face)}></canvas>
{/if}

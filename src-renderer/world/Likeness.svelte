<script lang="ts">
  import { initialOf } from '@shared/names';
  import { pictureUrl } from '@shared/pictures';
  import type { Subject } from '@shared/subjects';
  import { useCampaign } from '../campaign/context';
  import CardPicture from '../deck/CardPicture.svelte';

  interface Props {
    subject: Subject;
    small?: boolean;
    gone?: boolean;
  }

  /** A subject's picture, or else its card, or else its initial. It fills its parent's width, and is decoration. */
  const { subject, small = false, gone = subject.presence === 'dead' }: Props = $props();
  const campaign = useCampaign();
  const initial = $derived(initialOf(subject.name));
</script>

<span class={['likeness', { gone }]} aria-hidden="true">
  {#if subject.picture}
    <img
      class="card-shape"
      src={pictureUrl(campaign.id, subject.picture)}
      alt=""
      loading="lazy"
      draggable="false"
    />
  {:else if subject.card}
    <CardPicture card={{ id: subject.card, orientation: 'day' }} {small} />
  {:else}
    <span class="card-shape initial" data-initial={initial}></span>
  {/if}
</span>

<style>
  .likeness {
    display: block;
    width: 100%;
    container-type: inline-size;
  }
  .gone {
    filter: grayscale(1);
  }
  img {
    object-fit: cover;
  }
  .initial {
    display: grid;
    place-items: center;
    background: radial-gradient(circle, #2b3050, var(--ink));
    outline: 1px solid #d9b86c77;
    outline-offset: -6cqw;
    color: var(--gold);
    font: 600 52cqw/1 var(--title-font);
  }
  .initial::before {
    content: attr(data-initial);
  }
</style>

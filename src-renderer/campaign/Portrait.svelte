<script lang="ts">
  import { initialOf } from '@shared/names';
  import { pictureUrl } from '@shared/pictures';
  import { useCampaign } from './context';
  import { PORTRAIT_SIZE } from './keep-picture';

  interface Props {
    name: string;
    picture: string | null | undefined;
    /** In rem. */
    size: number;
    /** Lets the player choose another picture. It may be called after the sheet has left the screen. */
    onpick?: (picture: string) => Promise<unknown>;
  }

  const { name, picture, size, onpick }: Props = $props();
  const campaign = useCampaign();

  let keeping = $state(false);

  async function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    keeping = true;
    const kept = await campaign.keepPicture(file, PORTRAIT_SIZE);
    if (kept) await onpick?.(kept);
    keeping = false;
    input.value = '';
  }
</script>

<span class={['portrait', { pickable: onpick }]} style:font-size="{size}rem">
  {#if picture}
    <img src={pictureUrl(campaign.id, picture)} alt="Portrait of {name}" />
  {:else}
    <span class="initial" aria-hidden="true">
      {initialOf(name)}
    </span>
  {/if}
  {#if keeping}<progress aria-label="Adding the portrait"></progress>{/if}
  {#if onpick}
    <input
      type="file"
      accept="image/*"
      aria-label="Choose a portrait for {name}"
      title="Choose a portrait"
      onchange={(event) => campaign.jobs.track(pick(event))}
    />
  {/if}
</span>

<style>
  .portrait {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: 50%;
    background: var(--hover);
  }
  .pickable:hover,
  .portrait:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  img,
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  progress {
    position: absolute;
    width: 80%;
    height: 0.8rem;
  }
  .initial {
    color: var(--accent);
    font: 600 0.45em/1 var(--title-font);
  }
  input {
    font-size: 0;
    opacity: 0;
    cursor: pointer;
  }
</style>

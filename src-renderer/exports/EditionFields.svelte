<script lang="ts">
  import { CARD_IDS, cardName } from '@shared/cards';
  import { DESIGN_IDS, DESIGNS, editionNote, type Edition } from '@shared/edition';
  import type { ExportChoices } from '@shared/exports';
  import { LIMITS } from '@shared/fields';
  import { GAMES } from '@shared/games';
  import { pictureUrl } from '@shared/pictures';
  import { subjectsIn } from '@shared/subjects';
  import type { OpenCampaign } from '../campaign/open-campaign.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import TextField from '../ui/TextField.svelte';
  import Tick from '../ui/Tick.svelte';
  import type { KeptEdition } from './kept-edition.svelte';

  const { campaign, kept, choices }: { campaign: OpenCampaign; kept: KeptEdition; choices: ExportChoices } =
    $props();

  /** Enough for a 6×9 in cover at 300 to the inch. */
  const COVER_SIZE = { longest: 2775, narrowest: 0 };
  const PARTS = [
    ['cast', 'The cast'],
    ['maps', 'Maps'],
    ['web', 'The web'],
    ['sheets', 'Character sheets'],
  ] as const;

  const edition: Edition = $derived(kept.whole);
  const words = $derived([
    { part: 'title', label: 'Title', usual: campaign.view.name, most: LIMITS.name },
    {
      part: 'subtitle',
      label: 'Subtitle',
      usual: `A journal of ${GAMES[campaign.view.gameId].name}`,
      most: LIMITS.name,
    },
    { part: 'author', label: 'Author', usual: '', most: LIMITS.name },
    { part: 'dedication', label: 'Dedication', usual: '', most: LIMITS.line },
  ] as const);
  const pictures = $derived.by(() => {
    const shown = subjectsIn(campaign.view.world).filter(({ secret }) => !secret);
    const named = shown.flatMap(({ picture, name }) => (picture ? [[picture, name] as const] : []));
    return new Map([
      ...('picture' in edition.cover ? [[edition.cover.picture, 'Your picture'] as const] : []),
      ...named,
    ]);
  });
  const thumbnail = $derived.by(() => {
    const own = 'picture' in edition.cover ? edition.cover.picture : campaign.view.art[edition.cover.card];
    return own ? pictureUrl(campaign.id, own) : `cards/${editionNote(edition.cover)}.webp`;
  });

  async function keep([file]: File[]): Promise<void> {
    const picture = file && (await campaign.keepPicture(file, COVER_SIZE));
    if (picture) kept.set('cover', picture);
  }
</script>

<div class="pair">
  {#each words as { part, label, usual, most } (part)}
    <TextField
      {label}
      placeholder={usual}
      maxlength={most}
      bind:value={() => kept.typed(part), (text) => kept.set(part, text)}
    />
  {/each}
</div>
<div class="cover">
  <img src={thumbnail} alt="" />
  <label class="labelled">
    <span>Cover</span>
    <select
      class="field"
      bind:value={() => editionNote(edition.cover), (chosen) => kept.set('cover', chosen)}
    >
      {#each pictures as [picture, name] (picture)}<option value={picture}>{name}</option>{/each}
      {#each CARD_IDS as card (card)}<option value={card}>{cardName(card)}</option>{/each}
    </select>
  </label>
  {#if kept.isKept}
    <FileButton
      label="Use a picture…"
      accept="image/*"
      onpick={(files) => campaign.jobs.track(keep(files))}
    />
  {/if}
</div>
<Segmented
  label="Design"
  captioned
  choices={DESIGN_IDS.map((value) => ({ value, label: DESIGNS[value].name, hint: DESIGNS[value].pitch }))}
  bind:value={() => edition.design, (design) => kept.set('design', design)}
/>
{#if choices.detail === 'book' && choices.format !== 'lonelog'}
  <div class="labelled" role="group" aria-label="After the story">
    <span aria-hidden="true">After the story</span>
    <div class="pair">
      {#each PARTS as [part, label] (part)}
        <Tick {label} bind:checked={() => edition[part], (on) => kept.set(part, String(on))} />
      {/each}
    </div>
  </div>
{/if}
{#if choices.format === 'pdf' && choices.detail !== 'sheets'}
  <Tick
    label="A cover for a printer"
    hint="A second PDF, with back, spine and bleed"
    bind:checked={() => edition.printersCover, (on) => kept.set('printersCover', String(on))}
  />
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem 0.8rem;
  }
  .cover {
    display: flex;
    align-items: end;
    gap: 0.7rem;
  }
  .cover label {
    flex: 1;
    min-width: 0;
  }
  img {
    width: 2.6rem;
    height: 4.4rem;
    border-radius: 0.2rem;
    object-fit: cover;
  }
</style>

<script lang="ts">
  import { LIMITS } from '@shared/fields';
  import { pictureUrl } from '@shared/pictures';
  import { useCampaign } from '../../campaign/context';
  import { show } from '../../campaign/stage.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import TextField from '../../ui/TextField.svelte';

  const PARTS = ['title', 'text', 'picture'] as const;
  /** Enough for a TV. */
  const SIZE = { longest: 1920, narrowest: 1080 };

  const { onclose }: { onclose: () => void } = $props();
  const campaign = useCampaign();
  const read = (part: (typeof PARTS)[number]): string => campaign.drafts.text(`handout:${part}`) ?? '';
  const keep = (part: (typeof PARTS)[number], to: string): void => campaign.drafts.set(`handout:${part}`, to);
  const picture = $derived(read('picture') || null);
  let keeping = $state(false);

  async function pick([file]: File[]): Promise<void> {
    if (!file) return;
    keeping = true;
    const kept = await campaign.keepPicture(file, SIZE);
    if (kept) keep('picture', kept);
    keeping = false;
  }

  async function onsubmit(): Promise<void> {
    const close = onclose;
    if (!(await show(campaign, { kind: 'handout', title: read('title'), text: read('text'), picture })))
      return;
    for (const part of PARTS) keep(part, '');
    close();
  }
</script>

<Dialog title="Show a picture or handout" width={34} {onclose}>
  <form class="stack" {onsubmit}>
    <TextField
      label="Title"
      placeholder="The sexton’s letter"
      maxlength={LIMITS.line}
      bind:value={() => read('title'), (to) => keep('title', to)}
    />
    <label class="labelled">
      <span>Words</span>
      <textarea
        class="field prose"
        dir="auto"
        rows="5"
        bind:value={() => read('text'), (to) => keep('text', to)}></textarea>
    </label>
    <div class="row">
      {#if picture}<img src={pictureUrl(campaign.id, picture)} alt="What will be shown" />{/if}
      <FileButton
        label={picture ? 'Another picture…' : 'Choose a picture…'}
        accept="image/*"
        onpick={(files) => campaign.jobs.track(pick(files))}
      />
      {#if keeping}<progress aria-label="Adding the picture"></progress>{/if}
      {#if picture}<button class="button plain" type="button" onclick={() => keep('picture', '')}>
          No picture
        </button>{/if}
    </div>
    <p class="hint">
      Its words go in the journal. To show a passage, a portrait or a map, use the ⋯ menu beside it.
    </p>
    <div class="row end form-foot"><button class="button primary" disabled={keeping}>Show it</button></div>
  </form>
</Dialog>

<style>
  textarea {
    min-height: 6rem;
    max-height: 35vh;
  }
  img {
    max-width: 9rem;
    max-height: 5rem;
    border-radius: 0.3rem;
  }
</style>

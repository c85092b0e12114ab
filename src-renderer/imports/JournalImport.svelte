<script lang="ts">
  import type { SubjectKind } from '@shared/subjects';
  import { SUBJECT_KIND_NAMES, SUBJECT_KINDS } from '@shared/subjects';
  import { counted, figure, matchesWords } from '@shared/words';
  import { useCampaign } from '../campaign/context';
  import Dialog from '../ui/Dialog.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import Pick from '../ui/Pick.svelte';
  import { JournalImporting } from './journal-importing.svelte';

  const KINDS: { value: SubjectKind | null; label: string }[] = [
    ...SUBJECT_KINDS.map((value) => ({ value, label: SUBJECT_KIND_NAMES[value] })),
    { value: null, label: 'Only words' },
  ];

  const { onclose }: { onclose: () => void } = $props();
  const importing = new JournalImporting(useCampaign());
  const { preview, problem, busy } = $derived(importing);
  let filter = $state('');

  async function onsubmit(): Promise<void> {
    if (await importing.bring()) onclose();
  }
</script>

<Dialog title="Import a journal" width={preview ? 56 : 34} {onclose}>
  <form class="stack" {onsubmit}>
    <p class="hint">
      A Markdown file or folder, an Obsidian vault, a Word document or Lonelog. Its headings become scenes
      after those that you have, and its links become people and places. Your files are not changed.
    </p>
    <div class="row">
      <FileButton
        label="Choose files…"
        multiple
        primary={!preview}
        onpick={(files) => importing.choose(files)}
      />
      <FileButton label="Choose a folder…" folder onpick={(files) => importing.choose(files)} />
      <p role="status" class="grow">
        {#if busy}
          {busy}
        {:else if preview}
          <b>
            {counted(preview.scenes.length, 'scene')}, {counted(preview.words, 'word')}
          </b>{#if preview.pictures.length > 0}, {counted(preview.pictures.length, 'picture')}{/if}
        {/if}
      </p>
    </div>
    {#each preview?.notes ?? [] as note (note)}<p class="hint">{note}</p>{/each}
    {#if preview}
      <div class="preview">
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <ol aria-label="Scenes" tabindex="0">
          {#each preview.scenes as { title, session, words, opening }, at (at)}
            <li>
              {#if session !== null}<h3 class="heading" dir="auto">{session || 'A new session'}</h3>{/if}
              <p class="split">
                <span class="prose" dir="auto">{title || 'A scene with no title'}</span>
                <span class="fine-print">{figure(words)}</span>
              </p>
              <p class="hint truncated" dir="auto">{opening}</p>
            </li>
          {/each}
        </ol>
        <section aria-label="Links">
          {#if preview.subjects.length > 12 || filter}
            <input
              class="field"
              type="search"
              aria-label="Find a name"
              placeholder="Find a name"
              bind:value={filter}
            />
          {/if}
          {#each preview.subjects.filter( ({ name }) => matchesWords(name, filter) ) as { key, name, kind, known } (key)}
            <div class="split">
              <span class="prose truncated" dir="auto">{name}</span>
              {#if known}
                <span class="hint">Already in the World</span>
              {:else}
                <Pick
                  bare
                  label="Kind of {name}"
                  choices={KINDS}
                  bind:value={() => kind, (to) => importing.setKind(key, to)}
                />
              {/if}
            </div>
          {:else}
            <p class="hint">
              {filter ? 'No name matches.' : 'It links to nobody, so only its words come in.'}
            </p>
          {/each}
        </section>
      </div>
    {/if}
    <div class="row end form-foot">
      {#if problem}<p class="problem grow" role="alert">{problem}</p>{/if}
      <button class="button plain" type="button" onclick={onclose}>Cancel</button>
      {#if preview}<button class="button primary" aria-disabled={!!busy}>Import</button>{/if}
    </div>
  </form>
</Dialog>

<style>
  .preview {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 1.2rem;
    height: clamp(10rem, 100vh - 20rem, 26rem);
  }
  ol,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.4rem;
    padding: 2px;
    overflow: hidden auto;
  }
  li {
    content-visibility: auto;
    contain-intrinsic-size: auto 2.6rem;
  }
  h3 {
    margin: 0.4rem 0 0.2rem;
  }
  .split {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
</style>

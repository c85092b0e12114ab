<script lang="ts">
  import { Refused } from '@shared/outcome';
  import { counted } from '@shared/words';
  import { BUNDLED } from '../editor/spelling/checker';
  import { DICTIONARY_LIMITS } from '../editor/spelling/dictionary-limits';
  import { keepDictionaries, listDictionaries, removeDictionary } from '../local/dictionaries';
  import { preferences, setPreference, USUAL_SPELLING } from '../local/preferences.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Setting from './Setting.svelte';

  let imported: { id: string; name: string }[] = $state.raw([]);
  let news: { text: string; bad?: true } | undefined = $state.raw();
  /** The list as it is being typed, while it is open. */
  let words: string | undefined = $state();
  const chosen = $derived(imported.find(({ id }) => id === preferences.spelling));

  const refresh = async (): Promise<unknown> => (imported = await listDictionaries().catch(() => []));
  void refresh();

  async function add(files: File[]): Promise<void> {
    if (files.length === 0) return;
    news = { text: 'Reading…' };
    try {
      const { dictionariesIn } = await import('../editor/spelling/dictionary-files');
      const found = await dictionariesIn(files);
      const ids = await keepDictionaries(found);
      await refresh();
      await setPreference('spelling', imported.find(({ id }) => ids.includes(id))?.id ?? null);
      news = { text: `Added ${found.map(({ name }) => name).join('; ')}.` };
    } catch (error) {
      const text =
        error instanceof Refused ? error.message : 'The dictionary could not be kept. The disk may be full.';
      news = { text, bad: true };
    }
  }

  async function remove(id: string): Promise<void> {
    news = undefined;
    await setPreference('spelling', USUAL_SPELLING);
    await removeDictionary(id);
    await refresh();
  }

  function setWords(text: string): void {
    words = text;
    void setPreference('ownWords', [...new Set(text.split(/[\s,;]+/).filter(Boolean))]);
  }

  const sorted = (): string => preferences.ownWords.toSorted((a, b) => a.localeCompare(b)).join('\n');
</script>

<h3 class="heading">Writing</h3>
<Setting
  label="Curly quotes and dashes"
  help="They are put in as you type. Backspace straight afterwards undoes one."
>
  <input
    type="checkbox"
    aria-label="Curly quotes and dashes"
    bind:checked={() => preferences.typography, (on) => setPreference('typography', on)}
  />
</Setting>
<Setting label="Spelling" help="Right-click a word for suggestions, or press F7.">
  {#if chosen}
    <IconButton icon="bin" label="Remove this dictionary" onclick={() => remove(chosen.id)} />
  {/if}
  <select
    class="field"
    aria-label="Spelling"
    bind:value={() => preferences.spelling, (id) => setPreference('spelling', id)}
  >
    {#each Object.entries(BUNDLED) as [id, name] (id)}<option value={id}>{name}</option>{/each}
    {#each imported as { id, name } (id)}<option value={id}>{name}</option>{/each}
    <option value={null}>Off</option>
  </select>
</Setting>
<Setting
  label="Other languages"
  help="A Hunspell dictionary: its .aff and .dic files, of up to {DICTIONARY_LIMITS.fileMegabytes} MB each, or a zip, .oxt or .xpi that holds them."
>
  <FileButton label="Import a dictionary…" accept=".aff,.dic,.zip,.oxt,.xpi" multiple onpick={add} />
</Setting>
{#if news}<p class={['news', { bad: news.bad }]} role={news.bad ? 'alert' : 'status'}>{news.text}</p>{/if}
<Setting
  label="My words"
  help="{counted(
    preferences.ownWords.length,
    'word',
  )} taken as right in every campaign. Your world’s names need not be here."
>
  <button
    class="button"
    aria-expanded={words !== undefined}
    onclick={() => (words = words === undefined ? sorted() : undefined)}
  >
    {words === undefined ? 'Edit my words' : 'Hide my words'}
  </button>
</Setting>
{#if words !== undefined}
  <textarea
    class="field"
    aria-label="My words"
    placeholder="One word to a line"
    dir="auto"
    spellcheck="false"
    bind:value={() => words ?? '', setWords}></textarea>
{/if}

<style>
  h3 {
    margin-top: 1.25rem;
  }
  select {
    width: 14.5rem;
  }
  [type='checkbox'] {
    width: 1.2rem;
    height: 1.2rem;
  }
  .news {
    margin-bottom: 0.5rem;
    overflow-wrap: anywhere;
  }
  .bad {
    color: var(--bad);
  }
  textarea.field {
    max-height: 12rem;
  }
</style>

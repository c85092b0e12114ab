<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import { useCampaign } from '../../campaign/context';

  interface Props {
    label: string;
    value: string;
    /** The draft that holds what is typed until it is saved. */
    draft: string;
    placeholder?: string;
    readonly?: boolean;
    /** False if it was refused, which leaves the words as typed. */
    save: (words: string) => Promise<boolean>;
  }

  /** Words that are changed where they stand, and saved on leaving them. */
  const { label, value, draft, placeholder, readonly = false, save }: Props = $props();
  const { drafts, jobs } = useCampaign();
  const key = untrack(() => draft);
  const typed = $derived(drafts.text(key));
  let saving = false;

  async function commit(): Promise<void> {
    const words = drafts.text(key);
    if (words === undefined || saving || readonly) return;
    saving = true;
    const saved = words.trim() === value || (await jobs.track(save(words.replace(/\s+/g, ' ').trim())));
    saving = false;
    if ((saved || !words.trim()) && drafts.text(key) === words) drafts.set(key, undefined);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== 'Enter' && (event.key !== 'Escape' || typed === undefined)))
      return;
    event.preventDefault();
    if (event.key === 'Escape') drafts.set(key, undefined);
    else void commit();
  }

  // What was being typed when the window closed.
  onMount(() => void commit());
  onDestroy(() => void commit());
</script>

<textarea
  rows="1"
  dir="auto"
  aria-label={label}
  {placeholder}
  {readonly}
  bind:value={() => typed ?? value, (to) => drafts.set(key, to)}
  onblur={commit}
  {onkeydown}></textarea>

<style>
  textarea {
    display: block;
    width: 100%;
    padding: 0.2rem 0.4rem;
    border: 0;
    border-radius: 0.3rem;
    background: none;
    color: inherit;
    font: inherit;
    text-align: inherit;
    field-sizing: content;
    resize: none;
    outline-offset: -2px;
  }
  textarea:not([readonly]):is(:hover, :focus) {
    background: var(--raised);
  }
</style>

<script lang="ts">
  import { findSubjects, type Subject } from '@shared/subjects';
  import { indexAfter } from '../ui/keys';
  import Likeness from './Likeness.svelte';
  import { foundAs } from './words';

  interface Props {
    label: string;
    /** The likeliest first. */
    among: Subject[];
    /** The one that is highlighted, so that typing a name and pressing Enter is enough. */
    onpick: (subject: Subject | undefined) => void;
  }

  const MOST = 6;

  const { label, among, onpick }: Props = $props();
  const id = $props.id();
  let typed = $state('');
  let index = $state(0);
  const found = $derived((typed.trim() ? findSubjects(typed, among) : among).slice(0, MOST));

  $effect(() => onpick(found[index]));

  function onkeydown(event: KeyboardEvent): void {
    const next = indexAfter(event.key, index, found.length);
    if (next === null) return;
    event.preventDefault();
    index = next;
  }
</script>

<div class="labelled">
  <span>{label}</span>
  <input
    class="field"
    role="combobox"
    dir="auto"
    aria-label={label}
    aria-expanded={found.length > 0}
    aria-controls={id}
    aria-activedescendant={found[index] && `${id}-${index}`}
    placeholder="Type a name"
    bind:value={typed}
    oninput={() => (index = 0)}
    {onkeydown}
  />
  <div class="choices">
    <div {id} role="listbox" aria-label="Names" hidden={found.length === 0}>
      {#each found as subject, at (subject.id)}
        <button
          id="{id}-{at}"
          class="list-button"
          type="button"
          role="option"
          tabindex="-1"
          aria-selected={at === index}
          onclick={() => (index = at)}
        >
          <span class="likeness"><Likeness {subject} small /></span>
          <bdi class="truncated">{subject.name}</bdi>
          <span class="fine-print truncated" dir="auto">{foundAs(subject, typed)}</span>
        </button>
      {/each}
    </div>
    {#if found.length === 0}<p class="hint">Nobody and nothing else goes by that name.</p>{/if}
  </div>
</div>

<style>
  .choices {
    min-width: 0;
    min-height: 12.6rem;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.55rem;
    height: 2.1rem;
    padding: 0 0.5rem;
  }
  [aria-selected='true'] {
    background: var(--hover);
    box-shadow: inset 2px 0 var(--accent);
  }
  .likeness {
    flex: 0 0 0.95rem;
  }
  bdi {
    flex: 0 0 auto;
    max-width: 65%;
    font: 1.05rem var(--prose-font);
  }
</style>

<script lang="ts">
  import { findSubjects, SUBJECT_KIND_NAMES, type Subject } from '@shared/subjects';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    label: string;
    /** The likeliest first. */
    among: Subject[];
    typed: string;
    value: string | null;
    /** The last choices, which are no subject. The first is taken when nothing goes by what is typed. */
    otherwise: { value: string | null; label: string }[];
  }

  let { label, among, typed = $bindable(), value = $bindable(), otherwise }: Props = $props();
  const name = $props.id();

  const MOST = 5;
  const matching = (words: string): Subject[] => (words.trim() ? findSubjects(words, among) : among);
  const found = $derived(matching(typed));

  function type(words: string): void {
    typed = words;
    value = words.trim() ? (matching(words)[0]?.id ?? otherwise[0]?.value ?? null) : null;
  }
</script>

<TextField {label} autocomplete="off" bind:value={() => typed, type} />
<div role="radiogroup" aria-label="{label}: matches">
  {#each found.slice(0, MOST) as subject (subject.id)}
    <label class="list-button">
      <input type="radio" {name} value={subject.id} bind:group={value} />
      <span class="truncated grow">{subject.name}</span>
      <span class="fine-print">{SUBJECT_KIND_NAMES[subject.kind]}{subject.secret ? ', secret' : ''}</span>
    </label>
  {/each}
  {#each otherwise as choice (choice.value)}
    <label class="list-button">
      <input type="radio" {name} value={choice.value} bind:group={value} />
      <span class="truncated">{choice.label}</span>
    </label>
  {/each}
  {#if found.length > MOST}<p class="fine-print">Type a name to find one of the others.</p>{/if}
</div>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.3rem 0.5rem;
    cursor: pointer;
  }
  p {
    padding: 0.3rem 0.5rem;
  }
</style>

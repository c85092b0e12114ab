<script lang="ts">
  import type { Snippet } from 'svelte';
  import { takeFocus } from '../ui/focus';
  import { useCampaign } from '../campaign/context';

  interface Props {
    name: string;
    label: string;
    placeholder: string;
    verb: string;
    /** It takes a whole sentence, and not only a name. */
    long?: boolean;
    /** The draft that holds what is typed, until it has been put to the cards. */
    draft: string;
    /** False if it was refused, which leaves the line open. */
    send: (text: string) => Promise<boolean>;
    onclose: () => void;
    onkeydown?: (event: KeyboardEvent) => void;
    children: Snippet;
  }

  const { name, label, placeholder, verb, long, draft, send, onclose, onkeydown, children }: Props = $props();
  const { drafts } = useCampaign();
  const text = $derived(drafts.text(draft) ?? '');

  async function submit(): Promise<void> {
    if (!(await send(text))) return;
    drafts.set(draft, undefined);
    onclose();
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !(event.target instanceof Node) || !form?.contains(event.target)) return;
    event.preventDefault();
    onclose();
  }

  let form: HTMLFormElement | undefined = $state();
</script>

<svelte:document onkeydown={closeOnEscape} />

<form class={{ long }} bind:this={form} aria-label={name} onsubmit={submit}>
  <input
    class="field"
    aria-label={label}
    {placeholder}
    dir="auto"
    bind:value={() => text, (to) => drafts.set(draft, to)}
    {onkeydown}
    {@attach takeFocus}
  />
  {@render children()}
  <button class="button primary">{verb}<kbd aria-hidden="true">Enter</kbd></button>
  <button class="button plain icon" type="button" aria-label="Cancel" title="Cancel (Esc)" onclick={onclose}>
    ✕
  </button>
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    padding: 0.6rem 0.75rem;
  }
  input {
    flex: 1 1 12rem;
  }
  /* Beside its likelihood and its kind, a question would show only its last few words. */
  @container pages (width < 50rem) {
    .long input {
      flex-basis: 100%;
    }
    .long .primary {
      margin-left: auto;
    }
  }
  @container (width < 32rem) {
    form {
      gap: 0.2rem;
      padding: 0.25rem;
    }
    input {
      flex-basis: 6rem;
    }
    kbd {
      display: none;
    }
  }
</style>

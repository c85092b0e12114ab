<script lang="ts">
  import type { EditorView } from '@tiptap/pm/view';
  import { untrack } from 'svelte';
  import { keepCaret, takeFocus } from '../../ui/focus';
  import { SYSTEM } from '../../ui/keys';
  import type { Chooser } from './chooser.svelte';

  /** Enough for the usual choices. Below the line they hide nothing that has just been written. */
  const ROOM = 290;

  const { chooser, view }: { chooser: Chooser; view: EditorView } = $props();
  const id = $props.id();
  const { sign, choices, index, filter } = $derived(chooser);
  const shown = $derived(choices.length > 0 || filter !== null);
  const active = $derived(shown && choices[index] ? `${id}-${index}` : undefined);
  const asking = $derived(choices.some(({ does }) => does === 'make' || does === 'alias'));
  const alt = $derived(chooser.takesDigits ? '' : SYSTEM === 'mac' ? '⌥ ' : 'Alt ');

  /** Clear of every line from the sign to the caret. */
  function place(list: HTMLElement): void {
    if (!sign) return;
    const [from, caret] = [view.coordsAtPos(sign.at), view.coordsAtPos(view.state.selection.from)];
    const above = from.top > innerHeight / 2 && innerHeight - caret.bottom < ROOM;
    list.showPopover();
    Object.assign(list.style, {
      left: `${Math.max(8, Math.min(from.left, innerWidth - list.offsetWidth - 16))}px`,
      top: above ? 'auto' : `${caret.bottom + 6}px`,
      bottom: above ? `${innerHeight - from.top + 8}px` : 'auto',
      maxHeight: `${(above ? from.top : innerHeight - caret.bottom) - 20}px`,
    });
  }

  function onkeydown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (chooser.takesKey(event)) event.preventDefault();
  }

  function leave(): void {
    if (!document.hasFocus()) return;
    queueMicrotask(() => chooser.filter === null || view.isDestroyed || chooser.settle());
  }

  $effect(() => {
    if (!active) return;
    view.dom.setAttribute('aria-activedescendant', active);
    document.getElementById(active)?.scrollIntoView({ block: 'nearest' });
    return () => view.dom.removeAttribute('aria-activedescendant');
  });
</script>

{#if sign && shown}
  <div class="choices" popover="manual" {@attach place}>
    {#if asking || filter !== null}
      <p class="question" role="status">
        Who or what is <bdi>{sign.reading.name}</bdi>?
        {#if chooser.secret}<span class="secret-mark">A new one will be a secret.</span>{/if}
      </p>
    {/if}
    {#if filter !== null}
      <input
        class="field"
        role="combobox"
        dir="auto"
        aria-label="Their usual name"
        aria-expanded={choices.length > 0}
        aria-controls={id}
        aria-activedescendant={active}
        placeholder="Their usual name"
        bind:value={() => filter ?? '', (to) => ([chooser.filter, chooser.index] = [to, 0])}
        {onkeydown}
        onblur={leave}
        {@attach (input) => untrack(() => takeFocus(input))}
      />
    {/if}
    <div
      {id}
      role="listbox"
      tabindex="0"
      aria-label="Suggestions"
      hidden={choices.length === 0}
      onmousedown={keepCaret}
    >
      {#each choices as choice, at (at)}
        <button
          id="{id}-{at}"
          role="option"
          tabindex="-1"
          aria-selected={at === index}
          aria-keyshortcuts={at < 9 ? `Alt+${at + 1}` : undefined}
          onclick={() => chooser.choose(choice)}
        >
          <bdi class="grow">{choice.label}</bdi>
          <span class="hint">{choice.detail}</span>
          {#if asking}<kbd aria-hidden="true">{at < 9 ? `${alt}${at + 1}` : ''}</kbd>{/if}
        </button>
      {/each}
    </div>
    {#if choices.length === 0}
      <p class="fine-print">Nobody and nothing goes by that name.</p>
    {:else if index < 0}
      <p class="fine-print">Or type on for plain words. Esc keeps the @.</p>
    {/if}
  </div>
{/if}

<style>
  .choices {
    display: flex;
    flex-direction: column;
    right: auto;
    width: min(22rem, 100vw - 2rem);
    padding: 0.25rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: 0 6px 24px #3b2f1055;
    color: var(--text);
    font: 0.84rem/1.4 var(--control-font);
  }
  p {
    padding: 0.3rem 0.55rem;
  }
  .question {
    font-weight: 600;
  }
  .secret-mark {
    font-weight: 400;
  }
  input {
    margin: 0 0.3rem 0.3rem;
  }
  [role='listbox'] {
    overflow-y: auto;
  }
  button {
    display: flex;
    align-items: baseline;
    gap: 0.75rem;
    width: 100%;
    padding: 0.28rem 0.55rem;
    border-radius: 0.3rem;
    text-align: left;
  }
  .hint {
    max-width: 55%;
    text-align: right;
  }
  kbd {
    min-width: 2rem;
    color: var(--accent);
    font-weight: 600;
    text-align: right;
  }
  button:hover,
  [aria-selected='true'] {
    background: var(--hover);
  }
  [aria-selected='true'] {
    box-shadow: inset 2px 0 var(--accent);
  }
</style>

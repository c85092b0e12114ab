<script lang="ts">
  import type { Entry } from '@shared/journal';
  import { useCampaign } from '../play/context';

  interface Props {
    entry: Entry;
    label: string;
    placeholder?: string;
    oneLine?: boolean;
    onleave?: (text: string, before: string) => void;
  }

  const { entry, label, placeholder = '', oneLine = false, onleave }: Props = $props();
  const campaign = useCampaign();
  const text = $derived(campaign.writer.textOf(entry.id) ?? entry.text);
  let box: HTMLElement | undefined = $state();
  let before = '';

  export function focus(): void {
    box?.focus();
  }

  // The browser keeps a spare line break at the end, to give the caret a line to stand on.
  const typed = (element: HTMLElement): string => element.innerText.replace(/\n+$/, '');

  /** While it has the focus the box is the truth, and rewriting it would move the caret. */
  function fill(element: HTMLElement): void {
    const wanted = text;
    if (document.activeElement !== element || !wanted) element.textContent = wanted;
  }

  function enter(): void {
    before = text;
    campaign.journal.editing = entry.id;
  }

  function leave(): void {
    campaign.journal.editing = null;
    const [now, leaving] = [text, onleave];
    // A blur also comes as the element is taken off the page, when state must not change.
    queueMicrotask(() => {
      void campaign.writer.flush();
      leaving?.(now, before);
    });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!oneLine || event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    box?.blur();
  }
</script>

<span
  bind:this={box}
  class={{ empty: !text }}
  role="textbox"
  tabindex="0"
  dir="auto"
  contenteditable={campaign.view.readOnly ? 'false' : 'plaintext-only'}
  aria-label={label}
  aria-multiline={!oneLine}
  aria-placeholder={placeholder}
  oninput={(event) => campaign.writer.change(entry.id, typed(event.currentTarget))}
  onfocus={enter}
  onblur={leave}
  {onkeydown}
  {@attach fill}
></span>

<style>
  span {
    position: relative;
    display: block;
    min-height: 1lh;
    margin: -0.15rem -0.4rem;
    padding: 0.15rem 0.4rem;
    border-radius: 0.3rem;
    white-space: pre-wrap;
    cursor: text;
  }
  span:focus {
    outline: 1px solid var(--edge);
    outline-offset: 0;
    background: var(--raised);
  }
  .empty::before {
    content: attr(aria-placeholder) / '';
    float: left;
    height: 0;
    color: var(--quiet);
    font-weight: 400;
    white-space: nowrap;
  }
</style>

<script lang="ts">
  import { on } from 'svelte/events';
  import { keepCaret } from '../../ui/focus';
  import type { MenuItem } from '../../ui/menu-item';
  import type { Mistake } from './corrections';
  import { addOwnWord, ignoreWord } from './speller.svelte';

  interface Props {
    mistake: Mistake;
    place: DOMRect;
    suggestions: Promise<string[]>;
    /** It keeps the focus, because a passage closes its editor on losing it. */
    element: HTMLElement;
    close: () => void;
  }

  const { mistake, place, suggestions, element, close }: Props = $props();
  const id = $props.id();
  let menu: HTMLElement | undefined = $state();
  let words: string[] | undefined = $state.raw();
  let index = $state(0);

  // Nothing can be chosen until the suggestions have come, so a quick Enter never adds a mistake to the list.
  const items: MenuItem[] = $derived(
    words
      ? [
          ...words.map((word) => ({ label: word, run: () => mistake.replace(word) })),
          { label: 'Ignore for now', run: () => ignoreWord(mistake.word) },
          { label: 'Add to my words', run: () => addOwnWord(mistake.word) },
        ]
      : [],
  );
  const above = $derived(place.bottom > innerHeight * 0.55);

  function choose(item?: MenuItem): void {
    if (!item) return;
    void item.run();
    close();
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key } = event;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (step) index = (index + step + items.length) % (items.length || 1);
    else if (key === 'Enter' || key === 'Tab') choose(items[index]);
    else close();
    if (!step && !['Enter', 'Tab', 'Escape'].includes(key)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function show(node: HTMLElement): () => void {
    node.showPopover();
    void suggestions.then((found) => ([words, index] = [found, 0]));
    const away = ({ target }: Event): unknown => menu?.contains(target as Node) || close();
    const stops = [
      on(window, 'keydown', onkeydown, { capture: true }),
      on(window, 'pointerdown', away, { capture: true }),
      on(window, 'wheel', away, { passive: true }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  $effect(() => {
    if (words) element.setAttribute('aria-activedescendant', `${id}-${index}`);
    return () => element.removeAttribute('aria-activedescendant');
  });
</script>

<section
  popover="manual"
  aria-label="Spelling"
  style:left="min({place.left}px, 100vw - 15rem)"
  style:top={above ? undefined : `${place.bottom + 4}px`}
  style:bottom={above ? `${innerHeight - place.top + 4}px` : undefined}
  bind:this={menu}
  {@attach show}
>
  {#if !words?.length}<p class="hint" role="status">{words ? 'No suggestions' : 'Looking…'}</p>{/if}
  <div role="menu" tabindex="-1" aria-label="Spellings for {mistake.word}" onmousedown={keepCaret}>
    {#each items as item, at (at)}
      <button
        id="{id}-{at}"
        role="menuitem"
        tabindex="-1"
        class={{ chosen: at === index, word: at < (words?.length ?? 0), first: at === words?.length }}
        onpointermove={() => (index = at)}
        onclick={() => choose(item)}
      >
        <bdi>{item.label}</bdi>
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    inset: auto;
    width: 14rem;
    max-height: 50vh;
    margin: 0;
    padding: 0.3rem;
    border: 1px solid var(--edge);
    border-radius: 0.6rem;
    background: var(--raised);
    box-shadow: var(--shadow);
    color: var(--text);
    font: 0.84rem/1.4 var(--control-font);
  }
  p,
  button {
    display: block;
    width: 100%;
    padding: 0.3rem 0.6rem;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .word {
    padding-block: 0.15rem;
    font: 1.15rem/1.35 var(--prose-font);
  }
  .first {
    margin-top: 0.25rem;
    border-top: 1px solid var(--rule);
  }
  .chosen {
    border-radius: 0.35rem;
    background: var(--hover);
    box-shadow: inset 2px 0 var(--accent);
  }
</style>

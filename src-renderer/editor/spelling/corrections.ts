import { mount, tick, unmount } from 'svelte';
import { on } from 'svelte/events';
import { keyOf } from '@shared/shortcuts';
import { preferences } from '../../local/preferences.svelte';
import { toasts } from '../../ui/toasts.svelte';
import type { Speller } from './speller.svelte';
import SpellingMenu from './SpellingMenu.svelte';

export interface Mistake {
  word: string;
  /** Selects it and brings it into view, and gives its place on screen. */
  show(): DOMRect;
  replace(text: string): void;
}

/** Text that is being checked, in an editor or a plain field. */
interface Checked {
  element: HTMLElement;
  at(x: number, y: number): Mistake | undefined;
  /** The mistake at the caret or after it, going round to the start. */
  next(): Promise<Mistake | undefined>;
}

/** Offers corrections on a right click, and on the spelling key. Gives the way to stop. */
export function offerCorrections({ element, at, next }: Checked, speller: Speller): () => void {
  let menu: ReturnType<typeof mount> | undefined;

  function close(): void {
    if (menu) void unmount(menu);
    menu = undefined;
  }

  async function open(mistake: Mistake): Promise<void> {
    mistake.show();
    // The toolbar follows the selection, and may move the text as it does.
    await tick();
    close();
    const props = {
      mistake,
      place: mistake.show(),
      suggestions: speller.suggest(mistake.word),
      element,
      close,
    };
    // Outside its dialog, a click on it would close the dialog.
    menu = mount(SpellingMenu, { target: element.closest('[role=dialog]') ?? document.body, props });
  }

  async function openNext(): Promise<void> {
    if (!preferences.spelling) return toasts.tell('Spelling is turned off in Settings.');
    const mistake = await next();
    if (document.activeElement !== element) return;
    if (mistake) await open(mistake);
    else toasts.tell('No mistakes in spelling were found here.');
  }

  const stops = [
    on(element, 'contextmenu', (event) => {
      const mistake = at(event.clientX, event.clientY);
      if (!mistake) return;
      event.preventDefault();
      void open(mistake);
    }),
    on(element, 'keydown', (event) => {
      const command = (event.ctrlKey || event.metaKey) && !event.altKey;
      if (event.target !== element || !(event.key === 'F7' || (command && keyOf(event) === ';'))) return;
      event.preventDefault();
      void openNext();
    }),
    on(element, 'blur', close),
    on(element, 'input', close),
    close,
  ];
  return () => stops.forEach((stop) => stop());
}

export function holds({ left, right, top, bottom }: DOMRect, x: number, y: number): boolean {
  // The menu key points at the foot of the caret, which may be at the word's very edge.
  return x >= left - 2 && x <= right + 2 && y >= top - 2 && y <= bottom + 2;
}

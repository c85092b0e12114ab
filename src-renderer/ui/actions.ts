import { toasts } from './toasts.svelte';

/** Something the player can do. One list feeds the bar, the keys, the palette and the shortcut sheet. */
export interface Action {
  label: string;
  /** As `keyOf` gives it. The shell takes A, D, W, Y, J, P, N, V, H, M, L, I, U, K, Z, ? and 1 to 4. */
  key?: string;
  /** Has a button in the bar under the table. There is room for about three of a game's own. */
  inBar?: boolean;
  /** Is in that bar's menu of other oracles. */
  inMenu?: boolean;
  /** Why it cannot be done just now. */
  disabled?: string | null;
  run: () => unknown;
}

/** Runs it, or says why it cannot be done. */
export function perform(action: Action): void {
  if (action.disabled) toasts.refuse(action.disabled);
  else void action.run();
}

type TextBox = HTMLInputElement | HTMLTextAreaElement | (HTMLElement & { isContentEditable: true });

export function isTyping(element: EventTarget | null): element is TextBox {
  if (!(element instanceof HTMLElement)) return false;
  return (
    element.isContentEditable ||
    element.matches('textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file])')
  );
}

export function keyName(key: string): string {
  if (key === ' ') return 'Space';
  return key === 'Escape' ? 'Esc' : key.length === 1 ? key.toUpperCase() : key;
}

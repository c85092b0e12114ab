/** Something the player can do. One list feeds the bar, the keys, the palette and the shortcut sheet. */
export interface Action {
  label: string;
  /** As `KeyboardEvent.key` has it, in lower case for letters. The shell takes A, D, W, J, P, N, V, H, ? and 1 to 4. */
  key?: string;
  /** Has a button in the bar under the table. There is room for about three of a game's own. */
  inBar?: boolean;
  /** Why it cannot be done just now. */
  disabled?: string;
  run: () => unknown;
}

export function isTyping(element: EventTarget | null): boolean {
  if (!(element instanceof HTMLElement)) return false;
  return (
    element.isContentEditable ||
    element.matches('textarea, input:not([type=radio], [type=checkbox], [type=range])')
  );
}

/** The action that a key press asks for, unless the key belongs to whatever has the focus. */
export function actionFor(event: KeyboardEvent, actions: Action[]): Action | undefined {
  const { target } = event;
  if (event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey)
    return undefined;
  if (isTyping(target) || document.querySelector('[role=dialog], [role=menu]')) return undefined;
  const activates = event.key === 'Enter' || event.key === ' ';
  const owner = activates ? 'button, a, summary, input, select' : 'select';
  if (target instanceof Element && target.matches(owner)) return undefined;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const matches = actions.filter((action) => action.key === key);
  return matches.find((action) => !action.disabled) ?? matches[0];
}

export function keyName(key: string): string {
  if (key === ' ') return 'Space';
  return key === 'Escape' ? 'Esc' : key.length === 1 ? key.toUpperCase() : key;
}

export const COMMAND_KEY = navigator.userAgent.includes('Macintosh') ? '⌘' : 'Ctrl';

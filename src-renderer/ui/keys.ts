import { keysFor, type ShortcutName, type System } from '@shared/shortcuts';

const { userAgent } = navigator;
export const SYSTEM: System = /Macintosh/.test(userAgent)
  ? 'mac'
  : /Windows/.test(userAgent)
    ? 'windows'
    : 'linux';
export const COMMAND_KEY = SYSTEM === 'mac' ? '⌘' : 'Ctrl';

/** "Ctrl K" */
export function shortcutName(name: ShortcutName): string | undefined {
  return keysFor(name, SYSTEM)[0]?.replace('Mod', COMMAND_KEY);
}

/** Where ↑ or ↓ leads in a list that goes round. Null for any other key, or an empty list. */
export function indexAfter(key: string, index: number, length: number): number | null {
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  return step && length > 0 ? (index + step + length) % length : null;
}

/** The keys that work an input method are its alone. Call this before anything else listens for keys. */
export function leaveCompositionAlone(): void {
  addEventListener(
    'keydown',
    (event) => {
      // The key that starts or ends a composition may have only this code to show for it.
      if (!event.isComposing && event.keyCode !== 229) return;
      event.stopImmediatePropagation();
      if (event.key === 'Enter' || event.key === 'Escape') event.preventDefault();
    },
    { capture: true },
  );
}

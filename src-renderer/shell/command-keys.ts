import type { Signal } from '@shared/channels';

/** The menu has the same keys, but the page hears them first, and also where there is no menu bar. */
const KEYS: Record<string, Signal> = {
  n: 'new-campaign',
  l: 'library',
  e: 'export',
  k: 'palette',
  f: 'search',
  ',': 'settings',
  '=': 'larger',
  '+': 'larger',
  '-': 'smaller',
  z: 'undo',
};

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** What a key asks for with ⌘ on a Mac, or with Ctrl anywhere else. */
export function signalFor(press: Press, mac: boolean): Signal | undefined {
  const [command, other] = mac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  // Windows reports AltGr as Ctrl and Alt, and Ctrl ⌘ F is a Mac's key for the full screen.
  if (!command || other || press.altKey) return undefined;
  // A keyboard with another alphabet has the shortcuts where the Latin letters would be.
  const foreign = /^\P{Script=Latin}$/u.test(press.key) && /^\p{L}$/u.test(press.key);
  const key = (foreign ? press.code.replace('Key', '') : press.key).toLowerCase();
  if ((key === 'z' && press.shiftKey) || (key === 'y' && !mac)) return 'redo';
  return KEYS[key];
}

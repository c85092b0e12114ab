import type { Signal } from './channels';

interface Shortcut {
  does: string;
  /** The first is the one that is shown. `Mod` is ⌘ on a Mac and Ctrl elsewhere. */
  keys: string[];
  mac?: string[];
  windows?: string[];
}

/** Keys that work anywhere, even while typing. The menu, the page and the shortcut sheet all read them here. */
export const SHORTCUTS = {
  palette: { does: 'Find any command', keys: ['Mod K'] },
  search: { does: 'Search', keys: ['Mod F'] },
  replace: { does: 'Find and replace', keys: ['Mod H'], mac: ['Mod Shift H'] },
  undo: { does: 'Undo typing while in text, and otherwise what you last did', keys: ['Mod Z'] },
  redo: {
    does: 'Redo',
    keys: ['Mod Shift Z', 'Mod Y'],
    mac: ['Mod Shift Z'],
    windows: ['Mod Y', 'Mod Shift Z'],
  },
  export: { does: 'Export the journal', keys: ['Mod E'] },
  library: { does: 'Library', keys: ['Mod L'] },
  'new-campaign': { does: 'New campaign', keys: ['Mod N'] },
  settings: { does: 'Settings', keys: ['Mod ,'] },
  larger: { does: 'Larger text', keys: ['Mod =', 'Mod +'] },
  smaller: { does: 'Smaller text', keys: ['Mod -'] },
  shortcuts: { does: 'Keyboard shortcuts', keys: ['F1'], mac: [] },
  save: { does: 'Save the adventure that you are writing', keys: ['Mod S'] },
} satisfies Partial<Record<Signal | 'save', Shortcut>>;

export type ShortcutName = keyof typeof SHORTCUTS;
export const SHORTCUT_NAMES = Object.keys(SHORTCUTS) as ShortcutName[];

export type System = 'mac' | 'windows' | 'linux';

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

export function keysFor(name: ShortcutName, system: System): string[] {
  const shortcut: Shortcut = SHORTCUTS[name];
  return (system !== 'linux' && shortcut[system]) || shortcut.keys;
}

/** The Greek and Hebrew layouts have punctuation where Q and W would be. */
const DISPLACED = ['KeyQ;', 'KeyQ/', "KeyW'", 'KeyW׳'];

/** A Latin keyboard goes by the letter, and any other by the place. So do digits, which need Shift on AZERTY. */
export function keyOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyPress): string {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit && !shiftKey && !ctrlKey && !metaKey) return digit;
  const foreign = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  if (foreign && code === 'Comma') return ',';
  const placed = (foreign || DISPLACED.includes(code + key)) && /^Key(\w)$/.exec(code)?.[1];
  return placed || key.length === 1 ? (placed || key).toLowerCase() : key;
}

export function shortcutFor(press: KeyPress, system: System): ShortcutName | undefined {
  const [mod, other] = system === 'mac' ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  // Windows reports AltGr as Ctrl and Alt, and Ctrl ⌘ F is a Mac's key for the full screen.
  if (other || press.altKey) return undefined;
  const key = keyOf(press).toUpperCase();
  const named = (keys: string): ShortcutName | undefined =>
    SHORTCUT_NAMES.find((name) => keysFor(name, system).includes(mod ? `Mod ${keys}` : keys));
  // Some layouts need Shift to reach a sign at all.
  return (press.shiftKey && named(`Shift ${key}`)) || named(key);
}

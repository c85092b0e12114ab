import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import type { Signal } from '@shared/channels';
import { keysFor, SHORTCUTS, type ShortcutName } from '@shared/shortcuts';

type Item = MenuItemConstructorOptions;

const SEPARATOR: Item = { type: 'separator' };

/** The menu bar as each system arranges it. */
export function menuTemplate(platform: NodeJS.Platform, signal: (signal: Signal) => void): Item[] {
  const mac = platform === 'darwin';
  const system = mac ? 'mac' : platform === 'win32' ? 'windows' : 'linux';
  const item = (label: string, name: Signal): Item => {
    const keys = name in SHORTCUTS ? keysFor(name as ShortcutName, system)[0] : undefined;
    const accelerator = keys?.replace('Mod', 'CmdOrCtrl').replaceAll(' ', '+');
    return { label, accelerator, click: () => signal(name) };
  };
  const onMac = (...items: Item[]): Item[] => (mac ? items : []);
  const elsewhere = (...items: Item[]): Item[] => (mac ? [] : items);
  const settings = item('Settings…', 'settings');
  return [
    ...onMac({
      label: 'Wheelhouse',
      submenu: [
        item('About Wheelhouse', 'about'),
        SEPARATOR,
        settings,
        SEPARATOR,
        { role: 'services' },
        SEPARATOR,
        { role: 'hide' },
        { role: 'hideOthers' },
        { role: 'unhide' },
        SEPARATOR,
        { role: 'quit' },
      ],
    }),
    {
      label: '&File',
      submenu: [
        item('New Campaign…', 'new-campaign'),
        item('Library', 'library'),
        item('Export Journal…', 'export'),
        SEPARATOR,
        item('Backups…', 'backups'),
        item('Branch from a Scene…', 'branch'),
        item('Save an Archive…', 'save-archive'),
        item('Import an Archive…', 'import-archive'),
        SEPARATOR,
        ...onMac({ role: 'close' }),
        ...elsewhere(settings, SEPARATOR, { role: 'quit' }),
      ],
    },
    {
      label: '&Edit',
      submenu: [
        item('Undo', 'undo'),
        item('Redo', 'redo'),
        SEPARATOR,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        // On macOS a text key does nothing unless the menu has it.
        ...onMac({ role: 'pasteAndMatchStyle' }),
        { role: 'selectAll' },
      ],
    },
    {
      label: '&View',
      submenu: [
        item('Search…', 'search'),
        item('Find and Replace…', 'replace'),
        item('Commands…', 'palette'),
        SEPARATOR,
        item('Larger Text', 'larger'),
        item('Smaller Text', 'smaller'),
        SEPARATOR,
        { role: 'togglefullscreen' },
      ],
    },
    ...onMac({ role: 'windowMenu' }),
    {
      role: 'help',
      label: '&Help',
      submenu: [
        item('Keyboard Shortcuts', 'shortcuts'),
        item('Copy Diagnostics', 'diagnostics'),
        ...elsewhere(SEPARATOR, item('About Wheelhouse', 'about')),
      ],
    },
  ];
}

export function installMenu(signal: (signal: Signal) => void): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(process.platform, signal)));
}

/** Electron has no menu of its own on a right click in text. */
export function installTextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return;
    const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const);
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
}

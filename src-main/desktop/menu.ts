import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import type { Signal } from '@shared/channels';

export function installMenu(signal: (signal: Signal) => void): void {
  const item = (label: string, name: Signal, accelerator?: string): MenuItemConstructorOptions => ({
    label,
    accelerator,
    click: () => signal(name),
  });
  const mac = process.platform === 'darwin';
  const separator: MenuItemConstructorOptions = { type: 'separator' };
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(mac ? [{ role: 'appMenu' } as const] : []),
      {
        label: '&File',
        submenu: [
          item('New Campaign…', 'new-campaign', 'CmdOrCtrl+N'),
          item('Library', 'library', 'CmdOrCtrl+L'),
          item('Export Journal…', 'export', 'CmdOrCtrl+E'),
          separator,
          item('Backups…', 'backups'),
          item('Branch from a Scene…', 'branch'),
          item('Save an Archive…', 'save-archive'),
          item('Import an Archive…', 'import-archive'),
          separator,
          item('Settings…', 'settings', 'CmdOrCtrl+,'),
          separator,
          { role: mac ? 'close' : 'quit' },
        ],
      },
      {
        label: '&Edit',
        submenu: [
          item('Undo', 'undo', 'CmdOrCtrl+Z'),
          item('Redo', 'redo', 'Shift+CmdOrCtrl+Z'),
          separator,
          { role: 'cut' },
          { role: 'copy' },
          { role: 'paste' },
          { role: 'selectAll' },
        ],
      },
      {
        label: '&View',
        submenu: [
          item('Search…', 'search', 'CmdOrCtrl+F'),
          item('Commands…', 'palette', 'CmdOrCtrl+K'),
          separator,
          item('Larger Text', 'larger', 'CmdOrCtrl+='),
          item('Smaller Text', 'smaller', 'CmdOrCtrl+-'),
          separator,
          { role: 'togglefullscreen' },
        ],
      },
      { role: 'windowMenu' },
      {
        role: 'help',
        submenu: [
          item('Keyboard Shortcuts', 'shortcuts'),
          item('Copy Diagnostics', 'diagnostics'),
          item('About and Credits', 'about'),
        ],
      },
    ]),
  );
}

/** Electron has no menu of its own on a right click in text. */
export function installTextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return;
    const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const);
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
}

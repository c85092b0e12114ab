import { dialog, type BrowserWindow } from 'electron';
import type { News } from '@shared/safekeeping';
import { errorLog } from '../campaign/error-log';

const WITHIN_MS = 60_000;
/** By then the campaign on screen is the likely cause, so the window starts from the library. */
const REPEATEDLY = 3;
const HOPELESS = 6;

/** Main holds the campaign and Dexie holds the drafts, so a page that dies loses nothing and is loaded again. */
export function reviveAfterCrashes(window: BrowserWindow, leave: (news: News) => void): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    errorLog.noteEvent('window', reason);
    crashes = [...crashes.filter((at) => at > Date.now() - WITHIN_MS), Date.now()];
    if (crashes.length >= HOPELESS) {
      dialog.showErrorBox(
        'The Wheelhouse window keeps stopping.',
        'Your campaigns are safe. Close other programs to free some memory, then start Wheelhouse again.',
      );
      return window.destroy();
    }
    leave({ kind: 'crashed', repeatedly: crashes.length >= REPEATEDLY });
    // Chromium is still clearing up after the old page.
    setImmediate(() => window.isDestroyed() || window.reload());
  });
}

import { once } from 'node:events';
import type { BrowserWindow, Display } from 'electron';

export const WINDOWED = { width: 1120, height: 630 };

/** Full screen on `other` if there is such a screen, and otherwise a window on `own`. */
export async function placeDisplay(
  browser: BrowserWindow,
  own: Display,
  other: Display | undefined,
  platform = process.platform,
): Promise<void> {
  // macOS slides a window out of full screen, and ignores any move until it has.
  const left = platform === 'darwin' && browser.isFullScreen() && once(browser, 'leave-full-screen');
  browser.setFullScreen(false);
  if (left) await left;
  if (browser.isDestroyed()) return;
  browser.setBounds(other?.bounds ?? { x: own.workArea.x + 40, y: own.workArea.y + 40, ...WINDOWED });
  if (other) browser.setFullScreen(true);
}

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, screen, type BrowserWindow } from 'electron';

interface Bounds {
  width: number;
  height: number;
  maximised: boolean;
}

const file = (): string => join(app.getPath('userData'), 'window.json');

/** A small laptop with large text has less room than the layout wants, and the window must still fit on it. */
export function leastSize(): { minWidth: number; minHeight: number } {
  const room = screen.getPrimaryDisplay().workAreaSize;
  return { minWidth: Math.min(1000, room.width), minHeight: Math.min(620, room.height) };
}

/** The size that the window last had, cut down to this screen. Main needs it before Dexie exists. */
export function recallBounds(): Bounds {
  const room = screen.getPrimaryDisplay().workAreaSize;
  let bounds: Bounds = { width: 1440, height: 900, maximised: false };
  try {
    const { width, height, maximised } = JSON.parse(readFileSync(file(), 'utf8')) as Bounds;
    if ([width, height].every(Number.isInteger)) bounds = { width, height, maximised: maximised === true };
  } catch {
    // A first launch.
  }
  return {
    ...bounds,
    width: Math.min(bounds.width, room.width),
    height: Math.min(bounds.height, room.height),
  };
}

export function rememberBounds(window: BrowserWindow): void {
  const { width, height } = window.getNormalBounds();
  try {
    writeFileSync(
      file(),
      JSON.stringify({ width, height, maximised: window.isMaximized() } satisfies Bounds),
    );
  } catch {
    // Not worth keeping anyone from quitting.
  }
}

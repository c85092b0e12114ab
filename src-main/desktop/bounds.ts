import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, screen, type BrowserWindow } from 'electron';
import { z } from 'zod';

const boundsSchema = z.object({ width: z.int(), height: z.int(), maximised: z.boolean() });
type Bounds = z.infer<typeof boundsSchema>;

const file = (): string => join(app.getPath('userData'), 'window.json');

/** The size that the window last had, cut down to this screen. Main needs it before Dexie exists. */
export function recallBounds(): Bounds {
  const room = screen.getPrimaryDisplay().workAreaSize;
  let bounds: Bounds = { width: 1440, height: 900, maximised: false };
  try {
    bounds = boundsSchema.parse(JSON.parse(readFileSync(file(), 'utf8')));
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

import type { Page } from '@playwright/test';

/** Counts the frames that the page asks for, and what it draws on any 2D or WebGL canvas, over a time. */
export function activityOver(page: Page, milliseconds: number): Promise<{ frames: number; draws: number }> {
  return page.evaluate(async (time) => {
    const counts = { frames: 0, draws: 0 };
    const watched = [
      [window, 'requestAnimationFrame', 'frames'],
      [CanvasRenderingContext2D.prototype, 'drawImage', 'draws'],
      [WebGL2RenderingContext.prototype, 'drawElements', 'draws'],
    ] as const;
    const restorers = watched.map(([owner, name, count]) => {
      const original = Reflect.get(owner, name) as (...args: unknown[]) => unknown;
      Reflect.set(owner, name, function (this: unknown, ...args: unknown[]) {
        counts[count]++;
        return original.apply(this, args);
      });
      return () => Reflect.set(owner, name, original);
    });
    await new Promise((done) => setTimeout(done, time));
    for (const restore of restorers) restore();
    return counts;
  }, milliseconds);
}

/** Frames a second: over a time, or else for as long as the table is next busy. */
export function frameRate(page: Page, milliseconds?: number): Promise<number> {
  return page.evaluate(async (time) => {
    const frame = (): Promise<number> => new Promise(requestAnimationFrame);
    const busy = (): boolean => document.querySelector('[aria-label="Table"]')?.ariaBusy === 'true';
    let start = await frame();
    while (!time && !busy()) start = await frame();
    let [now, frames] = [start, 0];
    for (; time ? now - start < time : busy(); frames++) now = await frame();
    return (frames * 1000) / (now - start);
  }, milliseconds);
}

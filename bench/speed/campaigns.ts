import { execFileSync } from 'node:child_process';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import type { GameId } from '@shared/games';
import { App, expect } from '../../e2e/app';
import { copyFolder } from '../../scripts/copy-folder.mjs';
import { bundle, RELEASED, type Build } from './builds';
import { gestures } from './gestures';

export const [SMALL, MIDDLING, LARGE] = [100, 10_000, 100_000];
export const ID = 'measured';

/** `WHEELHOUSE_BENCH_GAME` narrows a run to one. */
export const GAMES = (
  [
    ['fortunes-wheel', 'cards'],
    ['exalted-fate', 'dice'],
  ] as [game: GameId, word: string][]
).filter(([game]) => (process.env.WHEELHOUSE_BENCH_GAME ?? game) === game);

const PATIENCE = { timeout: 120_000 };
const tile = (app: App): Locator => app.button(/^Open .* entries$/);

async function cached(folder: string, make: (into: string) => Promise<unknown>): Promise<string> {
  if (existsSync(folder)) return folder;
  rmSync(`${folder}.part`, { recursive: true, force: true });
  await make(`${folder}.part`);
  renameSync(`${folder}.part`, folder);
  return folder;
}

/** The release writes it, so that both builds can open the same one. */
export function written(game: GameId, entries: number): Promise<string> {
  return cached(join(RELEASED.cache, 'written', `${game}-${entries}`), async (into) => {
    console.error(`  Playing ${entries} entries of ${game}…`);
    const writer = await bundle(RELEASED, 'bench/campaigns/write.ts');
    execFileSync(process.execPath, [writer, game, into, String(entries)], { stdio: 'inherit' });
  });
}

/** A data folder whose one campaign this build has played in before, and so has upgraded if it needs to. */
export function libraryOf(build: Build, game: GameId, entries: number): Promise<string> {
  return cached(join(build.cache, 'played', `${game}-${entries}`), async (into) => {
    const app = await launched(build, await written(game, entries), ID);
    await open(app);
    await gestures(app, 'draw', 1);
    await gestures(app, 'undo', 1);
    await leave(app);
    await app.electron.close();
    copyFolder(app.dataDir, into);
    rmSync(app.home, { recursive: true, force: true });
  });
}

/** The real app at its library, which holds a copy of that campaign. */
export async function appWith(build: Build, game: GameId, entries: number): Promise<App> {
  return launched(build, await libraryOf(build, game, entries));
}

async function launched(build: Build, folder: string, as = ''): Promise<App> {
  const app = new App();
  app.args[0] = build.root;
  copyFolder(folder, join(app.dataDir, as));
  await app.launch();
  await tile(app).waitFor(PATIENCE);
  // The library has had to read a campaign that it had never seen, which an ordinary launch does not.
  await app.restart();
  await app.resize(1440, 900);
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await tile(app).waitFor(PATIENCE);
  return app;
}

/** Opens the campaign, and gives how long it was from the click to a painted table, journal and composer. */
export async function open(app: App): Promise<number> {
  // As long as a player takes to find it.
  await app.page.waitForTimeout(2_000);
  return tile(app).evaluate(async (button: HTMLElement) => {
    const began = performance.now();
    button.click();
    const parts = ['[aria-label="Write or ask"]', 'canvas[data-renderer]', 'article'];
    while (!parts.every((part) => document.querySelector(part))) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  });
}

async function leave(app: App): Promise<void> {
  await app.button('Library').click();
  await tile(app).waitFor(PATIENCE);
}

/** Waits until the journal is indexed, and then until a backup is made. */
export async function settle(app: App): Promise<void> {
  await app.page.evaluate(async (campaign) => {
    const found = await window.wheelhouse.invoke('journal:search', { campaign, words: 'tide', limit: 1 });
    const outcome = found.ok ? await window.wheelhouse.invoke('backups:take', { campaign }) : found;
    if (!outcome.ok) throw new Error(outcome.refusal.message);
  }, ID);
}

export async function quit(...apps: App[]): Promise<void> {
  for (const app of apps) {
    await app.electron.close();
    rmSync(app.home, { recursive: true, force: true });
    expect(app.errors).toEqual([]);
  }
}

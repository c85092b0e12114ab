import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { GameId } from '@shared/games';
import { copyFolder } from '../../scripts/copy-folder.mjs';
import { App, expect } from '../../e2e/app';
import { bundleForNode } from '../../scripts/build/node-bundle.mjs';
import { inProject } from '../../scripts/project.mjs';

export const [SMALL, MIDDLING, LARGE] = [100, 10_000, 100_000];

/** `WHEELHOUSE_BENCH_GAME` narrows a run to one. */
export const GAMES = (
  [
    ['fortunes-wheel', 'cards'],
    ['exalted-fate', 'dice'],
  ] as [game: GameId, word: string][]
).filter(([game]) => (process.env.WHEELHOUSE_BENCH_GAME ?? game) === game);

const SOURCES = inProject('bench', 'campaigns');
const version = createHash('sha256')
  .update(
    readdirSync(SOURCES)
      .map((name) => readFileSync(join(SOURCES, name), 'utf8'))
      .join(),
  )
  .digest('hex');
const KEPT = inProject('.cache', 'bench', version.slice(0, 8));

/** Written once, since the largest takes a minute or so. */
export async function campaignOf(game: GameId, entries: number): Promise<string> {
  const folder = join(KEPT, `${game}-${entries}`);
  if (existsSync(folder)) return folder;
  console.error(`  Playing ${entries} entries of ${game}…`);
  const writer = await bundleForNode('bench/campaigns/write.ts', KEPT);
  rmSync(`${folder}.part`, { recursive: true, force: true });
  execFileSync(process.execPath, [writer, game, `${folder}.part`, String(entries)], { stdio: 'inherit' });
  renameSync(`${folder}.part`, folder);
  return folder;
}

export const ID = 'measured';

/** The real app at its library, which holds a copy of that campaign. */
export async function appWith(game: GameId, entries: number): Promise<App> {
  const app = new App();
  copyFolder(await campaignOf(game, entries), join(app.dataDir, ID));
  await app.launch();
  await app.resize(1440, 900);
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await app.button(/^Open .* entries$/).waitFor({ timeout: 120_000 });
  return app;
}

/** Opens the campaign, and gives how long it was from the click to a painted table, journal and composer. */
export async function open(app: App): Promise<number> {
  // As long as a player takes to find it.
  await app.page.waitForTimeout(2_000);
  return app.button(/^Open .* entries$/).evaluate(async (button: HTMLElement) => {
    const began = performance.now();
    button.click();
    const parts = ['[aria-label="Write or ask"]', 'canvas[data-renderer]', 'article'];
    while (!parts.every((part) => document.querySelector(part))) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  });
}

/** Waits until the journal is indexed and the first backup is made. */
export async function settle(app: App): Promise<void> {
  const backups = (): Promise<number> =>
    app.page.evaluate(async (campaign) => {
      await window.wheelhouse.invoke('journal:search', { campaign, words: 'tide', limit: 1 });
      const listed = await window.wheelhouse.invoke('backups:list', { campaign });
      return listed.ok ? listed.value.length : 0;
    }, ID);
  await expect.poll(backups, { timeout: 300_000, intervals: [1_000] }).toBeGreaterThan(0);
  await app.atRest();
}

export async function quit(...apps: App[]): Promise<void> {
  for (const app of apps) {
    await app.electron.close();
    rmSync(app.home, { recursive: true, force: true });
    expect(app.errors).toEqual([]);
  }
}

import { execFileSync, type ChildProcess } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test';
import axe from 'axe-core';
import { GAMES, PLAY_STYLES, type GameId, type PlayStyle } from '../src-shared/games';
import { keepIfFailed, nextSeed, seedTest } from './evidence';

export { expect };

const ROOT = join(import.meta.dirname, '..');
const USUAL_SIZE = { width: 1440, height: 900 };

/**
 * The inspector interrupts a busy main process to evaluate, and a collection can then take the answer before it is
 * sent. So the code waits for a turn of its own. A handle from `browserWindow()` would not, so no test takes one.
 */
function evaluateBetweenTasks(electron: ElectronApplication) {
  const evaluate = electron.evaluate.bind(electron);
  electron.evaluate = (code: unknown, arg?: unknown) =>
    evaluate(
      new Function('...args', `return new Promise(setImmediate).then(() => (${code})(...args))`) as never,
      arg,
    );
}

/** The built app in real Electron, on a data folder and profile of its own. `page` is new after a restart. */
export class App {
  electron!: ElectronApplication;
  page!: Page;
  readonly home = mkdtempSync(join(tmpdir(), 'wheelhouse-'));
  readonly dataDir = join(this.home, 'campaigns');
  readonly args = [ROOT, '--data-dir', this.dataDir, `--user-data-dir=${join(this.home, 'profile')}`];
  /** Anything that the page logged as an error, policy violations included. Any at all fails the test. */
  readonly errors: string[] = [];
  /** What the app has written to standard output and error, over all its launches. */
  output = '';
  /** On a screen too small for the usual window, the page is given its size whatever the window's is. */
  private smallScreen = false;
  private exports = 0;

  async launch(...extra: string[]) {
    const root = process.getuid?.() === 0;
    this.electron = await _electron.launch({
      executablePath: process.env.WHEELHOUSE_ELECTRON,
      chromiumSandbox: !root,
      args: [...this.args, ...extra],
      env: { ...process.env, ...nextSeed(), WHEELHOUSE_LOOPBACK: '1' },
    });
    evaluateBetweenTasks(this.electron);
    this.listenTo(this.electron.process());
    this.watch(await this.electron.firstWindow());
    await expect(this.page.getByRole('heading', { level: 1 })).toBeVisible({ timeout: 30_000 });
    const room = await this.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workAreaSize);
    this.smallScreen = room.width < USUAL_SIZE.width || room.height < USUAL_SIZE.height;
    if (this.smallScreen) await this.page.setViewportSize(USUAL_SIZE);
  }

  protected listenTo({ stdout, stderr }: ChildProcess) {
    for (const stream of [stdout, stderr]) stream?.on('data', (text) => (this.output += text));
  }

  protected watch(page: Page) {
    this.page = page;
    this.page.on('pageerror', (error) => this.errors.push(String(error.stack ?? error)));
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  async restart() {
    await this.electron.close();
    await this.launch();
  }

  async resize(width: number, height: number) {
    if (this.smallScreen) await this.page.setViewportSize({ width, height });
    else
      await this.electron.evaluate(
        ({ BrowserWindow }, size) =>
          BrowserWindow.getAllWindows()[0]!.setContentSize(size.width, size.height),
        { width, height },
      );
    await expect.poll(() => this.page.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
  }

  get table() {
    return this.page.getByRole('region', { name: 'Table', exact: true });
  }

  get journal() {
    return this.page.getByRole('complementary', { name: 'Journal' });
  }

  get cast() {
    return this.page.getByRole('complementary', { name: 'Cast' });
  }

  /** The journal's results, oldest first. */
  get results() {
    return this.journal.getByRole('article');
  }

  get refusal() {
    return this.page.getByRole('region', { name: 'Messages' }).getByRole('alert');
  }

  get composer() {
    return this.page.getByRole('textbox', { name: 'Write or ask' });
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Goes to a part of the Oracles page. */
  async oracles(part: string) {
    await this.button('Oracles').click();
    await this.page.getByRole('navigation', { name: 'Oracles' }).getByRole('button', { name: part }).click();
  }

  /** Opens a subject's page in the World. */
  async lookUp(name: string) {
    await this.button('World').click();
    await this.page.getByRole('searchbox', { name: 'Find anyone or anything' }).fill(name);
    await this.page.keyboard.press('Enter');
  }

  /** The folder of the only campaign. */
  get campaignDir() {
    const ids = readdirSync(this.dataDir).filter((name) => !name.startsWith('.'));
    expect(ids).toHaveLength(1);
    return join(this.dataDir, ids[0]!);
  }

  get log() {
    return readFileSync(join(this.campaignDir, 'campaign.jsonl'), 'utf8');
  }

  async newCampaign(name: string, game: GameId, style: PlayStyle = 'solo') {
    await this.button('New campaign').click();
    await this.page.getByRole('textbox', { name: 'Name' }).fill(name);
    await this.page.getByRole('radio', { name: GAMES[game].name }).check();
    await this.page.getByRole('radio', { name: PLAY_STYLES[style].name }).check();
    await this.button('Begin').click();
    await expect(this.page.getByRole('heading', { level: 1, name })).toBeVisible();
    await expect(this.page.getByRole('dialog')).toBeHidden();
  }

  async write(text: string) {
    await this.composer.fill(text);
    await this.composer.press('Enter');
    await expect(this.journal.getByText(text, { exact: true })).toBeVisible();
    await this.composer.blur();
  }

  async atRest() {
    await expect(this.table).not.toHaveAttribute('aria-busy', 'true', { timeout: 30_000 });
  }

  /** Answers the system's save dialog, which Playwright cannot drive. */
  async saveTo(path: string) {
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, path);
  }

  /** Exports from the window, and gives the file's text. */
  async exportMarkdown() {
    const path = join(this.home, `journal-${++this.exports}.md`);
    await this.saveTo(path);
    await this.button('Export').click();
    await this.page.getByRole('radio', { name: 'Markdown' }).check();
    await this.page.getByRole('combobox', { name: 'What to put in' }).selectOption('Everything');
    await this.button('Save as Markdown…').click();
    await expect(this.page.getByText(`exported to ${path}`)).toBeVisible({ timeout: 60_000 });
    return readFileSync(path, 'utf8');
  }

  cli(...args: string[]) {
    return execFileSync(process.execPath, [join(ROOT, 'out/main/cli.js'), ...args], {
      encoding: 'utf8',
      env: { ...process.env, ...nextSeed() },
    });
  }

  /** Runs axe on what is on screen, in both themes. */
  async expectAccessible(page = this.page, themes = ['dark', 'light']) {
    await page.evaluate(`if (!window.axe) { ${axe.source} }`);
    const violations = await page.evaluate(async (themes) => {
      const { dataset } = document.documentElement;
      const was = { ...dataset };
      const found: string[] = [];
      for (const theme of themes) {
        Object.assign(dataset, { theme, motion: 'reduced' });
        const results = await (window as unknown as { axe: typeof axe }).axe.run({
          preload: false,
          resultTypes: ['violations'],
        });
        for (const { id, nodes } of results.violations) {
          found.push(
            ...nodes.map((node) => `${theme} ${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
          );
        }
      }
      Object.assign(dataset, was);
      return found;
    }, themes);
    expect.soft(violations).toEqual([]);
  }
}

export const test = base.extend<{ app: App }>({
  app: async ({}, use, info) => {
    seedTest(info);
    const app = new App();
    await app.launch().catch(async (error) => {
      app.errors.push(String(error));
      await keepIfFailed(app, info);
      throw error;
    });
    await use(app);
    // First, because an app that hangs would use up the time for it.
    await keepIfFailed(app, info);
    await app.electron.close();
    rmSync(app.home, { recursive: true, force: true, maxRetries: 5 });
    expect(app.errors).toEqual([]);
  },
});

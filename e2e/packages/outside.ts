import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, test } from '@playwright/test';
import { runnerImport } from 'vite';
import { App, expect } from '../app';
import { keepIfFailed, nextSeed, seedTest } from '../evidence';
import { Player } from '../fortunes-wheel';
import { needs } from '../needs';

export const ROOT = join(import.meta.dirname, '..', '..');
export const VERSION = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version;

/** What a player's terminal would have: nothing that npm or our scripts added. */
export const PLAIN_ENV: NodeJS.ProcessEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD$|WHEELHOUSE_)/.test(name)),
);

/**
 * Wheelhouse away from the checkout, started by its own command. A package refuses Node's inspector, which
 * Playwright's launcher needs, so the window is reached through a DevTools port and `electron` is never set.
 */
export class OutsideApp extends App {
  process?: ChildProcess;
  env = PLAIN_ENV;

  /** `command` is the program, and any words that must always follow it. */
  constructor(private readonly command: string[]) {
    super();
    seedTest(test.info());
  }

  override async launch(...extra: string[]) {
    const [program, ...args] = [
      ...this.command,
      ...this.args.slice(1),
      '--remote-debugging-port=0',
      ...extra,
    ];
    const child = (this.process = spawn(program!, args, {
      cwd: this.home,
      env: { ...this.env, ...nextSeed(), WHEELHOUSE_LOOPBACK: '1' },
    }));
    this.listenTo(child);
    const address = await new Promise<string>((resolve, reject) => {
      let said = '';
      child.stderr.on('data', (text) => {
        const found = /DevTools listening on (\S+)\s/.exec((said += text));
        if (found) resolve(found[1]!);
      });
      child.on('error', reject).on('exit', () => reject(new Error(`The app did not open.\n${said}`)));
    });
    const context = (await chromium.connectOverCDP(address)).contexts()[0]!;
    this.watch(context.pages()[0] ?? (await context.waitForEvent('page')));
    await expect(this.page.getByRole('heading', { level: 1 })).toBeVisible({ timeout: 30_000 });
  }

  async quit() {
    const ended = once(this.process!, 'exit');
    await this.page.evaluate(() => void setTimeout(() => window.close()));
    expect(await ended).toEqual([0, null]);
  }

  override async restart() {
    await this.quit();
    await this.launch();
  }

  run(args: string[], env = this.env) {
    const [program, ...words] = [...this.command, ...args];
    const ran = spawnSync(program!, words, { cwd: this.home, env, encoding: 'utf8' });
    // On Windows, Electron itself begins with an empty line.
    return process.platform === 'win32' ? { ...ran, stdout: ran.stdout.replace(/^\r?\n/, '') } : ran;
  }

  override cli(...args: string[]) {
    const { status, stdout, stderr } = this.run(args);
    expect(status, stderr).toBe(0);
    return stdout;
  }

  async tidy() {
    await keepIfFailed(this, test.info());
    const child = this.process;
    if (child?.exitCode === null && child.kill()) {
      // A system dialog left open by a failed test keeps the app from quitting.
      const insist = setTimeout(() => child.kill('SIGKILL'), 10_000);
      await once(child, 'exit');
      clearTimeout(insist);
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
    expect(this.errors).toEqual([]);
  }
}

export const PROSE = 'The tide is out, and the bell is ringing.';

export async function playAScene(app: OutsideApp) {
  const player = new Player(app);
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.write(PROSE);
  await app.page.keyboard.press('a');
  await app.page.keyboard.type('Is the door unlocked?\n');
  await expect(app.results.last()).toContainText(/Is the door unlocked\?.*(Yes|No)\./s);
  await player.typeIn('Odile', { Fortune: 3 });
  await app.page.keyboard.press('t');
  await app.page.getByRole('textbox', { name: 'Tries to' }).fill('hold back the sea');
  await player.form.getByRole('spinbutton', { name: 'Difficulty' }).fill('40');
  await app.page.keyboard.press('Enter');
  await expect(app.results.last()).toContainText(/hold back the sea.*Lost by \d+/s);
}

/** The book of `playAScene`, with its card pictures and its own type. */
export function expectTheBook(pdf: string) {
  needs('pdftotext');
  const ask = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: 'utf8' });
  const text = ask('pdftotext', '-enc', 'UTF-8', pdf, '-')
    .normalize('NFKC')
    .replace(/\u00ad\s*/g, '')
    .replace(/\s+/g, ' ');
  expect(text).toContain(PROSE);
  expect(text).toContain('hold back the sea');
  expect(ask('pdffonts', pdf)).toContain('EBGaramond');
  expect(ask('pdfimages', '-list', pdf)).toMatch(/ 300 +527 /);
}

/** It takes both native addons, and no display: sharp converts the picture, and Typst sets it. */
async function expectAPicture(app: OutsideApp, env: NodeJS.ProcessEnv) {
  const alias = { '@shared': join(ROOT, 'src-shared'), '@resources': join(ROOT, 'resources') };
  const { module: kit } = await runnerImport<typeof import('../../src-main/exports/campaigns.testkit')>(
    join(ROOT, 'src-main/exports/campaigns.testkit.ts'),
    { resolve: { alias } },
  );
  const campaign = await kit.writeAwkwardCampaign(join(app.home, 'pictured'));
  const made = app.run(['export', campaign, '--detail', 'book', '--out', 'pictured.pdf'], env);
  expect(made.status, made.stderr).toBe(0);
  needs('pdftotext');
  const pictures = execFileSync('pdfimages', ['-list', join(app.home, 'pictured.pdf')], { encoding: 'utf8' });
  expect(pictures).toMatch(/ 900 +400 /);
}

export async function expectEveryCommand(app: OutsideApp) {
  const noDisplay = { ...PLAIN_ENV, DISPLAY: undefined, WAYLAND_DISPLAY: undefined };
  expect(app.run(['--version'], noDisplay)).toMatchObject({ status: 0, stdout: `${VERSION}\n` });
  expect(app.cli('--help')).toMatch(/^Usage: wheelhouse [^]*\n {2}export /);
  expect(JSON.parse(app.cli('card', 'M16r', '--json'))).toMatchObject({ card: 'major-16' });
  expect(app.cli('odds', '--scarlet', '3', '--target', '10')).toMatch(/^Success +62\.50%/);
  app.cli('sample', 'exalted-fate', 'my sample');
  expect(JSON.parse(app.cli('check', 'my sample', '--json'))).toMatchObject({ ok: true });
  for (const format of ['md', 'docx', 'epub']) app.cli('export', 'my sample', '--out', `book.${format}`);
  expect(readFileSync(join(app.home, 'book.md'), 'utf8')).toContain('A Season of Knives');
  await expectAPicture(app, noDisplay);
  expect(app.cli('inspect', join(ROOT, 'e2e/packages/weather.csv'))).toContain('2 rows');
  expect(app.run(['card', 'nonsense'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('nonsense'),
  });
}

// A tap on one phone until the last of six has it, against the same move on a laptop that has no phones.
import type { Page } from '@playwright/test';
import type { GameId } from '@shared/games';
import { App, expect } from '../e2e/app';
import { ExaltedTable } from '../e2e/exalted-table';
import { Player } from '../e2e/fortunes-wheel';
import { button, Phones } from '../e2e/phones';
import { GAMES, quit } from './speed/campaigns';
import { gestures } from './speed/gestures';
import { againstBaseline, inTurns } from './speed/results';

const NAMES = ['Odile', 'Brann', 'Wren', 'Sumi', 'Rhen', 'Ash'];
const RUN = 8;
/** Within the rate at which a phone may make changes. */
const PAUSE_MS = 250;

async function tableOf(game: GameId): Promise<App> {
  const app = new App();
  await app.launch();
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await app.newCampaign('Six', game, 'gm');
  for (const name of NAMES) {
    if (game === 'fortunes-wheel') await new Player(app).typeIn(name, { Fortune: 20 });
    else {
      const table = new ExaltedTable(app);
      await table.write({ name, element: 'Fire', dice: { Body: 3 } });
      await table.save();
    }
  }
  return app;
}

interface Timed {
  arrived: number;
  reached: Promise<{ arrived: number; shown: number }>;
}

/** Notes when each move comes in, before the page acts on it. */
function timeArrivals(): void {
  window.WebSocket = class extends WebSocket {
    constructor(address: string | URL) {
      super(address);
      this.addEventListener('message', ({ data }: MessageEvent<string>) => {
        if (data.includes('"revision"')) Object.assign(window, { arrived: Date.now() });
      });
    }
  };
}

/** Notes when the page next holds another card, by a clock that all the pages share. */
function watch(phone: Page): Promise<void> {
  return phone.evaluate(() => {
    const shown = (): unknown => document.querySelector('[aria-label="Table"] button.card')?.ariaLabel;
    const before = shown();
    const reached = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (shown() === before) return;
        observer.disconnect();
        resolve({ arrived: (window as unknown as Timed).arrived, shown: Date.now() });
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    Object.assign(window, { reached });
  });
}

async function taps(party: Page[], tapper: Page): Promise<Record<'took' | 'shown', number[]>> {
  const took: number[] = [];
  const shown: number[] = [];
  for (let done = 0; done < RUN; done++) {
    await button(tapper, 'More').tap();
    await Promise.all(party.map(watch));
    await tapper.waitForTimeout(PAUSE_MS);
    const began = await tapper
      .getByRole('menuitem', { name: 'Draw a card' })
      .evaluate(async (item: HTMLElement, pause) => {
        const now = Date.now();
        item.click();
        // Playwright stays idle meanwhile.
        await new Promise((resolve) => setTimeout(resolve, pause));
        return now;
      }, PAUSE_MS);
    const reached = party.map((phone) => phone.evaluate(() => (window as unknown as Timed).reached));
    const times = await Promise.all(reached);
    took.push(Math.max(...times.map((each) => each.arrived)) - began);
    shown.push(Math.max(...times.map((each) => each.shown)) - began);
  }
  for (let done = 0; done < RUN; done++) {
    await button(tapper, /^Undo: /).tap();
    await tapper.waitForTimeout(PAUSE_MS);
  }
  await expect(button(tapper, 'Put away')).toBeHidden();
  return { took, shown };
}

async function clicks(app: App): Promise<Record<'took' | 'shown', number[]>> {
  const took = await gestures(app, 'draw', RUN);
  await gestures(app, 'undo', RUN);
  return { took, shown: took };
}

if (!process.env.WHEELHOUSE_CHROMIUM)
  throw new Error('The phones are pages of Chromium or Chrome. Install either.');

for (const [game, word] of GAMES) {
  const [alone, hosting] = [await tableOf(game), await tableOf(game)];
  const phones = new Phones(hosting);
  const party = await phones.join(...NAMES);
  for (const phone of party) {
    await phone.emulateMedia({ reducedMotion: 'reduce' });
    await phone.addInitScript(timeArrivals);
    await phone.reload();
    await expect(button(phone, 'More')).toBeVisible();
  }
  const { tap, click } = await inTurns(5, {
    tap: () => taps(party, party[0] as Page),
    click: () => clicks(alone),
  });
  await phones.close();
  await quit(alone, hosting);
  // Real phones share no processor, so this has no budget.
  console.error(`  All six pages had taken it in after ${tap.shown} ms (${word}).`);
  againstBaseline(
    `A tap reaching all of six phones (${word})`,
    tap.took,
    ['the laptop’s click to paint', click.took],
    1.5,
  );
}

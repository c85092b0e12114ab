import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { App, expect } from '../e2e/app';
import { openElectron } from '../e2e/table/hosts';
import { serve } from '../e2e/table/site';
import { megabytes } from './speed/gestures';
import { againstBaseline, inTurns, row } from './speed/results';
import { activityOver, frameRate } from './table/frames';

const ROUNDS = 5;
const WARM_UP = 200;
const DRAWS = 1000;

/** Clicks the deck, each time once the last draw has been painted, as very quick play would. */
async function draw({ table }: App, count: number): Promise<void> {
  await table.getByRole('button', { name: /^Deck, / }).evaluate(async (deck: HTMLElement, times) => {
    for (let drawn = 0; drawn < times; drawn++) {
      const [before, deadline] = [deck.ariaLabel, performance.now() + 30_000];
      deck.click();
      while (deck.ariaLabel === before) {
        if (performance.now() > deadline) throw new Error('A click on the deck drew no card.');
        await new Promise(requestAnimationFrame);
      }
      await new Promise(requestAnimationFrame);
    }
  }, count);
}

async function atRest(app: App): Promise<void> {
  const watching = activityOver(app.page, 2000);
  await draw(app, 1);
  const moving = await watching;
  await app.atRest();
  await app.page.waitForTimeout(500);
  const still = await activityOver(app.page, 3000);
  const counted = (activity: typeof moving): string => `${activity.frames} frames, ${activity.draws} draws`;
  row(
    ['The table at rest for 3 s', counted(still), `dealing a card: ${counted(moving)}`, '', 'none'],
    still.frames === 0 && still.draws === 0 && moving.frames > 0 && moving.draws > 0,
  );
}

async function shuffling(app: App): Promise<void> {
  const site = await serve('bench/table/bare');
  const host = await openElectron();
  try {
    const { width, height } = (await app.table.boundingBox()) ?? { width: 0, height: 0 };
    await host.resize(Math.round(width), Math.round(height));
    const { bare, ours } = await inTurns(ROUNDS, {
      async bare() {
        await host.page.goto(site.address);
        await host.page.locator('canvas').waitFor();
        await host.page.waitForTimeout(500);
        const rate = await frameRate(host.page, 2000);
        await host.page.goto('about:blank');
        return { rate };
      },
      async ours() {
        await draw(app, 6);
        await app.atRest();
        const [rate] = await Promise.all([frameRate(app.page), app.button(/^End scene/).click()]);
        await expect(app.button('Deck, 78 cards. Draw one')).toBeVisible();
        return { rate };
      },
    });
    againstBaseline('A full shuffle', ours.rate, ['a bare PixiJS scene', bare.rate], 0.9, 'frames/s');
  } finally {
    await host.close();
    await site.close();
  }
}

/** After collecting garbage. The process's figure includes pictures and canvases, which the heap's does not. */
async function memoryOf(app: App): Promise<{ heap: number; process: number }> {
  await app.atRest();
  const session = await app.page.context().newCDPSession(app.page);
  for (let pass = 0; pass < 3; pass++) {
    await session.send('HeapProfiler.collectGarbage');
    await app.page.waitForTimeout(500);
  }
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return { heap: usedSize / 1e6, process: await megabytes(app, 'Tab') };
}

async function drawing(app: App): Promise<void> {
  await draw(app, WARM_UP);
  const before = await memoryOf(app);
  await draw(app, DRAWS);
  const after = await memoryOf(app);
  againstBaseline('The renderer’s heap after 1,000 draws', after.heap, ['before', before.heap], 1.15, 'MB');
  againstBaseline(
    'The renderer’s memory after 1,000 draws',
    after.process,
    ['before', before.process],
    1.1,
    'MB',
  );
}

const app = new App();
await app.launch();
try {
  await app.resize(1440, 900);
  await app.newCampaign('Benchmark', 'fortunes-wheel');
  const renderer = await app.table.locator('canvas[data-renderer]').getAttribute('data-renderer');
  console.log(`The table on PixiJS's ${renderer} renderer, ${cpus().length} × ${cpus()[0]?.model}`);
  await atRest(app);
  await shuffling(app);
  await drawing(app);
  expect(app.errors).toEqual([]);
} finally {
  await app.electron.close();
  rmSync(app.home, { recursive: true, force: true });
}

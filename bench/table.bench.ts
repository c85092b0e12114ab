import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { App, expect } from '../e2e/app';
import { openElectron } from '../e2e/table/hosts';
import { serve } from '../e2e/table/site';
import { activityOver, frameRate } from './table/frames';

const ROUNDS = 5;
const WARM_UP = 200;
const DRAWS = 1000;
const MB = 2 ** 20;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

function report(met: boolean, figure: string): void {
  console.log(`${met ? 'ok  ' : 'MISS'} ${figure}`);
  if (!met) process.exitCode = 1;
}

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
  const { frames, draws } = await activityOver(app.page, 3000);
  report(
    frames === 0 && draws === 0 && moving.frames > 0 && moving.draws > 0,
    `At rest for 3 s: ${frames} frames and ${draws} canvas draws (one card dealt: ${moving.frames} and ${moving.draws})`,
  );
}

/** The two take turns, so that whatever else the machine is doing falls on both. */
async function shuffling(app: App): Promise<void> {
  const site = await serve('bench/table/bare');
  const host = await openElectron();
  try {
    const { width, height } = (await app.table.boundingBox()) ?? { width: 0, height: 0 };
    await host.resize(Math.round(width), Math.round(height));
    const [bare, shuffles]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      await host.page.goto(site.address);
      await host.page.locator('canvas').waitFor();
      await host.page.waitForTimeout(500);
      bare.push(await frameRate(host.page, 2000));
      await host.page.goto('about:blank');

      await draw(app, 6);
      await app.atRest();
      const rate = frameRate(app.page);
      await app.button(/^End scene/).click();
      shuffles.push(await rate);
      await expect(app.button('Deck, 78 cards. Draw one')).toBeVisible();
    }
    const [ours, theirs] = [median(shuffles), median(bare)];
    report(
      ours >= 0.9 * theirs,
      `Shuffle: ${ours.toFixed(1)} frames/s against ${theirs.toFixed(1)} for a bare scene, ${(ours / theirs).toFixed(2)}× (at least 0.9×)`,
    );
  } finally {
    await host.close();
    await site.close();
  }
}

/** After collecting garbage. The process's figure includes pictures and canvases, which the heap's does not. */
async function memoryOf(app: App): Promise<{ heap: number; process: number; nodes: number }> {
  await app.atRest();
  const session = await app.page.context().newCDPSession(app.page);
  for (let pass = 0; pass < 3; pass++) {
    await session.send('HeapProfiler.collectGarbage');
    await app.page.waitForTimeout(500);
  }
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes } = await session.send('Memory.getDOMCounters');
  await session.detach();
  const kilobytes = await app.electron.evaluate(
    (electron) =>
      electron.app.getAppMetrics().find(({ type }) => type === 'Tab')?.memory.workingSetSize ?? NaN,
  );
  return { heap: usedSize / MB, process: (kilobytes * 1024) / MB, nodes };
}

async function drawing(app: App): Promise<void> {
  await draw(app, WARM_UP);
  const before = await memoryOf(app);
  await draw(app, DRAWS);
  const after = await memoryOf(app);
  const change = (key: keyof typeof before): string =>
    `${before[key].toFixed(1)} → ${after[key].toFixed(1)} MB`;
  report(after.heap - before.heap < 2, `Heap over ${DRAWS} draws: ${change('heap')} (less than 2 MB more)`);
  report(after.process < before.process * 1.1, `Renderer process: ${change('process')} (less than 10% more)`);
  console.log(`     DOM nodes: ${before.nodes} → ${after.nodes}`);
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

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { bundleForNode } from '../scripts/build/node-bundle.mjs';
import { expect, test } from './app';

const ROLLS = 10_000;

test('after 10,000 rolls no keystroke is lost, and scrolling back meets every entry once', async ({
  app,
}) => {
  // It plays the rolls, and then draws all of them a page at a time.
  test.setTimeout(600_000);
  const writer = await bundleForNode('e2e/many-rolls.ts', app.home);
  execFileSync(process.execPath, [writer, join(app.dataDir, 'long'), String(ROLLS)]);
  await app.restart();
  await app.button('Open 10,000 entries').click();

  // At once, while the journal is still being indexed.
  const lines = [1, 2, 3].map(
    (count) => `Line ${count}, typed as fast as the keys will go, with nothing lost`,
  );
  await app.composer.click();
  await app.page.keyboard.type(`${lines.join('\n')}\n`);
  for (const line of lines) await expect(app.journal.getByText(line, { exact: true })).toHaveCount(1);
  expect(app.log.match(/Line \d[^"]*/g)).toEqual(lines);

  const pages = await app.journal.evaluate(async (pane) => {
    const scroller = pane.querySelector('.scroller')!;
    const numbers = () => [...pane.textContent.matchAll(/throw #(\d+)#/g)].map((match) => Number(match[1]));
    const seen = [numbers()];
    while (pane.textContent.includes('Earlier entries')) {
      const first = pane.querySelector('article');
      while (
        pane.querySelector('article') === first &&
        pane.querySelector('.edge')?.textContent.includes('Earlier')
      ) {
        scroller.scrollTop = 0;
        await new Promise(requestAnimationFrame);
      }
      seen.push(numbers());
    }
    return seen;
  });
  for (const page of pages) expect(page).toEqual(page.map((_, index) => page[0]! + index));
  const met = new Set(pages.flat());
  expect([met.size, met.has(1), met.has(ROLLS)]).toEqual([ROLLS, true, true]);
  await expect(app.journal.getByRole('heading', { name: 'Session 1 · Scene 1' })).toBeAttached();

  // By now the log is held compressed, and a backup is made from that.
  const log = Buffer.from(app.log);
  const held = () => app.electron.evaluate(() => process.memoryUsage().external);
  expect(log.length).toBeGreaterThan(10_000_000);
  await expect.poll(held).toBeLessThan(log.length);
  await app.page.evaluate(() => window.wheelhouse.invoke('backups:take', { campaign: 'long' }));
  const backups = join(app.dataDir, '.backups', 'long');
  const asked = readdirSync(backups).find((name) => name.endsWith('-asked.jsonl.gz'))!;
  expect(gunzipSync(readFileSync(join(backups, asked))).equals(log)).toBe(true);
});

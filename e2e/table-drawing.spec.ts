import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import {
  answer,
  card,
  cast,
  compass,
  drawn,
  EMPTY,
  faceOff,
  rolled,
  viewOf,
  WHEEL,
} from '../src-renderer/table/tables.testkit';
import type { Cue } from '../src-shared/table';
import { boxOf, tableIn, test } from './table/alone';
import { artFile, difference, look, pixelsOf } from './table/eyes';
import { openCanvas, openWebGl } from './table/hosts';

const SPREAD = viewOf(compass(), '');
const SPREAD_TITLES = ['The Moon, Day', '5 of Coins, Night', 'Knight of Cups, Day', 'The Tower, Night'];
const DEAL: Cue[] = [{ type: 'shuffled' }, ...drawn(WHEEL.join(' '))];
const ROLL = viewOf(rolled(cast('a', 's1 s2 s3 s4 s5 s63 e2 e4 e6 o61 o5 d1 d2 d3 d4 s2x e3x')), '');
const THROW: Cue[] = [{ type: 'rolled' }];
/** So slow that an animation can end only by being skipped. */
const CRAWL = 0.001;

for (const [renderer, open] of Object.entries({ canvas: openCanvas, webgl: openWebGl })) {
  test.describe(`on the ${renderer} renderer`, () => {
    const current = tableIn(open);

    for (const [name, view, cues, titles] of [
      ['deal', SPREAD, DEAL, SPREAD_TITLES],
      ['roll', ROLL, THROW, []],
    ] as const) {
      test(`a ${name} ends on the recorded faces, and in the same picture when skipped`, async () => {
        const table = current();
        const { page } = table;
        await expect(page.locator('canvas')).toHaveAttribute('data-renderer', renderer);
        const whole = { x: 0, y: 0, w: 800, h: 850 };
        const start = { view: viewOf(EMPTY), cues: [], speed: 0 };

        await table.show(start);
        expect(await table.show({ view, cues, speed: 3 })).toBe(true);
        await table.atRest();
        await table.expectDrawn(view, [...titles]);
        const played = await pixelsOf(await look(page), whole);
        const twin = await table.region.ariaSnapshot();
        const offBy = async () => difference(played, await pixelsOf(await look(page), whole));

        await table.show(start);
        await table.show({ view, cues, speed: CRAWL });
        expect(await offBy()).toBeGreaterThan(1);
        await (name === 'deal' ? page.keyboard.press('Shift') : page.mouse.click(5, 840));
        await table.atRest();
        await expect.poll(offBy).toBeLessThan(0.02);
        expect(await table.region.ariaSnapshot()).toBe(twin);
      });
    }

    test('a resize in the middle of a deal leaves the cards where they belong', async () => {
      const table = current();
      await table.show({ view: SPREAD, cues: DEAL, speed: CRAWL });
      await table.page.setViewportSize({ width: 680, height: 670 });
      await table.nextFrame();
      expect(await table.show({ speed: 4 })).toBe(true);
      await table.atRest();
      await table.expectDrawn(SPREAD, SPREAD_TITLES);
    });

    test('a card is as sharp as its art allows when the window moves to a high-DPI screen', async () => {
      const table = current();
      const { page } = table;
      await table.show({ view: SPREAD, speed: 0 });
      await table.expectDrawn(SPREAD, SPREAD_TITLES);
      const screen = await page.context().newCDPSession(page);
      // Chromium tells the page of an emulated screen only if its size changes too.
      const metrics = { width: 800, height: 840, deviceScaleFactor: 2, mobile: false };
      await screen.send('Emulation.setDeviceMetricsOverride', metrics);
      await expect(page.locator('canvas')).toHaveAttribute('width', '1600');

      const { x, y, w, h } = await boxOf(page.getByRole('button', { name: 'The Moon, Day' }));
      const detail = (pixels: Buffer) => difference(pixels.subarray(3), pixels);
      const art = sharp(artFile('major-18')).resize(Math.round(w * 2), Math.round(h * 2), { fit: 'fill' });
      const ideal = detail(await art.removeAlpha().raw().toBuffer());
      await expect(async () => {
        const { data } = await screen.send('Page.captureScreenshot');
        const seen = await pixelsOf({ png: Buffer.from(data, 'base64'), density: 2 }, { x, y, w, h });
        expect(detail(seen) / ideal).toBeGreaterThan(0.8);
      }).toPass({ timeout: 10_000 });
      await screen.send('Emulation.clearDeviceMetricsOverride');
      await screen.detach();
      await page.setViewportSize({ width: 700, height: 700 });
    });

    if (renderer === 'webgl') {
      test('the picture comes back after the context is lost, with what happened meanwhile', async () => {
        const table = current();
        await table.show({ view: ROLL, speed: 0 });
        const context = await table.page.evaluateHandle(async () => {
          const canvas = document.querySelector('canvas')!;
          const extension = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
          await new Promise((lost) => {
            canvas.addEventListener('webglcontextlost', lost);
            extension.loseContext();
          });
          return extension;
        });
        await table.show({ view: SPREAD, cues: drawn(WHEEL.join(' ')), speed: 4 });
        await table.atRest();
        await context.evaluate((extension) => extension.restoreContext());
        await table.expectDrawn(SPREAD, SPREAD_TITLES);
      });
      return;
    }

    test('forty dice, and two throws, can be read', async () => {
      const table = current();
      const codes = Array.from({ length: 40 }, (_, die) => `${die % 3 ? 's' : 'e'}${((die * 5) % 6) + 1}`);
      const forty = viewOf(rolled(cast('a', codes.join(' '))));
      const opposed = viewOf(rolled(cast('b', 's6 s1 e4'), cast('c', 's3 s5 o2', 'Magistrate Oru')));
      for (const view of [forty, opposed]) {
        await table.show({ view, speed: 0 });
        await table.expectDrawn(view);
      }
    });

    test('an enchanted card shows the face that it is read as', async () => {
      const table = current();
      await table.show({ view: viewOf(faceOff([card('cups-2')], [card('coins-4')]), ''), speed: 0 });
      const view = viewOf(faceOff([{ ...card('cups-2'), readAs: card('cups-9n') }], [card('coins-4')]), '');
      await table.show({ view, cues: [], speed: 3 });
      await table.expectDrawn(view, ['9 of Cups, Night', '4 of Coins, Day']);
      const name = '2 of Cups, Day, read as 9 of Cups, Night';
      await expect(table.page.getByRole('button', { name })).toHaveText(/Enchanted/);
    });

    test('another deck’s pictures are shown whole, and a broken one leaves a plain card', async () => {
      const table = current();
      const { page } = table;
      const view = viewOf(answer(card('cups-1')), '');
      await table.show({ view, speed: 0 });
      await table.expectDrawn(view, ['Ace of Cups, Day']);
      const { x, y, w, h } = await boxOf(page.getByRole('button', { name: 'Ace of Cups, Day' }));
      const colourAt = async (down: number) => [
        ...(await pixelsOf(await look(page), { x: x + w / 2, y: y + h * down, w: 1, h: 1 })),
      ];
      const square = sharp({ create: { width: 900, height: 900, channels: 3, background: '#f00' } });
      const body = await square.png().toBuffer();
      // Another origin, as a campaign's pictures have. Playwright's routes would fail whatever else is loading.
      const pictures = createServer((_request, response) =>
        response
          .writeHead(200, { 'Content-Type': 'image/png', 'Access-Control-Allow-Origin': '*' })
          .end(body),
      ).unref();
      await once(pictures.listen(0, '127.0.0.1'), 'listening');

      await table.show({ art: `http://127.0.0.1:${(pictures.address() as AddressInfo).port}/square.png` });
      await expect.poll(() => colourAt(0.5)).toEqual([255, 0, 0]);
      expect(await colourAt(0.1)).toEqual([0x15, 0x17, 0x2b]);
      pictures.close();
      await table.show({ art: '/index.html' });
      await expect.poll(() => colourAt(0.1)).toEqual([0xf3, 0xea, 0xd6]);
    });
  });
}

import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { boxAround, type Box } from '../../src-renderer/table/layout/geometry';
import { layOut } from '../../src-renderer/table/layout/layout';
import { DIE_NAMES } from '../../src-shared/dice';
import type { TableView } from '../../src-shared/table';
import { look, readCard, readDie } from './eyes';
import type { Showing } from './showing';
import { serve, type Site } from './site';

export async function boxOf(locator: Locator): Promise<Box> {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x, y, w: width, h: height };
}

/** The page that mounts the table and nothing else. */
class TableAlone {
  readonly errors: string[] = [];

  constructor(readonly page: Page) {
    page.on('pageerror', (error) => this.errors.push(String(error.stack)));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  get region() {
    return this.page.getByRole('region', { name: 'Table' });
  }

  async open(site: Site) {
    await this.page.setViewportSize({ width: 800, height: 850 });
    await this.page.goto(site.address);
    await this.page.locator('canvas[data-renderer]').waitFor();
    await this.nextFrame();
  }

  nextFrame() {
    return this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Says whether that set anything moving. */
  show(change: Showing) {
    return this.page.evaluate((showing) => {
      window.table.show(showing);
      return document.querySelector('section')!.ariaBusy === 'true';
    }, change);
  }

  calls() {
    return this.page.evaluate(() => window.table.calls.splice(0));
  }

  async atRest() {
    await expect(this.region).toHaveAttribute('aria-busy', 'false', { timeout: 30_000 });
  }

  /** The screen shows the view's cards and dice, where a layout for this window would have them. */
  async expectDrawn(view: TableView, titles: string[] = []) {
    const size = await this.page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
    const { centre } = layOut(view, null, { ...size, inset: 72, rem: 16 });
    const dice = centre.throws.flatMap((spot) => spot.dice);
    const faces = dice.flatMap(({ die }) => die.faces.map((face) => `${DIE_NAMES[die.colour]} ${face}`));
    await expect(async () => {
      const sight = await look(this.page);
      const seen = await Promise.all([
        ...centre.slots.map(({ box }) => readCard(sight, box)),
        ...dice.flatMap((die) =>
          die.faces.map((pose) => readDie(sight, boxAround(pose, pose.size, pose.size))),
        ),
      ]);
      expect(seen).toEqual([...titles, ...faces]);
    }).toPass({ timeout: 20_000 });
  }
}

export const test = base.extend<object, { site: Site }>({
  site: [
    async ({}, use) => {
      const site = await serve('e2e/table/page');
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],
});

/** Gives each test of a group a fresh table in one host, and fails any during which the page logs an error. */
export function tableIn(open: () => Promise<{ page: Page; close: () => Promise<void> }>) {
  let host: Awaited<ReturnType<typeof open>>;
  let table: TableAlone;
  test.beforeAll(async () => {
    host = await open();
    table = new TableAlone(host.page);
  });
  test.beforeEach(({ site }) => table.open(site));
  test.afterEach(() => expect(table.errors.splice(0)).toEqual([]));
  test.afterAll(() => host?.close());
  return () => table;
}

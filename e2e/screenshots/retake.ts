import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test, type App } from '../app';
import { Group } from '../group';

/** The manual's pictures, from the real app and its sample campaigns. */
async function take(page: Page, name: string) {
  await expect(page.getByRole('region', { name: 'Table', exact: true })).not.toHaveAttribute(
    'aria-busy',
    'true',
  );
  await page.waitForFunction(() =>
    [...document.images].every(
      (image) => image.complete || !image.checkVisibility() || image.getBoundingClientRect().bottom < 0,
    ),
  );
  const path = join(import.meta.dirname, '..', '..', 'docs', 'screenshots', `${name}.jpg`);
  await page.screenshot({ path, quality: 88, animations: 'disabled' });
}

async function openSample(app: App, game: string) {
  await app.resize(1440, 900);
  await app.page.getByRole('button', { name: new RegExp(`${game}.*sample|sample.*${game}`, 'i') }).click();
  await expect(app.results.last()).toBeVisible();
}

test('Fortunes Wheel', async ({ app }) => {
  await openSample(app, 'Fortunes Wheel');
  await take(app.page, 'fortunes-wheel');
  const group = new Group(app);
  const display = await group.openDisplay();
  await take(display, 'display');
});

test('Wheel of Exalted Fate', async ({ app }) => {
  await openSample(app, 'Exalted Fate');
  await take(app.page, 'exalted-fate');
});

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { expect, test, type App } from '../app';
import { Group } from '../group';

/** The manual's pictures, from the real app and its sample campaigns. */
async function take(page: Page, name: string) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await page.waitForFunction(() =>
    [...document.images].every((image) => {
      const { top, bottom } = image.getBoundingClientRect();
      const unseen =
        !image.checkVisibility() || !!image.closest('[inert]') || bottom < 0 || top > innerHeight;
      return image.complete || unseen;
    }),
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
  await app.button('Write').click();
  await expect(app.page.getByRole('textbox', { name: 'Manuscript' })).toBeVisible();
  await app.page
    .getByRole('complementary', { name: 'Outline' })
    .getByRole('button', { name: /^The chapel at low water/ })
    .click();
  await expect(app.page.getByRole('main').getByText('Session 1 · Scene 2')).toBeInViewport();
  await take(app.page, 'write');
  await app.button('World').click();
  await app.page.getByRole('radio', { name: 'Web' }).check();
  await expect(
    app.page
      .getByRole('main')
      .getByRole('button', { name: /^The Sexton/ })
      .first(),
  ).toBeVisible();
  await take(app.page, 'world');
  await app.button('Table').click();
  const group = new Group(app);
  const display = await group.openDisplay();
  await take(display, 'display');
});

test('Wheel of Exalted Fate', async ({ app }) => {
  await openSample(app, 'Exalted Fate');
  await take(app.page, 'exalted-fate');
});

test('The book', async ({ app }) => {
  const [sample, pdf] = [join(app.home, 'sample'), join(app.home, 'book.pdf')];
  app.cli('sample', 'fortunes-wheel', sample);
  app.cli('export', sample, '--detail', 'book', '--paper', '6x9', '--out', pdf);
  const pages = ['6', '7'].map((page, at) => ({
    input: execFileSync('pdftoppm', ['-f', page, '-l', page, '-r', '120', '-png', pdf], { maxBuffer: 1e8 }),
    left: 40 + at * 722,
    top: 40,
  }));
  await sharp({ create: { width: 1522, height: 1160, channels: 3, background: '#3b3a40' } })
    .composite(pages)
    .jpeg({ quality: 85 })
    .toFile(join(import.meta.dirname, '..', '..', 'docs', 'screenshots', 'book.jpg'));
});

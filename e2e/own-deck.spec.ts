import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Locator } from '@playwright/test';
import sharp from 'sharp';
import { zipped } from '../src-shared/zip.testkit';
import { expect, test, type App } from './app';

const MAGENTA = '#ff00ff';

const plain = (background: string, width = 60) =>
  sharp({ create: { width, height: Math.round(width * 1.75), channels: 3, background } })
    .png()
    .toBuffer();

async function choose(app: App, button: string, path: string) {
  const chooser = app.page.waitForEvent('filechooser');
  await app.button(button).click();
  await (await chooser).setFiles(path);
}

async function openDialog(app: App, button: string) {
  await app.oracles('Cards');
  await app.page.getByRole('region', { name: 'Pictures' }).getByRole('button', { name: button }).click();
  return app.page.getByRole('dialog', { name: 'Your own deck' });
}

/** The share of what is on screen there that is magenta, which the standard art never is. */
async function magentaIn(part: Locator) {
  const pixels = await sharp(await part.screenshot())
    .removeAlpha()
    .raw()
    .toBuffer();
  let count = 0;
  for (let at = 0; at < pixels.length; at += 3)
    if (pixels[at]! > 220 && pixels[at + 1]! < 40 && pixels[at + 2]! > 220) count++;
  return count / (pixels.length / 3);
}

test('a numbered zip is drawn everywhere, outlasts a restart, and can be removed', async ({ app }) => {
  test.slow();
  const picture = await plain(MAGENTA);
  const files = Array.from({ length: 78 }, (_, place) => [
    `deck/${String(place).padStart(2, '0')}.png`,
    picture,
  ]);
  const zip = join(app.home, 'deck.zip');
  writeFileSync(
    zip,
    await zipped({ ...Object.fromEntries(files), '__MACOSX/deck/._00.png': new Uint8Array(9) }),
  );
  await app.newCampaign('Salt', 'fortunes-wheel');
  await app.page.keyboard.press('d');
  await expect(app.results).toHaveCount(1);

  const dialog = await openDialog(app, 'Use your own…');
  await choose(app, 'Choose a zip or pictures…', zip);
  await expect(dialog.getByRole('status')).toHaveText('Pictures for 78 of 78 cards.', { timeout: 30_000 });
  await expect(dialog.getByRole('radio', { name: 'Ace of Wands: deck/22.png' })).toBeAttached();
  await dialog.getByLabel('Order of the suits').selectOption('Cups, Wands, Swords, Coins');
  await dialog.getByLabel('Justice comes before Strength').check();
  await expect(dialog.getByRole('radio', { name: 'Ace of Cups: deck/22.png' })).toBeAttached();
  await expect(dialog.getByRole('radio', { name: 'Justice: deck/08.png' })).toBeAttached();
  await app.button('Use this deck').click();
  await expect(app.results.last()).toContainText('Pictures for 78 cards.', { timeout: 60_000 });
  await app.button('Table').click();
  await expect.poll(() => magentaIn(app.table)).toBeGreaterThan(0.02);

  await app.restart();
  await expect.poll(() => magentaIn(app.table)).toBeGreaterThan(0.02);
  const thumbnail = () => app.results.first().getByRole('button').first();
  await expect.poll(() => magentaIn(thumbnail())).toBeGreaterThan(0.5);
  await thumbnail().click();
  await expect.poll(() => magentaIn(app.page.getByRole('dialog'))).toBeGreaterThan(0.2);
  await app.page.keyboard.press('Escape');

  await app.oracles('Cards');
  await app.button('Remove').click();
  await app.button('Table').click();
  await expect.poll(() => magentaIn(app.table)).toBe(0);
  await app.button('Undo').click();
  await expect.poll(() => magentaIn(app.table)).toBeGreaterThan(0.02);
});

test('an untidy folder is previewed, and mended by keyboard and by mouse', async ({ app }) => {
  test.slow();
  const vast = await plain('black');
  vast.writeUInt32BE(30_000, 16);
  const files = {
    '00-TheFool.png': await plain('red'),
    'thumbs/00-TheFool.png': await plain('pink', 20),
    'minor_arcana/wands/two.png': await plain('green'),
    'ace_of_pentacles.png': await plain('blue'),
    'back.png': await plain('grey'),
    'mystery.png': await plain('orange'),
    'c01.jpg': Buffer.from('not a picture'),
    'Cups14.png': vast,
  };
  const folder = join(app.home, 'mine');
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  writeFileSync(join(app.home, 'torn.zip'), 'PK');
  await app.newCampaign('Salt', 'fortunes-wheel');
  const dialog = await openDialog(app, 'Use your own…');
  const card = (name: string) => dialog.getByRole('radio', { name });

  await choose(app, 'Choose a zip or pictures…', join(app.home, 'torn.zip'));
  await expect(dialog.getByRole('alert')).toContainText('torn.zip is damaged');
  await app.expectAccessible();
  await choose(app, 'Choose a folder…', folder);
  await expect(dialog.getByRole('status')).toContainText(
    '3 of 78 cards. The other 75 keep the standard art.',
  );
  await expect(dialog.getByLabel('Skipped files')).toHaveValue(
    /c01.jpg is not a picture.*\n.*Cups14.png is 30,000 × 105 pixels/,
  );
  await expect(card('The Fool: mine/00-TheFool.png')).toBeAttached();
  await app.expectAccessible();
  expect(readdirSync(app.campaignDir)).not.toContain('pictures');

  await card('The Magician: standard picture').focus();
  for (const key of ['ArrowRight', 'Tab', 'Tab', 'Tab', 'Enter']) await app.page.keyboard.press(key);
  await expect(card('The High Priestess: mine/mystery.png')).toBeAttached();
  await card('The Fool').dragTo(card('The Emperor'));
  await expect(card('The Emperor: mine/00-TheFool.png')).toBeChecked();
  await dialog.getByRole('button', { name: 'mine/back.png' }).dragTo(card('The Lovers'));
  await expect(card('The Lovers: mine/back.png')).toBeChecked();
  await app.button('Use this deck').click();
  await expect(app.results.last()).toContainText('Pictures for 5 cards.');
  const shown = (name: string) => app.button(name).locator('img');
  await expect(shown('The Emperor')).toHaveAttribute('src', /^wheelhouse:\/\/pictures\//);
  await expect(shown('The Fool')).toHaveAttribute('src', 'cards/major-0.webp');

  await openDialog(app, 'Change…');
  await choose(app, 'Choose a file for this card…', join(folder, 'ace_of_pentacles.png'));
  await expect(card('The Fool: ace_of_pentacles.png')).toBeChecked();
  await expect(card('Ace of Coins: Your Ace of Coins')).toBeAttached();
  await app.button('Use this deck').click();
  await expect(app.results.last()).toContainText('Pictures for 6 cards.');
});

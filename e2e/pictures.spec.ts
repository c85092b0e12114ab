import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test, type App } from './app';
import { Player } from './fortunes-wheel';
import { Group } from './group';

async function pictureFile(app: App, name: string, width: number, height: number) {
  const path = join(app.home, `${name}.jpg`);
  await sharp({ create: { width, height, channels: 3, background: 'teal' } }).toFile(path);
  return path;
}

/** Makes each picture take this long, however fast the computer is. */
const slowDown = (app: App, ms: number) =>
  app.page.evaluate((wait) => {
    const decode = createImageBitmap;
    window.createImageBitmap = (source) =>
      new Promise((resolve) => setTimeout(resolve, source instanceof File ? wait : 0)).then(() =>
        decode(source),
      );
  }, ms);

async function choose(app: App, path: string) {
  const chooser = app.page.waitForEvent('filechooser');
  await app.button('Picture').click();
  await (await chooser).setFiles(path);
}

test('a phone’s photo reaches an old passage though Done is pressed and the app quit at once', async ({
  app,
}) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  const photo = await pictureFile(app, 'The quay', 8160, 6144);
  await app.write('First');
  // Longer than the window waits for a page that says nothing.
  await slowDown(app, 6000);
  await app.button('Edit this passage').click();
  await choose(app, photo);
  await app.page.keyboard.type('Second');
  await app.button('Done').click();
  await expect(app.journal.getByRole('progressbar', { name: 'Adding the picture' })).toBeVisible();
  await expect(app.page.getByRole('banner')).toContainText('Saving…');
  await app.restart();
  await expect(app.journal.getByRole('img', { name: 'The quay' })).toHaveJSProperty('naturalWidth', 1600);
  await expect(app.journal.getByRole('paragraph').filter({ hasText: /\S/ })).toHaveText(['First', 'Second']);
});

test('a long scroll stays wide, and is in an export that is made at once', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  const scroll = await pictureFile(app, 'The scroll', 1080, 9000);
  await slowDown(app, 1000);
  await app.composer.fill('What does it say?');
  await choose(app, scroll);
  await app.page.keyboard.type('\nShe unrolls it.\nIt is long');
  expect(await app.exportMarkdown()).toMatch(/What does it say\?\s+!\[The scroll\].*\s+She unrolls it\.\s*$/);
  // What is typed while a passage waits for its picture belongs to the next one.
  await expect(app.journal.getByRole('button', { name: 'Edit this passage' })).toHaveCount(2);
  await expect(app.composer).toHaveText('It is long');
  const picture = app.journal.getByRole('img', { name: 'The scroll' });
  await expect(picture).toHaveJSProperty('naturalWidth', 1080);
  expect((await picture.boundingBox())!.width).toBeGreaterThan(250);
});

test('a picture dropped on the journal is added with its words, though the seat changes', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel', 'gm');
  const data = { items: [], files: [await pictureFile(app, 'The map', 900, 900)], dragOperationsMask: 1 };
  await slowDown(app, 2000);
  await app.composer.fill('Here is the way.');
  const { x, y } = (await app.journal.getByText('This is your journal').boundingBox())!;
  const session = await app.page.context().newCDPSession(app.page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 20, data });
  await expect(app.journal.getByRole('progressbar')).toBeVisible();
  await app.page.keyboard.press('Enter');
  await app.composer.blur();
  await new Group(app).sit('The GM');
  await expect(app.journal.getByRole('img', { name: 'The map' })).toBeVisible();
  await expect(app.journal.getByText('Here is the way.')).toHaveCount(1);
  await expect(app.composer).toBeEmpty();
});

test('a portrait goes to its own sheet though the page has changed', async ({ app }) => {
  await new Player(app).openSample();
  const face = await pictureFile(app, 'Odile', 900, 900);
  await slowDown(app, 1500);
  await app.button('World').click();
  await app.page.getByLabel('Choose a portrait for Odile Marsh').setInputFiles(face);
  await expect(app.page.getByRole('progressbar', { name: 'Adding the portrait' })).toBeVisible();
  await app.lookUp('The Sexton');
  await app.button('Table').click();
  await app.restart();
  await expect(app.cast.getByRole('img', { name: 'Portrait of Odile Marsh' })).toBeVisible();
});

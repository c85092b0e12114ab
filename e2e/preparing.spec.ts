import { join } from 'node:path';
import sharp from 'sharp';
import { Adventurer } from './adventure-table';
import { expect, test } from './app';
import { Group } from './group';

test('next week’s adventure is written on the shelf with a picture, a handout and a map, and then played', async ({
  app,
}) => {
  test.slow();
  const story = new Adventurer(app);
  const field = (name: string) => story.editor.getByRole('textbox', { name, exact: true });
  const shelved = (title: string) =>
    app.page.getByRole('region', { name: 'Shelf' }).getByRole('group', { name: title });
  async function addPart(kind: string, name: string, width: number) {
    await app.button(`New ${kind}`).click();
    await field('Name').fill(name);
    const picture = sharp({ create: { width, height: 60, channels: 3, background: '#47a' } });
    const buffer = await picture.png().toBuffer();
    await story.editor.locator('[type=file]').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
    await expect(story.editor.getByRole('img', { name: `Picture of ${name}` })).toBeVisible({
      timeout: 30_000,
    });
  }

  await app.newCampaign('Low Water', 'fortunes-wheel', 'gm');
  await story.open('Adventure');
  await app.button(/^Play The Lamp/).click();
  await expect(app.button('Play Tamsin Rudd')).toBeVisible();
  await app.button('Write another').click();
  await field('Title').fill('The Weir');
  await addPart('location', 'The Bank', 120);
  await field('Read aloud').fill('Brown water.');
  await addPart('handout', 'The warrant', 90);
  await field('What it says').fill('Let the bearer pass.');
  await addPart('map', 'The tunnels', 480);
  await story.editor.getByRole('button', { name: /^The Bank/ }).click();
  await story.editor.getByRole('combobox', { name: 'Pinned on' }).selectOption('The tunnels');
  await story.editor.getByRole('spinbutton', { name: 'Across, in %' }).fill('5');
  await app.restart();
  await app.expectAccessible();
  await app.button('Done').click();
  await expect(story.main.getByRole('heading', { name: 'The Lamp at Low Water' }).first()).toBeVisible();
  await expect(app.journal).not.toContainText('Weir');
  await app.expectAccessible();

  const file = join(app.home, 'weir.zip');
  await app.saveTo(file);
  await story.pick('More for The Weir', 'Export…');
  await expect(app.page.getByText('is exported to')).toBeVisible();
  expect(app.cli('inspect', file)).toMatch(/Handouts \(1\)\n {2}The warrant \(\w+\.webp\)\nMaps \(1\)/);
  await story.pick('More for The Weir', 'Delete');
  await story.openFrom(file);
  await app.button('Import to the shelf…').click();
  await app.page
    .getByRole('dialog')
    .getByRole('button', { name: 'Close' })
    .first()
    .click({ timeout: 60_000 });
  await shelved('The Weir').getByRole('button', { name: 'Play' }).click();
  await expect(shelved('The Lamp at Low Water')).toBeVisible();

  const display = await new Group(app).openDisplay();
  await app.button('Begin the adventure').click();
  for (const place of [story.leaf, display])
    await expect(place.getByRole('img', { name: 'Picture of The Bank' })).toHaveJSProperty(
      'naturalWidth',
      120,
    );
  await story.open('Adventure');
  await app.button('Hand it out').click();
  await expect(display.getByRole('region', { name: 'On show' })).toContainText('Let the bearer pass.');
  await expect(app.results.last().locator('img')).toHaveJSProperty('naturalWidth', 90);
  await story.open('Adventure');
  await app.button('Lay it out').click();
  await expect(display.getByRole('region', { name: 'Map: The tunnels' })).toContainText('The Bank');
});

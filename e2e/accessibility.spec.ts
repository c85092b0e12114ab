import type { Locator } from '@playwright/test';
import { Adventurer } from './adventure-table';
import { expect, test, type App } from './app';

async function run(app: App, command: string) {
  await app.page.keyboard.press('ControlOrMeta+k');
  await app.page.getByRole('combobox', { name: 'Find a command' }).fill(command);
  await app.page.keyboard.press('Enter');
}

async function checkDialog(app: App, name: string | RegExp) {
  const dialog = app.page.getByRole('dialog', { name });
  await expect(dialog).toBeVisible();
  await app.expectAccessible();
  await app.page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
}

async function expectInView(...parts: Locator[]) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 1 });
}

async function checkPages(app: App) {
  for (const page of await app.page.getByRole('navigation', { name: 'Pages' }).getByRole('button').all()) {
    await page.click();
    await app.expectAccessible();
  }
}

test('axe passes on every page and dialog of an empty campaign', async ({ app }) => {
  test.slow();
  await app.expectAccessible();
  await app.button('New campaign').click();
  await checkDialog(app, /campaign/i);
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await checkPages(app);
  for (const [command, dialog] of Object.entries({
    'Look through the discards': 'Discards',
    'Search the journal': 'Search',
    'New clock': 'Add to the story',
    'Your own spreads': 'Your own spreads',
    'Export the journal': 'Export',
    Settings: 'Settings',
  })) {
    await run(app, command);
    await checkDialog(app, dialog);
  }
  await app.oracles('Tables');
  await app.button('Add tables').click();
  await checkDialog(app, 'Add tables');
  await app.oracles('Cards');
  for (const [part, dialog] of Object.entries({ Pictures: 'Your own deck', Meanings: 'Your own meanings' })) {
    await app.page.getByRole('region', { name: part }).getByRole('button').click();
    await checkDialog(app, dialog);
  }
  await app.button('More').click();
  await app.expectAccessible();
});

test('axe passes on a story in play, and its forms keep their odds and main button in view at 200%', async ({
  app,
}) => {
  test.slow();
  await app.page.getByRole('button', { name: /^Fortunes Wheel/ }).click();
  await expect(app.table).toBeVisible({ timeout: 30_000 });
  await checkPages(app);
  for (const key of ['a', 'w']) {
    await app.page.keyboard.press(key);
    await app.expectAccessible();
    await app.page.keyboard.press('Escape');
  }
  await app.page.keyboard.press('j');
  await app.page.keyboard.type('/');
  await app.expectAccessible();
  await app.page.keyboard.type('new goal\n');
  await app.page.getByRole('dialog').getByRole('textbox').fill('Get home');
  await app.page.keyboard.press('Enter');
  await app.cast.getByRole('button', { name: /^Get home/ }).click();
  await app.button('Finish it').click();
  await expect(app.page.getByRole('region', { name: 'Award' })).toBeVisible();
  await app.button('Delete this passage').last().click();
  await app.button('Edit this passage').last().click();
  await app.expectAccessible();
  await app.button('Library').click();
  await app.expectAccessible();

  await app.resize(1280, 720);
  await app.button('Settings').click();
  await app.page.getByRole('combobox', { name: 'Text size' }).selectOption('200%');
  await checkDialog(app, 'Settings');
  await app.button('Open The Salt Bell').click();
  await app.button('Act').click({ timeout: 30_000 });
  const action = app.page.getByRole('form', { name: 'Action' });
  await expectInView(action.getByText(/% to win/), action.getByRole('button', { name: 'Act', exact: true }));
  await app.button('Cancel').click();
  await app.page.keyboard.press('f');
  await app.button('Begin').click();
  await app.button('Take the turn').click();
  await action.getByRole('button', { name: 'Act', exact: true }).click();
  await expectInView(app.button('Hand'), app.button(/^Draw blind/));
  await app.button('Hand').click();
  await expect(app.page.getByRole('menuitem', { name: /\d+% to win/ }).first()).toBeVisible();
  await app.page.keyboard.press('1');
  const result = app.page.getByRole('region', { name: 'Result' });
  // Two short rows at most, or what the blow does is hidden behind them.
  expect((await result.locator('.form-foot').boundingBox())!.height).toBeLessThan(140);
  await app.button('World').click();
  await app.page.getByRole('radio', { name: 'Map' }).check();
  const map = app.page.getByRole('application', { name: /^Map of/ });
  await expect(map.getByText('The Quay')).toBeVisible();
  // At this size her name would lie on the Quay’s.
  await expect(map.getByText('Widow Hale')).toBeHidden();

  await app.button('Library').click();
  await app.button('Wheel of Exalted Fate sample').click();
  await app.button('Write').click({ timeout: 30_000 });
  // Its page begins in the middle of a scene, with a result's heading before any scene's.
  await expect(app.page.getByRole('main').getByRole('heading').first()).toHaveJSProperty('tagName', 'H2');
  await app.button('Table').click();
  await app.button('Conflict').click();
  await app.button('Begin').click();
  await expectInView(app.button('Attack'), app.button('Actions'), app.button('End scene'));
  await app.button('Actions').click();
  await expect(app.page.getByRole('menuitem', { name: 'Next round' })).toBeVisible();
  await app.page.keyboard.press('Escape');
  await app.button('Undo').click();
  await app.button('Roll').click();
  await expectInView(app.page.getByRole('group', { name: 'Odds' }), app.button('Roll the dice'));
  await app.oracles('Tables');
  await app.page.getByRole('searchbox', { name: 'Find a table' }).fill('weather');
  await expect(app.button(/^Roll on ./).first()).toBeVisible();
  await app.page.keyboard.press('Enter');
  await expectInView(
    app.page.getByRole('main').locator('.sheet').getByRole('button', { name: 'Roll', exact: true }),
  );
  await app.oracles('Mysteries');
  await app.button('Seal a mystery').click();
  await app.page.keyboard.type('Who rang the bell?\nCrake\nHale\nThe sea\n\n');
  await expectInView(app.button('Accuse'));
  await app.button('Table').click();
  await app.button('Show the cast').click();
  await app.button('New character').click();
  await expectInView(app.button('Save'));
  const save = (await app.button('Save').boundingBox())!;
  expect(720 - save.y - save.height).toBeGreaterThan(4);
});

// Over a canvas, axe cannot judge contrast.
test('the words on the felt keep their colours in the light theme', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.page.keyboard.type('wThe chapel\n');
  await expect(app.table.getByText('Hidden', { exact: true })).toBeVisible();
  const [dark, light] = await app.table.evaluate((felt) =>
    ['dark', 'light'].map((theme) => {
      document.documentElement.dataset.theme = theme;
      return [...felt.querySelectorAll('*')].map((each) => getComputedStyle(each).color);
    }),
  );
  expect(light).toEqual(dark);
});

test('with text at 200% in the smallest window, the cast folds away and the table keeps its room', async ({
  app,
}) => {
  test.slow();
  await app.resize(1280, 720);
  await app.newCampaign('The Drowned Bell of Saint Orrin', 'fortunes-wheel');
  await run(app, 'Settings');
  await app.page.getByRole('combobox', { name: 'Text size' }).selectOption('200%');
  await app.page.keyboard.press('Escape');
  await expect(app.button('New thread')).toBeHidden();
  const { width, height } = (await app.table.boundingBox())!;
  expect(width).toBeGreaterThan(1280 / 2);
  expect(height).toBeGreaterThan(720 * 0.75);
  await expectInView(app.button('More'), app.button('End scene'), app.composer);
  await app.expectAccessible();
  await run(app, 'Put the reading away');
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await app.button('Export').click();
  await expectInView(app.button('Save as PDF…'));
  const toast = (await app.page.getByRole('region', { name: 'Messages' }).boundingBox())!;
  expect(toast.height).toBeGreaterThan(0);
  const top = async () => (await app.page.getByRole('dialog').boundingBox())!.y;
  expect(await top()).toBeGreaterThan(toast.y + toast.height);
  await app.button('Dismiss').dispatchEvent('click');
  await expect(app.button('Dismiss')).toHaveCount(0);
  await app.page.evaluate(
    () => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))),
  );
  // It must not jump up under the pointer when the toast goes.
  expect(await top()).toBeGreaterThan(toast.y + toast.height / 2);
  await app.button('Close').click();
  await app.button('Show the cast').click();
  await app.button('New thread').click();
  await checkDialog(app, 'Add to the story');
  await run(app, 'Keyboard shortcuts');
  await checkDialog(app, 'Keyboard shortcuts');
  await app.button('Hide the cast').click();
  await app.button('World').click();
  await expect(app.button('Show the list')).toBeVisible();

  const story = new Adventurer(app);
  await story.open('Adventure');
  await app.button('Play The Lamp at Low Water').click();
  await app.button('Edit').click({ timeout: 60_000 });
  await app.button('Edit anyway').click();
  // Its parts have pictures, and only looking at them changes nothing.
  await expect(story.editor.getByRole('status')).toHaveText(/^\s*Saved/);
  await app.expectAccessible();
});

import { expect, test } from './app';
import { Group } from './group';
import { choose, coloursOn, pickPicture } from './showing';

test('the GM reveals, shows and blanks from where each thing lives, through a restart and undo', async ({
  app,
}) => {
  test.slow();
  const group = new Group(app);
  await app.newCampaign('Low Water', 'fortunes-wheel', 'gm');
  let display = await group.openDisplay();
  const onShow = () => display.getByRole('region', { name: 'On show' });
  await app.button('Adventure').click();
  await app.button(/^Play The Lamp/).click();
  await app.button('Play Tamsin Rudd').click();
  await expect(display.getByRole('list', { name: 'The party' })).toContainText(/Tamsin Rudd[^]*Fortune \d+/);
  await app.button('Table').click();
  await app.button('Search').click();
  await app.page.keyboard.type('who they have on the boats\n');
  await expect(
    app.page.getByRole('group', { name: 'The Slipway' }).getByText(/who they have on the boats/),
  ).toBeInViewport();
  await app.button('Table').click();

  const lock = app.button('Write in secret');
  await app.composer.click();
  await lock.click();
  await app.write('The bell is a lie.');
  await app.composer.click();
  await expect(lock).toHaveAttribute('aria-pressed', 'false');
  await lock.click();
  await app.composer.blur();
  await group.sit('Tamsin Rudd');
  await expect(app.button('Display')).toBeHidden();
  await group.sit('The GM');
  await app.composer.click();
  await expect(lock).toHaveAttribute('aria-pressed', 'false');
  await app.button('Reveal this passage').click();
  await expect(display.getByRole('article', { name: 'Revealed' })).toContainText('The bell is a lie.');
  await group.run('Secrets');
  await app.page.getByRole('textbox', { name: 'Secret notes' }).fill('Hesper put it out.');
  await app.button('Reveal in the journal').click();
  await expect(display.getByRole('article').first()).toContainText('Hesper put it out.');
  await app.page.keyboard.press('Escape');

  await app.write('The tide turns.');
  await app.journal.getByText('The tide turns.').hover();
  await choose(app, 'Revise this passage', 'Show on the display');
  await expect(onShow()).toHaveText('The tide turns.');

  await choose(app, 'Display: Passage', 'Show a picture or handout');
  await app.page.getByRole('textbox', { name: 'Title', exact: true }).fill('A letter');
  await app.page
    .getByRole('textbox', { name: 'Words', exact: true })
    .fill('Come at low water, and come alone. '.repeat(80));
  await pickPicture(app);
  await app.expectAccessible();
  await app.button('Show it').click();
  await expect(onShow().getByRole('img', { name: 'A letter' })).toHaveJSProperty('naturalWidth', 800);
  await expect(onShow().getByRole('button')).toHaveText(/Page 1 of \d/);
  await choose(app, 'Display: Handout', 'Blank the display');
  await expect(display.locator('body')).toHaveText('The display is blank');

  await app.restart();
  display = await group.openDisplay('The display is blank');
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(onShow()).toContainText('A letter');
  await choose(app, 'Display: Handout', 'Shown so far');
  await expect(app.button('Show again: The tide turns.')).toBeVisible();
  await app.expectAccessible();
  await app.button('Show again: The tide turns.').click();
  await expect(onShow()).toHaveText('The tide turns.');
  await group.run('Previously');
  await app.button('Show on the display').click();
  await expect(onShow()).toContainText('Previously · Session 1');
  await app.page.keyboard.press('Escape');

  await app.button('World').click();
  await choose(app, 'More about Tamsin Rudd', 'Show on the display');
  await expect(onShow()).toContainText('Tamsin Rudd');
  await app.page.getByRole('radio', { name: 'Map' }).click();
  await app.button('New map').click();
  await pickPicture(app);
  await app.page.getByRole('checkbox', { name: 'Begin under fog' }).check();
  await app.button('Make the map').click();
  await expect(app.page.getByRole('application', { name: 'Map of The Sound' })).toBeVisible({
    timeout: 30_000,
  });
  await choose(app, 'More for this map', 'Show on the display');
  expect(await coloursOn(display)).toEqual([]);
  await app.button('List').click();
  await app.button('Lift its fog').click();
  await expect.poll(() => coloursOn(display)).toEqual(['blue']);
  await group.run('Show the table');
  await expect(display.getByRole('region', { name: 'Map: The Sound' })).toBeHidden();
  await expect(display.getByRole('region', { name: 'Table' })).toBeVisible();
});

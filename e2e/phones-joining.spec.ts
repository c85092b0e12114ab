import type { Page } from '@playwright/test';
import { Player } from './fortunes-wheel';
import { Group } from './group';
import { button, expect, fromMenu, tab, test } from './phones';
import { choose, coloursOn, pickPicture } from './showing';

/** Notes on the page that its table has moved, which can be over before a poll would see it. */
function watchForMotion(display: Page) {
  return display.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector('[aria-busy="true"]')) document.body.dataset.moved = 'yes';
    }).observe(document.body, { subtree: true, attributeFilter: ['aria-busy'] });
  });
}

test('phones and a TV join, keep secrets, act at once, go away, and are turned away', async ({
  app,
  phones,
}) => {
  test.slow();
  const group = new Group(app);
  await app.newCampaign('The Salt Bell', 'fortunes-wheel', 'gm');
  for (const name of ['Odile', 'Brann']) await new Player(app).typeIn(name, { Fortune: 20 });
  const status = () => app.page.evaluate(() => window.wheelhouse.invoke('lan:status', {}));
  expect(await status()).toEqual({ ok: true, value: null });

  const [address = '', code = ''] = (await phones.invite()).split('#');
  await expect(phones.dialog.getByRole('img', { name: /^QR code for http:\/\/127\.0\.0\.1:/ })).toBeVisible();
  await phones.dialog.getByText('A phone cannot connect?').click();
  await expect(phones.dialog.getByText(/same Wi-Fi as this laptop/)).toBeVisible();

  const odile = await phones.open(address);
  await odile.getByRole('textbox', { name: 'Code' }).fill('12');
  await button(odile, 'Join').tap();
  await expect(odile.getByRole('alert')).toContainText('That code is wrong');
  await odile.getByRole('textbox', { name: 'Code' }).fill(code);
  await button(odile, 'Join').tap();
  await expect(odile.getByRole('button')).toHaveText(['Odile', 'Brann', 'Be the display']);
  await button(odile, 'Brann').tap();
  const mark = await odile.getByText(/^\d\d$/).innerText();
  await expect(phones.dialog.getByRole('list', { name: 'Asking to join' })).toContainText(mark);
  await app.expectAccessible();
  await app.button('No').click();
  await expect(odile.getByRole('status')).toHaveText('The laptop said no.');
  await odile.goto(`${address}#${code}`);
  await phones.letIn(odile, 'Odile');
  const [brann] = await phones.join('Brann');
  const tv = await phones.joinAsDisplay();
  await expect(tv.getByRole('heading', { name: 'The Salt Bell' })).toBeVisible();
  await expect(app.button('2 phones')).toBeVisible();

  await tab(odile, 'Story');
  for (const words of ['The bell is hers.', 'Odile keeps watch.']) {
    if (words.includes('hers')) await button(odile, 'Keep it secret').tap();
    await odile.getByRole('textbox', { name: 'What happens' }).fill(words);
    await button(odile, 'Add').tap();
    await expect(app.journal.getByText(words)).toBeVisible();
    await expect(odile.getByRole('textbox', { name: 'What happens' })).toBeEmpty();
  }
  await tab(brann, 'Story');
  await expect(brann.getByText('Odile keeps watch.')).toBeVisible();
  await expect(brann.getByText('The bell is hers.')).toHaveCount(0);
  await tab(odile, 'Notes');
  await expect(odile.getByText('The bell is hers.')).toBeVisible();

  await watchForMotion(tv);
  const before = await app.results.count();
  await Promise.all([odile, brann].map((phone) => fromMenu(phone, 'Draw a card')));
  await expect(app.results).toHaveCount(before + 2);
  await expect(tv.locator('body')).toHaveAttribute('data-moved', 'yes');

  await group.run('Show a picture or handout');
  await app.page.getByRole('textbox', { name: 'Title', exact: true }).fill('The warrant');
  await app.page.getByRole('textbox', { name: 'Words', exact: true }).fill('Bring them alive.');
  await pickPicture(app);
  await app.button('Show it').click();
  await button(odile, /The warrant$/).tap();
  await expect(odile.getByRole('dialog')).toContainText('Bring them alive.');
  for (const screen of [odile, tv])
    await expect(screen.getByRole('img', { name: 'The warrant' })).toHaveJSProperty('naturalWidth', 800);
  await button(odile, 'Close').tap();

  await app.button('World').click();
  await app.page.getByRole('radio', { name: 'Map' }).click();
  await app.button('New map').click();
  await pickPicture(app);
  await app.button('Make the map').click();
  await expect(app.page.getByRole('application', { name: 'Map of The Sound' })).toBeVisible({
    timeout: 30_000,
  });
  await choose(app, 'More for this map', 'Show on the display');
  await tab(odile, 'Notes');
  await expect(odile.getByRole('region', { name: 'Handouts' }).getByRole('button')).toHaveText([
    'The Sound',
    'The warrant',
  ]);
  await button(odile, 'The Sound').tap();
  await expect.poll(() => coloursOn(odile, 'application')).toContain('magenta');
  await expect.poll(() => coloursOn(tv)).toContain('magenta');
  await app.button('Table').click();

  // Brann's phone goes before he has acted, and the laptop acts for him.
  await button(brann, 'Act').tap();
  await brann.getByRole('textbox', { name: 'Tries to' }).fill('ring the bell');
  await brann.getByRole('spinbutton', { name: 'Difficulty' }).fill('40');
  await brann.goto('about:blank');
  await expect(app.button('Away: Brann')).toBeVisible();
  await group.sit('Brann');
  await app.page.keyboard.press('t');
  await app.page.getByRole('textbox', { name: 'Tries to' }).fill('cut the rope');
  await new Player(app).form.getByRole('spinbutton', { name: 'Difficulty' }).fill('40');
  await app.page.keyboard.press('Enter');
  await expect(app.results.last()).toContainText('cut the rope');
  await brann.goto(address);
  await expect(brann.getByRole('region', { name: 'Table' })).toContainText('cut the rope');

  // A picture or a font that is still on its way when the laptop goes would be logged as an error.
  await brann.waitForLoadState('networkidle');
  await app.restart();
  await expect(brann.getByRole('banner')).toContainText('Looking for the laptop');
  await expect(group.bar).toBeVisible();
  await phones.invite();
  for (const screen of [brann, odile, tv])
    await expect(screen.getByText(/Looking for the laptop/)).toHaveCount(0);
  await app.button('Remove Brann').click();
  await expect(brann.getByRole('status')).toHaveText('The laptop has taken this place back.');
  await brann.reload();
  await expect(brann.getByRole('status')).toHaveText('Type the code that the laptop shows.');
  await brann.waitForLoadState('networkidle');
  await app.button('Stop phones').click();
  await expect(odile.getByRole('status')).toContainText('The laptop has stopped phones.');
  await expect(tv.getByText('The laptop has stopped phones.')).toBeVisible();
  await expect(tv.getByText('Odile')).toHaveCount(0);
  await expect(fetch(address)).rejects.toThrow();
  expect(await status()).toEqual({ ok: true, value: null });
});

import type { Locator, Page } from '@playwright/test';
import type { App } from './app';
import { ExaltedTable } from './exalted-table';
import { hero, Player } from './fortunes-wheel';
import { Group } from './group';
import { button, expect, fromMenu, tab, test } from './phones';

/** As slowly as someone who reads the button first, since two quick taps on one spot count as one. */
async function press(phone: Page, name: string | RegExp) {
  await button(phone, name).tap();
  await phone.waitForTimeout(400);
}

/** What a roll then asks depends on how the dice fell. */
async function acceptUntil(phone: Page, next: Locator) {
  const accept = button(phone, /^(Keep|Apply)$/);
  await expect(async () => {
    if (await accept.isVisible()) await accept.tap({ timeout: 5000 });
    await expect(next).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 30_000 });
}

/** A reload in the same instant as a keystroke can come before its draft is written. */
function storedDrafts(phone: Page) {
  return phone.evaluate(async () => {
    const opening = indexedDB.open('wheelhouse');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const reading = opening.result.transaction('drafts').objectStore('drafts').getAll();
    await new Promise((resolve) => (reading.onsuccess = resolve));
    opening.result.close();
    return JSON.stringify(reading.result);
  });
}

async function expectFit(app: App, phone: Page) {
  await app.expectAccessible(phone, ['dark']);
  const cutOff = await phone.evaluate(() =>
    [...document.querySelectorAll('button, input, select')]
      .filter((each) => each.checkVisibility() && each.getBoundingClientRect().right > innerWidth + 1)
      .map((each) => each.outerHTML.slice(0, 120)),
  );
  expect.soft(cutOff).toEqual([]);
}

test('Fortunes Wheel: three phones fight a round, through a reload, a double tap and a lost network', async ({
  app,
  phones,
}) => {
  test.slow();
  const [player, group] = [new Player(app), new Group(app)];
  await app.newCampaign('Toll', 'fortunes-wheel', 'gm');
  for (const name of ['Odile', 'Brann', 'Wren']) await hero(app, name, { Earth: 40, Fortune: 100 });
  await player.typeIn('Ogre', { Fire: 99, Earth: 39, 'A player’s character': false });
  const display = await group.openDisplay();
  const party = await phones.join('Odile', 'Brann', 'Wren');
  const [odile, brann, wren] = party;
  await expect(odile.getByRole('group', { name: 'Odile’s hand' }).getByRole('button')).toHaveCount(4);
  await expectFit(app, odile);
  await button(odile, 'More').tap();
  await expect(odile.getByRole('menuitem')).toHaveCount(10);
  await odile.keyboard.press('Escape');
  await expect(odile.getByRole('menu')).toBeHidden();
  await group.run('Begin a conflict');
  await player.submit('Begin');

  await tab(wren, 'Story');
  await wren.context().setOffline(true);
  await expect(wren.getByRole('banner')).toContainText('Looking for the laptop');
  await wren.getByRole('textbox', { name: 'What happens' }).fill('Wren counts the planks.');
  await button(wren, 'Add').tap();
  await expectFit(app, wren);
  await wren.context().setOffline(false);
  await expect(app.journal.getByText('Wren counts the planks.')).toHaveCount(1);
  await expect(wren.getByRole('textbox', { name: 'What happens' })).toBeEmpty();
  await tab(wren, 'Play');

  const blows = app.results.filter({ hasText: 'takes on' });
  for (const [turn, phone] of party.entries()) {
    await expect(phone.getByRole('banner')).toContainText('Your turn.');
    await press(phone, 'Take the turn');
    await phone.getByRole('combobox', { name: 'Damage' }).selectOption('Damage to Fire');
    await phone.getByRole('group', { name: 'Using' }).getByRole('spinbutton').fill('22');
    await expect(button(phone, /\d+% to win$/)).toHaveCount(2);
    if (phone === odile) await expectFit(app, phone);
    await press(phone, 'Act');
    if (phone === brann) await phone.reload();
    await button(phone, /(% to win|by \d+|a tie)$/)
      .first()
      .tap();
    if (phone === odile) await expectFit(app, phone);
    await button(phone, /^Play ./).dblclick();
    await expect(blows).toHaveCount(turn + 1);
    await phone.waitForTimeout(400);
    if (phone === odile) await expectFit(app, phone);
    const watching = phone === odile ? brann : odile;
    await expect(watching.getByRole('region', { name: 'Result' })).toBeVisible();
    await expect(button(watching, /^Deal \d+ damage$/)).toBeHidden();
    await press(phone, /^Deal \d+ damage$/);
  }
  await expect(display.getByText(/Wren takes on Ogre/).first()).toBeVisible();

  await app.button(/^Take the turn/).click();
  await player.form.getByRole('combobox', { name: 'Opposition' }).selectOption('Odile');
  await player.tilt(25);
  await player.form.getByRole('button', { name: 'Act', exact: true }).click();
  await expect(brann.getByRole('banner')).toContainText('Odile');
  await expect(button(odile, /, out of reach$/)).toHaveCount(2);
  await expect(odile.getByText('out of reach').first()).toBeInViewport({ ratio: 0.5 });
  await expect(app.button(/^Over to/)).toBeHidden();
  await button(odile, /, \d+ · loses by \d+$/)
    .first()
    .tap();
  await expectFit(app, odile);
  await press(odile, /^Play ./);
  await press(odile, /^Shrug off/);
  await expect(odile.getByRole('banner')).not.toContainText('Fortune 100');
  await button(odile, /^Undo: /).tap();
  await expect(odile.getByRole('banner')).toContainText('Fortune 100');
  await expectFit(app, odile);
  await press(odile, /^Take \d+ damage$/);
  await expect(player.turn).toContainText('Round 2');
  await expect(app.button('Change seat from The GM')).toBeVisible();

  for (const name of ['Sheet', 'Cast', 'Story', 'Notes']) {
    await tab(brann, name);
    await expectFit(app, brann);
  }
  for (const [name, readers] of [
    ['Private notes on Brann', /for you and the GM\.$/],
    ['Secret notes', /out of the other players’ sight\.$/],
  ] as const)
    await expect(brann.getByRole('textbox', { name })).toHaveAttribute('placeholder', readers);
  await brann.getByRole('textbox', { name: 'Private notes on Brann' }).fill('The toll is a trick.');
  await expect.poll(() => storedDrafts(brann)).toContain('The toll is a trick.');
  await brann.reload();
  await expect(brann.getByRole('textbox', { name: 'Private notes on Brann' })).toHaveValue(
    'The toll is a trick.',
  );
});

test('Exalted Fate: three phones fight a round, one on real dice, through a reload and a repeated tap', async ({
  app,
  phones,
}) => {
  test.slow();
  const [game, group] = [new ExaltedTable(app), new Group(app)];
  await app.newCampaign('Knives', 'exalted-fate', 'gm');
  for (const name of ['Rhen', 'Sumi', 'Ash']) {
    await game.write({ name, element: 'Fire', dice: { Body: 3, Soldier: 2 } });
    await game.save();
  }
  await game.addOpponent('Guard × 3', { Body: 3 });
  const display = await group.openDisplay();
  const [rhen, sumi, ash] = await phones.join('Rhen', 'Sumi', 'Ash');
  await game.beginConflict();
  const rolls = app.results.filter({ has: app.page.getByRole('listitem', { name: /^(Ebon|Scarlet) / }) });
  await expect(button(rhen, 'Attack')).toBeVisible();
  const before = await rolls.count();

  // Two players get ready while the first takes their turn.
  await fromMenu(ash, 'Use real dice');
  await expect(app.results.last()).toContainText('real dice');
  await button(sumi, /^Body/).tap();
  await sumi.getByRole('textbox', { name: 'What the roll is for' }).fill('A knife from the sleeve');

  await expectFit(app, rhen);
  const { x, y, width, height } = (await button(rhen, 'Attack').boundingBox())!;
  for (let taps = 0; taps < 2; taps++) await rhen.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(rolls).toHaveCount(before + 1);
  await expect(button(rhen, 'Keep')).toBeVisible();
  await expectFit(app, rhen);
  await acceptUntil(rhen, sumi.getByText('Your turn.'));

  await sumi.reload();
  const builder = sumi.getByRole('form', { name: 'The roll' });
  await expect(builder.getByRole('textbox').first()).toHaveValue('A knife from the sleeve');
  await button(sumi, /^Aspect of Fire/).tap();
  await expect(builder).toContainText('1 FATE');
  await expectFit(app, sumi);
  await expect(button(sumi, 'Roll the dice')).toBeInViewport();
  await press(sumi, 'Roll the dice');
  await expect(display.getByText('A knife from the sleeve').first()).toBeVisible();
  await acceptUntil(sumi, button(ash, 'Attack'));
  await expect(sumi.getByRole('banner')).toContainText('FATE 4');

  await press(ash, 'Attack');
  const dice = ash.getByRole('dialog', { name: 'Roll the dice' });
  await expect(dice.getByRole('textbox').first()).toBeVisible();
  for (const die of await dice.getByRole('textbox').all()) await die.fill('3');
  await expectFit(app, ash);
  await expect(display.getByRole('status')).toContainText(/Ash.*\d/);
  await button(ash, 'Done').tap();
  await expect(ash.getByRole('list', { name: 'Ash' }).getByRole('listitem').first()).toHaveText('3');
  await acceptUntil(ash, app.page.getByRole('form', { name: /^Guard \d’s turn/ }));
  await expect(rolls).toHaveCount(before + 3);

  await app.button('Change').click();
  await app.page.getByRole('combobox', { name: 'Against' }).selectOption({ label: 'Rhen' });
  await app.button('Let them answer').click();
  await expect(rhen.getByRole('banner')).toContainText('Your turn. Rhen is choosing dice against Guard');
  await expectFit(app, rhen);
  await press(rhen, 'Roll the dice');
  await expect(rolls).toHaveCount(before + 4);
  await expect(app.button('Change seat from The GM')).toBeVisible();

  for (const name of ['Sheet', 'Cast']) {
    await tab(rhen, name);
    await expectFit(app, rhen);
  }
  await rhen.setViewportSize({ width: 1024, height: 768 });
  await tab(rhen, 'Play');
  await expectFit(app, rhen);
});

import { expect, test } from './app';
import { Player } from './fortunes-wheel';

test.beforeEach(async ({ app }) => {
  await app.newCampaign('Trials', 'fortunes-wheel');
  await new Player(app).typeIn('Ana', { Fire: 9, Earth: 6, Fortune: 60 });
});

test('a three-way fight goes by initiative until one is left standing', async ({ app }) => {
  const player = new Player(app);
  for (const [name, Earth] of [
    ['Bo', 7],
    ['Cy', 3],
  ] as const) {
    await player.typeIn(name, { Earth, None: true, 'A player’s character': false });
  }
  await player.pick('New edge', 'Add a ready-made edge');
  await player.submit('Add', { Name: 'Knife', Speed: 2 });
  await app.page.keyboard.press('f');
  await app.expectAccessible();
  await player.submit('Begin', { 'Ana’s edge': { choose: 'Knife' } });
  const { order } = player;
  await expect(order).toHaveText([/Ana\s+Party/, /7\s+Bo\s+Foes/, /3\s+Cy\s+Foes/]);
  await app.expectAccessible();

  await app.button('Take the turn').click();
  await expect(player.form.getByRole('checkbox', { name: 'Knife +2' })).toBeChecked();
  await player.tilt(40);
  await app.page.keyboard.press('Enter');
  await player.accept();
  await expect(player.tile('Bo')).toContainText('Incapacitated');
  await expect(order).toHaveText([/Ana/, /Cy/, /✕\s+Bo/]);
  await app.button('Pass').click();
  await expect(app.page.getByRole('region', { name: 'Turn' })).toContainText('Ana’s turn. Round 2');

  await app.page.keyboard.press('t');
  await expect(player.form.getByRole('combobox', { name: 'Opposition' }).locator(':checked')).toHaveText(
    'Cy',
  );
  await player.tilt(40);
  await app.page.keyboard.press('Enter');
  await player.accept();
  await expect(app.results.last()).toContainText('Ana has won.');

  await player.pick('More for Cy', 'Restore with Fortune');
  await expect(player.dialog).toContainText('3 points × 2 = 6 Fortune');
  await player.submit('Pay and restore');
  await player.pick('More for Bo', 'Heal with a skill');
  await player.tilt(20);
  await app.page.keyboard.press('Enter');
  await player.accept();
  await expect(app.cast).not.toContainText('Incapacitated');
});

test('an item is crafted across two scenes, wears with use, and is fixed', async ({ app }) => {
  const player = new Player(app);
  await player.pick('New edge', 'Craft an edge over time');
  await player.submit('Begin', { Name: 'Blade', Power: 4, Durability: 2, Speed: 0, Range: 0 });
  await app.expectAccessible();
  await player.form.getByRole('button', { name: 'Work', exact: true }).click();
  await player.accept();
  await app.button('End scene').click();
  await expect(player.tile('Making Blade').getByRole('img', { name: 'Power 4 of 4' })).toBeVisible();
  await app.page.keyboard.press('r');
  await player.accept();
  await app.button('Finish for 6 Fortune').click();
  await expect(player.tile('Blade')).toContainText('Power 4 · wears unless fixed');
  expect(await player.fortune('Ana')).toBe(54);

  await app.page.keyboard.press('t');
  await player.form.getByRole('checkbox', { name: 'Blade +4' }).check();
  await player.tilt(20);
  await app.page.keyboard.press('Enter');
  await player.accept();
  await expect(player.tile('Blade')).toContainText('Power 3 of 4');
  await player.pick('More for Blade', 'Fix its Power for 4 Fortune');
  await expect(app.results.last()).toContainText('Ana fixes the Power of Blade');
  await player.pick('More for Blade', 'Repair it');
  await expect(player.tile('Repairing Blade').getByRole('img', { name: 'Power 3 of 4' })).toBeVisible();
});

test('a spell is memorised and cast under dampening', async ({ app }) => {
  const player = new Player(app);
  await player.pick('Change', 'Set the dampening');
  await player.submit('Set', { Dampening: 2 });
  await expect(app.page.getByRole('banner')).toContainText('Dampening 2');
  await player.pick('Magic', 'Add a ready-made spell');
  await app.expectAccessible();
  await player.submit('Add', { Name: 'Ember', Power: 4, Drain: 8 });
  await player.pick('More for Ember', 'Keep it by rote');
  await player.tile('Ember').getByRole('button', { name: 'Cast' }).click();
  await expect(player.form).toContainText('casts Ember for 3 Fire and 16 Fortune, in 1 action');
  await player.form.getByRole('combobox', { name: 'Opposition' }).selectOption({ label: 'Someone new' });
  await player.form.getByRole('textbox', { name: 'Their name' }).fill('The wight');
  await player.tilt(60);
  await app.page.keyboard.press('Enter');
  await expect(player.result).toBeVisible();
  expect(await player.fortune('Ana')).toBe(44);
  await player.accept();
  await expect(app.results.last()).toContainText(/Power 4 \+ .* − dampening 2 = .*against The wight: Earth/s);
  await expect(player.tile('Ana').getByRole('img', { name: 'Fire 6 of 9' })).toBeVisible();
  await expect(player.tile('The wight')).toContainText('Incapacitated');
});

test('an enchanted card shows its price first, and turns the oracle’s answer', async ({ app }) => {
  const player = new Player(app);
  await app.page.keyboard.press('a');
  await app.page.keyboard.type('Is the gate open?');
  await app.page.keyboard.press('Enter');
  await expect(app.results.last()).toContainText('Is the gate open?');
  await app.page.keyboard.press('e');
  const form = app.page.getByRole('form', { name: 'Enchant a card' });
  const night = await form.getByRole('radio', { name: 'Night' }).isChecked();
  await form.getByRole('radio', { name: night ? 'Day' : 'Night' }).check();
  await expect(form).toContainText(night ? 'Yes.' : 'No.');
  const price = Number(/= (\d+) Fortune/.exec(await form.innerText())![1]);
  expect(await player.fortune('Ana')).toBe(60);
  await app.expectAccessible();
  await app.button('Pay and enchant').click();
  await expect(app.table.getByRole('button', { name: /read as/ })).toBeVisible();
  expect(await player.fortune('Ana')).toBe(60 - price);
  await app.expectAccessible();

  await app.page.keyboard.press('t');
  await player.form.getByRole('spinbutton', { name: 'Difficulty' }).fill('0');
  await app.page.keyboard.press('Enter');
  await expect(player.result).toBeVisible();
  await app.page.keyboard.press('e');
  const number = form.getByRole('combobox', { name: 'Number' });
  const index = await number.evaluate((select: HTMLSelectElement) => select.selectedIndex);
  await number.selectOption({ index: index === 0 ? 1 : index - 1 });
  await expect(form).toContainText(/Price: number \d+.*Won by \d+/s);
  await app.button('Pay and enchant').click();
  await player.accept();
  await expect(app.results.last()).toContainText(/Won by.*Ana enchants.*Won by/s);
});

test('a sheet is filled in, advanced and corrected, and its ledger adds up', async ({ app }) => {
  const player = new Player(app);
  await player.pick('More for Ana', 'Open the sheet');
  const sheet = app.page.getByRole('region', { name: 'Ana’s sheet' });
  const earth = sheet.getByRole('group', { name: 'Earth', exact: true });
  await earth.getByRole('button', { name: 'Advance' }).click();
  await expect(player.dialog).toContainText('Price: score 6 + 10 = 16 Fortune');
  await player.submit('Pay and advance');
  await earth.getByRole('button', { name: 'Facets' }).click();
  await player.submit('Save', { 'Facet 1': 'Strength', 'Facet 2': 'Agility' });
  await expect(earth).toContainText(/Earth 7.*Strength \+1 · Agility −1/s);
  await sheet.getByRole('textbox', { name: 'New equipment' }).fill('Lantern');
  await app.page.keyboard.press('Enter');
  await expect(app.button('Remove Lantern')).toBeVisible();
  await sheet.getByRole('button', { name: '+5 Completed a story' }).click();
  await player.pick('Manage', 'Correct a number', sheet);
  await player.submit('Correct', { Which: { choose: 'Fortune' }, 'Should be': 50 });
  await expect(sheet.getByRole('table', { name: 'Ledger' }).getByRole('cell')).toHaveText([
    '+60',
    '−16',
    '+5',
    '+1',
    '50',
  ]);
  await app.expectAccessible();

  await player.pick('Manage', 'Change name or role', sheet);
  await player.submit('Save', { Name: 'Ana "Wren" Holt' });
  await app.button('Table').click();
  await expect(player.tile('Ana "Wren" Holt')).toBeVisible();
  await player.pick('Change', 'Explore a place');
  await player.submit('Lay the spread', { Name: 'The mill' });
  await expect(app.table.getByRole('group', { name: 'Secrets' })).toBeVisible();
  await app.page.keyboard.press('x');
  await player.submit('Add', { Name: 'Flour dust', 'Draw it': true });
  await expect(player.tile('Flour dust')).toContainText(/−\d+/);
  await app.cast.getByRole('button', { name: 'Distractions' }).click();
  await expect(app.page.getByRole('main').getByRole('heading', { name: 'Distractions' })).toBeInViewport();
});

import { expect, test } from './app';
import { Player } from './fortunes-wheel';
import { Group } from './group';

test('a scene is played, survives a restart, is undone and exported', async ({ app }) => {
  const player = new Player(app);
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.button('Create a character').click();
  await player.submit('Draw the Elements', { Name: 'Odile', Role: 'harbour pilot' });
  await app.page.getByRole('textbox', { name: 'Fire note' }).fill('She never backs down.');
  await player.pick('Adjust', 'Rotate clockwise', app.page.getByRole('main'));
  await app.page.getByRole('textbox', { name: 'New skill' }).fill('Grit');
  await app.page.getByRole('spinbutton', { name: 'Skill points' }).fill('1');
  await app.page.keyboard.press('Enter');
  await expect(app.button('Lower Grit')).toBeVisible();
  await app.expectAccessible();
  await app.button('Finish').click();
  const hand = () => app.table.getByRole('group', { name: 'Odile’s hand' }).getByRole('button');
  await expect(hand()).toHaveCount(4);
  const fortune = await player.fortune('Odile');

  await app.page.keyboard.press('t');
  await app.page.getByRole('textbox', { name: 'Tries to' }).fill('face down the sexton');
  await player.form.getByRole('combobox', { name: 'Skill' }).selectOption({ label: 'Grit 1 (Fire)' });
  await player.form.getByRole('spinbutton', { name: 'Difficulty' }).fill('0');
  await expect(hand().first()).toHaveAccessibleName(/100%/);
  await expect(hand().nth(1)).toHaveAttribute('aria-disabled', 'true');
  await app.expectAccessible();
  await player.form.getByRole('button', { name: 'Act', exact: true }).click();
  await expect(app.page.getByRole('region', { name: 'Choose a card' })).toBeVisible();
  await app.page.keyboard.press('1');
  await expect(app.results.last()).toContainText(/plays from the hand with Grit 1.*Won by/s);
  const won = await player.fortune('Odile');
  expect(won).toBeGreaterThan(fortune);

  await app.page.keyboard.press('t');
  await app.page.getByRole('textbox', { name: 'Tries to' }).fill('hold back the sea');
  await player.form.getByRole('combobox', { name: 'Skill' }).selectOption({ label: 'A blind draw' });
  await player.form.getByRole('spinbutton', { name: 'Difficulty' }).fill('40');
  await app.page.keyboard.press('Enter');
  await expect(player.result).toBeVisible();

  await app.restart();
  await app.expectAccessible();
  await player.result.getByRole('spinbutton', { name: 'Points to shrug off' }).fill('2');
  await player.result.getByRole('button', { name: 'Shrug off for 2 Fortune' }).click();
  await expect.poll(() => player.fortune('Odile')).toBe(won - 2);
  await player.pick('More for Odile', /^Rest$/);
  await player.pick('Fortune', 'Took a real risk');
  await expect.poll(() => player.fortune('Odile')).toBe(won - 1);
  await app.button('End scene').click();
  await expect(app.page.getByRole('banner')).toContainText('Scene 2');

  await app.restart();
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(app.page.getByRole('banner')).toContainText('Scene 1');
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => player.fortune('Odile')).toBe(won - 2);

  const exported = await app.exportMarkdown();
  expect(exported).toContain('She never backs down.');
  expect(exported).toMatch(
    /Odile.* tries to hold back the sea[^]*Fire \d+ \+ .+ = [^]*against difficulty \*\*40[^]*Lost by \d+[^]*shrugs off 2/,
  );
  expect(exported).not.toContain('real risk');
});

test('a refused command gives its reason, and changes nothing', async ({ app }) => {
  const player = new Player(app);
  await app.newCampaign('Thin luck', 'fortunes-wheel');
  await player.typeIn('Bram', { Fortune: 3 });
  const log = app.log;
  await app.page.keyboard.press('e');
  await player.fill({ Name: 'Sword', Power: 4, Durability: 6, Speed: 1, Range: 1 });
  await expect(player.dialog).toContainText('That costs 24 Fortune, and Bram has 3.');
  await player.dialog.getByRole('button', { name: 'Pay and find it' }).click();
  await expect(app.refusal).toContainText('That costs 24 Fortune, and Bram has 3.');
  expect(app.log).toBe(log);
});

test('an action is repeated and shrugged off by single keys, and nothing else takes the damage', async ({
  app,
}) => {
  const player = new Player(app);
  await app.newCampaign('Keys', 'fortunes-wheel');
  await player.typeIn('Bram', { Fortune: 100 });
  await player.pick('Magic', 'Add a ready-made spell');
  await player.submit('Add', { Name: 'Ember' });
  await app.page.keyboard.press('t');
  await player.form.getByRole('spinbutton', { name: 'Difficulty' }).fill('30');
  await app.page.keyboard.press('Enter');
  await player.tile('Ember').getByRole('button', { name: 'Cast' }).click();
  await expect(app.refusal).toContainText('First take or shrug off the damage.');
  await app.page.keyboard.press('s');
  await expect(player.result).toBeHidden();
  await expect(player.tile('Bram').getByRole('img', { name: 'Fire 5 of 5' })).toBeVisible();

  await app.page.keyboard.press('r');
  await player.result.getByRole('combobox', { name: 'Damage' }).selectOption({ label: 'Damage to Water' });
  await expect(player.result).toContainText('Bram: Water 5 →');
  await app.page.keyboard.press('Enter');
  await expect(app.results.last()).toContainText(/Water 5 → [01]/);
});

test('in a group, a seat sees only its own hand', async ({ app }) => {
  const player = new Player(app);
  await app.newCampaign('Two chairs', 'fortunes-wheel', 'gm');
  await player.typeIn('Ana', {});
  await player.typeIn('Bo', {});
  const hand = (name: string) => app.table.getByRole('group', { name: `${name}’s hand` });
  const group = new Group(app);
  await group.sit('Bo');
  await expect(hand('Bo')).toBeVisible();
  await group.sit('Ana');
  await expect(hand('Ana')).toBeVisible();
  await expect(hand('Bo')).toBeHidden();
  await app.button('Act').click();
  await expect(player.form).toContainText('Ana tries to');
});

test('the sample opens mid-story, and a stranger in it is given a face, an Element and Fortune', async ({
  app,
}) => {
  const player = new Player(app);
  await player.openSample();
  await expect(player.tile('Odile Marsh')).toContainText('23 / 100');
  await app.expectAccessible();
  await player.pick('More for The Sexton', 'Open the sheet');
  const sheet = app.page.getByRole('region', { name: 'The Sexton’s sheet' });
  const buffer = await app.page.screenshot({ clip: { x: 0, y: 0, width: 64, height: 64 } });
  await sheet
    .getByLabel('Choose a portrait for The Sexton')
    .setInputFiles({ name: 'face.png', mimeType: 'image/png', buffer });
  await expect(sheet.getByRole('img', { name: 'Portrait of The Sexton' })).toBeVisible();
  await sheet
    .getByRole('group', { name: 'Air', exact: true })
    .getByRole('button', { name: 'Draw or assign' })
    .click();
  await player.submit('Assign', { 'Draw it': false, Score: 6 });
  await expect(sheet.getByRole('heading', { name: 'Air 6' })).toBeVisible();
  await app.expectAccessible();
  await sheet.getByRole('button', { name: 'Draw Fortune' }).click();
  await expect(app.results.last()).toContainText('Fortune: Elements 13 + card');
});

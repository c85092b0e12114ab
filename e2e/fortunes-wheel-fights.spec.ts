import { expect, test } from './app';
import { hero, Player } from './fortunes-wheel';
import { Group } from './group';

test('a round of three against three with open hands takes at most 24 clicks and keys', async ({ app }) => {
  test.slow();
  const [player, group, { keyboard }] = [new Player(app), new Group(app), app.page];
  await app.resize(1366, 768);
  await app.newCampaign('Toll', 'fortunes-wheel', 'gm');
  // So sturdy that nobody falls, and all six have their turn.
  for (const name of ['Odile', 'Brann', 'Wren']) await hero(app, name, { Fire: 99, Earth: 9, Fortune: 100 });
  await player.typeIn('Guard × 3', { Fire: 99, Earth: 8 });
  await group.arrange((dialog) => dialog.getByRole('radio', { name: 'Open' }).click());
  await keyboard.press('f');
  await player.submit('Begin');

  const blows = app.results.filter({ hasText: 'takes on' });
  const playOut = async () => {
    await expect(player.choosing).toContainText('play a card');
    await keyboard.press('1');
    await expect(player.result).toBeVisible();
    await keyboard.press('Enter');
    await expect(player.turn).toBeVisible();
  };
  for (let turn = 0; turn < 6; turn++) {
    await keyboard.press('t');
    await expect(player.chosen('Opposition')).toHaveText(turn < 3 ? /^Guard/ : /^(Odile|Brann|Wren)$/);
    await player.form.getByRole('combobox', { name: 'Damage' }).selectOption('Damage to Fire');
    await keyboard.press('Enter');
    await playOut();
  }
  await expect(player.turn).toContainText('Round 2');

  await app.page.evaluate(() => {
    window.inputs = 0;
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => window.inputs++, true);
  });
  for (let turn = 0; turn < 6; turn++) {
    await expect(player.order.getByRole('img', { name: 'Has acted' })).toHaveCount(turn);
    await keyboard.press('r');
    await playOut();
  }
  await expect(player.turn).toContainText('Round 3');
  await expect(blows).toHaveCount(12);
  const inputs = await app.page.evaluate(() => window.inputs);
  expect(inputs).toBeGreaterThanOrEqual(6);
  expect(inputs).toBeLessThanOrEqual(24);

  await expect(player.order).toHaveCount(6);
  for (const place of await player.order.all()) {
    await expect(place).toContainText(/(Party.*Earth 9\/9 · Fortune \d+|Foes.*Earth 8\/8)\s*$/s);
    await expect(place).toBeInViewport({ ratio: 1 });
  }
  await app.expectAccessible();
});

test('a defender chooses at their own seat, with real cards, through an undo and a restart', async ({
  app,
}) => {
  test.slow();
  const [player, group] = [new Player(app), new Group(app)];
  const skill = () => player.choosing.getByRole('combobox', { name: 'Skill' });
  await app.newCampaign('Toll', 'fortunes-wheel', 'gm');
  await hero(app, 'Odile', {}, { Earth: 'Brawling', Water: 'Charm' });
  await player.typeIn('Ogre', { Earth: 9, 'A player’s character': false });
  await app.page.keyboard.press('f');
  await player.submit('Begin');
  await group.useReal('cards');
  await app.button('Take the turn').click();
  await expect(player.form).toContainText('They choose how to resist.');
  await app.page.keyboard.press('Enter');
  await group.enterCards(['Ogre draws blind', 'Fool']);
  await expect(player.choosing).toContainText('Ogre has 9.');
  await group.sit('Odile');
  await expect(skill().locator(':checked')).toHaveText('Brawling 2 (Earth)');
  await skill().selectOption('Charm 2 (Water)');
  await expect(player.choosing.getByRole('combobox', { name: 'Element' })).toHaveValue('water');
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(skill().locator(':checked')).toHaveText('Brawling 2 (Earth)');
  await skill().selectOption('Charm 2 (Water)');
  await expect(app.table).toContainText('Charm reaches 2 cards');
  await app.expectAccessible();

  await app.restart();
  await expect(skill().locator(':checked')).toHaveText('Charm 2 (Water)');
  await skill().focus();
  await app.page.keyboard.press('2');
  await expect(app.page.getByRole('dialog', { name: 'Draw a card' })).toContainText('Into Odile’s hand');
});

test('a group is fought to its end, and nothing of it is the default afterwards', async ({ app }) => {
  const [player, { keyboard }] = [new Player(app), app.page];
  await app.newCampaign('Toll', 'fortunes-wheel');
  await player.typeIn('Odile', { Earth: 40 });
  await player.typeIn('Brann', { Earth: 30 });
  await keyboard.press('f');
  await expect(player.dialog.getByRole('textbox', { name: 'Stranger 1' })).toBeFocused();
  await expect(player.dialog.getByRole('combobox', { name: 'Brann’s side' })).toHaveValue('party');
  await player.submit('Begin', { 'Stranger 1': 'Guard x2' });
  await player.tile('Odile').getByRole('button', { name: 'More for Odile' }).click();
  await expect(app.page.getByRole('menuitem', { name: 'Return the hand' })).toContainText('conflict is over');
  await keyboard.press('Escape');
  await expect(app.page.getByRole('menu')).toBeHidden();

  for (const given of [true, false]) {
    await keyboard.press('t');
    await expect(player.chosen('Opposition')).toHaveText(/^Guard/);
    await player.tilt(40);
    await player.form.getByRole('combobox', { name: 'Damage' }).selectOption('Damage to Water');
    await keyboard.press('Enter');
    if (given) {
      await app.button('Give them Fortune').click();
      await player.submit('Give', { 'Draw it': false, Fortune: 3 });
      await expect(app.button('Shrug off for 3 Fortune')).toBeVisible();
    }
    await player.accept();
  }
  await expect(player.order.getByRole('img', { name: 'Down' })).toHaveCount(2);
  await expect(player.turn).toContainText('Only the party is left standing.');
  await keyboard.press('Enter');
  await expect(app.results.last()).toContainText('Odile and Brann have won.');

  await keyboard.press('t');
  await expect(player.chosen('Opposition')).toHaveText('A difficulty');
  await expect(player.chosen('Damage')).toHaveText('The loser is hurt');
  await app.button('End scene').click();
  for (const name of [/^Guard 2$/, /^Guard$/]) await player.pick('Bring into the scene', name);
  await player.pick('More for Guard 2', 'Duplicate');
  await player.pick('More for Guard', /^Rest$/);
  await player.pick('More for Guard', 'Leave the scene');
  await keyboard.press('f');
  await expect(player.dialog.getByRole('checkbox', { name: 'Guard 3' })).toBeChecked();
  await expect(player.dialog.getByRole('checkbox', { name: 'Guard', exact: true })).not.toBeChecked();
});

test('a spell or a sacrifice that would take its own user out says so first', async ({ app }) => {
  const player = new Player(app);
  await app.newCampaign('Toll', 'fortunes-wheel');
  await player.typeIn('Ana', { Fire: 4, Earth: 1, Water: 1, Air: 1, Fortune: 90 });
  await player.pick('Magic', 'Add a ready-made spell');
  await player.submit('Add', { Name: 'Ember' });
  await player.tile('Ember').getByRole('button', { name: 'Cast' }).click();
  await app.page.keyboard.press('Enter');
  await player.accept();
  await app.page.keyboard.press('r');
  await expect(player.form).toContainText('The drain will incapacitate them.');
  await expect(player.tile('Ana').getByRole('img', { name: 'Fire 2 of 4' })).toBeVisible();

  await player.typeIn('Bo', { Earth: 1 });
  await app.page.keyboard.press('Escape');
  await player.tile('Conflict').getByRole('button', { name: 'Begin' }).click();
  await player.submit('Begin', { 'Bo’s side': { choose: 'Alone' } });
  await player.pick('Magic', 'Make a blood sacrifice');
  await expect(player.dialog).toContainText('Ana is incapacitated.');
});

test('a crowd’s form keeps its button in sight, and a caster’s skill outlasts a target', async ({ app }) => {
  const [player, { keyboard }] = [new Player(app), app.page];
  await app.resize(1280, 720);
  await app.newCampaign('Toll', 'fortunes-wheel');
  await hero(app, 'Ana', { Fire: 30, Earth: 9, Fortune: 90 }, { Fire: 'Sorcery' });
  await player.pick('Magic', 'Add a ready-made spell');
  await player.dialog.getByRole('radio', { name: 'By rote' }).check();
  await player.submit('Add', { Name: 'Ember' });
  await player.typeIn('Guard × 9', { Earth: 1 });
  await keyboard.press('f');
  await expect(player.dialog).toContainText('Ana at 9');
  await expect(player.dialog.getByRole('button', { name: 'Begin' })).toBeInViewport({ ratio: 1 });
  await player.submit('Begin', Object.fromEntries([3, 4, 5, 6, 7, 8, 9].map((n) => [`Guard ${n}`, false])));
  await player.pick('Cast a spell', 'Cast Ember', player.turn);
  await player.form.getByRole('combobox', { name: 'Skill' }).first().selectOption('Sorcery 2 (Fire)');
  await player.tilt(40);
  await keyboard.press('Enter');
  await app.button(/^Draw blind/).click();
  await player.accept();
  await app.button('Pass').click();
  await expect(player.turn).toContainText('Again casts Ember at Guard 2.');
  await player.pick('Cast a spell', 'Cast Ember', player.turn);
  await expect(player.chosen('Skill').first()).toHaveText('Sorcery 2 (Fire)');
});

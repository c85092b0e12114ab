import { expect, test } from './app';
import { Player } from './fortunes-wheel';

/** A menu, the item in it, and the title of the form that it opens. */
const FORMS: Record<string, [menu: string, item: string, title?: string][]> = {
  'the cast and the scene': [
    ['Add someone', 'Create a character'],
    ['Add someone', 'Type in a character'],
    ['Add someone', 'Meet a stranger'],
    ['Add someone', 'Explore a place'],
    ['Change', 'Set the dampening'],
    ['More for Odile Marsh', 'Restore with Fortune', 'Restore Odile Marsh'],
    ['More for Odile Marsh', 'Distract', 'Add a distraction'],
    ['More for Odile Marsh', 'Lay a Wheel spread', 'A spread for Odile Marsh'],
    ['More for Odile Marsh', 'Change name or role'],
    ['More for Odile Marsh', 'Correct a number'],
  ],
  'edges and magic': [
    ['New edge', 'Add a ready-made edge'],
    ['New edge', 'Craft an edge over time'],
    ['New edge', 'Enchant an edge into the scene'],
    ['More for Boathook', 'Enchant it', 'Enchant Boathook'],
    ['More for Boathook', 'Give or put down', 'Give Boathook'],
    ['More for Boathook', 'Rename', 'Rename Boathook'],
    ['Magic', 'Add a ready-made spell'],
    ['Magic', 'Craft a spell over time'],
    ['Magic', 'Make a blood sacrifice'],
  ],
};

for (const [subject, forms] of Object.entries(FORMS)) {
  test(`the forms for ${subject} pass axe`, async ({ app }) => {
    const player = new Player(app);
    await player.openSample();
    for (const [menu, item, title = item] of forms) {
      await player.pick(menu, item);
      await expect(player.dialog).toHaveAccessibleName(title);
      await app.expectAccessible();
      await player.cancel();
    }
  });
}

test('the sheets, their forms and the rules pass axe', async ({ app }) => {
  const player = new Player(app);
  await player.openSample();
  await app.expectAccessible();
  for (const [name, form] of [
    ['Odile Marsh', 'Advance'],
    ['The Chapel', 'Facets'],
    ['The Sexton', 'Draw or assign'],
  ] as const) {
    await app.lookUp(name);
    await expect(player.sheet(name)).toBeVisible();
    await app.expectAccessible();
    await player.sheet(name).getByRole('button', { name: form }).first().click();
    await expect(player.dialog).toBeVisible();
    await app.expectAccessible();
    await player.cancel();
  }
  await app.button('Table').click();
  await app.cast.getByRole('button', { name: 'Edges' }).click();
  await expect(app.page.getByRole('main').getByRole('heading', { name: 'Edges' })).toBeInViewport();
  await app.expectAccessible();
});

test('each step of a conflict passes axe', async ({ app }) => {
  const player = new Player(app);
  const { keyboard } = app.page;
  await player.openSample();
  await keyboard.press('f');
  await player.dialog.getByRole('button', { name: 'Add a stranger' }).click();
  await player.fill({ 'The Sexton': false, 'Odile Marsh’s edge': { choose: 'Boathook' } });
  await app.expectAccessible();
  await player.submit('Begin');
  await expect(player.turn).toContainText('Odile Marsh’s turn');
  await app.expectAccessible();
  await keyboard.press('t');
  await player.form.getByRole('combobox', { name: 'Skill' }).first().selectOption('Brawling 2 (Earth)');
  await player.tilt(-30);
  await app.expectAccessible();
  await keyboard.press('Enter');
  await expect(app.page.getByRole('region', { name: 'Choose a card' })).toBeVisible();
  await app.expectAccessible();
  await keyboard.press('1');
  await expect(player.result).toBeVisible();
  await app.expectAccessible();
  await keyboard.press('e');
  await expect(app.page.getByRole('form', { name: 'Enchant a card' })).toBeVisible();
  await app.expectAccessible();
  await keyboard.press('Escape');
  await player.accept();
  await player.pick('Recover', 'Heal with a skill');
  await expect(player.form).toContainText('tries to heal Odile Marsh’s');
  await app.expectAccessible();
});

test('an empty campaign, creating, casting and crafting pass axe', async ({ app }) => {
  const player = new Player(app);
  await app.newCampaign('Blank', 'fortunes-wheel');
  await app.expectAccessible();
  await app.button('Create a character').click();
  await player.submit('Draw the Elements');
  await app.expectAccessible();
  await player.pick('Adjust', 'Abandon this character', app.page.getByRole('main'));
  await player.typeIn('Ana', { Fire: 2, Fortune: 60 });
  await player.pick('Magic', 'Add a ready-made spell');
  await player.submit('Add', {
    Name: 'Ember',
    Effect: 'A coal leaps from the hand',
    'Master Element, which it drains': { choose: 'Fire' },
  });
  await player.tile('Ember').getByRole('button', { name: 'Cast' }).click();
  await expect(player.form).toContainText('The drain will incapacitate them.');
  await app.expectAccessible();
  await player.pick('New edge', 'Craft an edge over time');
  await player.submit('Begin', { Name: 'Blade' });
  await player.tile('Making Blade').getByRole('button', { name: 'Work' }).click();
  await player.tilt(20);
  await app.expectAccessible();
  await app.page.keyboard.press('Enter');
  await player.accept();
  await expect(app.page.getByRole('region', { name: 'Next step' })).toContainText('Durability 0 of 2');
  await app.expectAccessible();
});

import { expect, test } from './app';
import { Player } from './fortunes-wheel';
import { Group } from './group';

test('the World finds anyone by an alias, and mends a double and a wrong kind, undoably', async ({ app }) => {
  const { keyboard } = app.page;
  const player = new Player(app);
  const page = (name: string) => app.page.getByRole('article', { name: `About ${name}` });
  const list = (title: string) => app.page.getByRole('list', { name: title, exact: true });
  await player.openSample();
  await keyboard.press('ControlOrMeta+k');
  await keyboard.type('old pell\n');
  await expect(player.sheet('The Sexton')).toBeVisible();
  await expect(page('The Sexton')).toContainText(/Their card is the Hermit.*keeps\s+The Chapel/s);
  await expect(list('In this scene')).toContainText(/Odile Marsh.*The Sexton/s);
  await app.expectAccessible();

  await app.button('Add to the story').click();
  await keyboard.type('Mr Pell');
  await expect(player.dialog).toContainText('The Sexton (person) already goes by that name.');
  await keyboard.press('Enter');
  await page('Mr Pell').getByRole('textbox', { name: 'Description of' }).fill('Deaf in one ear.');
  await app.button('Merge…').click();
  await app.expectAccessible();
  await keyboard.press('Enter');
  await expect(page('The Sexton').getByRole('textbox', { name: 'Described as Mr Pell' })).toHaveValue(
    'Deaf in one ear.',
  );
  await app.button('Undo').click();
  await expect(page('Mr Pell')).toBeVisible();

  await player.pick('Kind: Person', 'Place', page('Mr Pell'));
  await expect(app.page.getByRole('region', { name: 'No sheet' })).toBeVisible();
  await page('Mr Pell').getByRole('textbox', { name: 'Name', exact: true }).fill('Pell Point');
  await keyboard.press('Enter');
  await app.button('Choose a card or picture').click();
  await keyboard.type('moon\n');
  await expect(page('Pell Point')).toContainText('Its card is the Moon');
  await app.button('Add a tie').click();
  await keyboard.type('overlooks');
  await keyboard.press('Tab');
  await keyboard.type('quay\n');
  await expect(page('Pell Point').getByRole('region', { name: 'Ties' })).toContainText(
    /overlooks\s+The Quay/,
  );

  await app.page.getByRole('searchbox', { name: 'Find anyone or anything' }).fill('annis');
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await page('Widow Hale').getByRole('textbox', { name: 'Private notes on' }).fill('She rang it.');
  await player.pick('Presence: Elsewhere', 'Dead', page('Widow Hale'));
  await app.restart();
  await expect(list('Dead')).toContainText('Widow Hale');
  await expect(page('Widow Hale').getByRole('textbox', { name: 'Private notes on' })).toHaveValue(
    'She rang it.',
  );

  await app.button('Table').click();
  await expect(player.tile('Alderman Crake')).toBeHidden();
  await player.pick('Bring into the scene', 'Alderman Crake');
  await player.pick('More for Alderman Crake', 'Leave the scene');
  await expect(player.tile('Alderman Crake')).toBeHidden();
  const book = await app.exportMarkdown();
  expect(book).toContain('Deaf in one ear.');
  expect(book).not.toContain('She rang it.');
});

test('the GM keeps a clock secret and a foe’s statistics private, and reveals the clock', async ({ app }) => {
  const [player, group] = [new Player(app), new Group(app)];
  const threads = app.page.getByRole('region', { name: 'Threads', exact: true });
  await app.newCampaign('The Salt Bell', 'fortunes-wheel', 'gm');
  await player.typeIn('Odile', {});
  await player.learn('Odile', 'Brawl');
  await player.typeIn('Ogre', { Earth: 17, 'A player’s character': false });
  await player.pick('More for Ogre', 'Notes, ties and fate');
  await player.pick('More about Ogre', 'Keep the statistics private', player.dialog);
  await expect(app.journal).not.toContainText('Earth 17');
  await app.expectAccessible();
  await app.button('Close').click();
  await app.button('New thread').click();
  await player.dialog.getByRole('radio', { name: 'Clock' }).check();
  await player.fill({ Name: 'The mutiny', Secret: true });
  await player.dialog.getByRole('button', { name: 'Add' }).click();
  await threads.getByRole('button', { name: 'Segment 2' }).click();
  await expect(threads.getByRole('group')).toHaveAccessibleName('The mutiny: 2 of 6');

  await group.sit('Odile');
  await expect(player.tile('Ogre')).toContainText('Private statistics');
  await app.button('More for Ogre').click();
  for (const name of [/^Duplicate/, /^Leave the scene/, /^Remove from the story/])
    await expect(app.page.getByRole('menuitem', { name })).toBeDisabled();
  await expect(app.page.getByRole('menuitem', { name: 'Distract' })).toBeEnabled();
  await app.page.getByRole('menuitem', { name: 'Notes, ties and fate' }).click();
  await expect(player.dialog.getByRole('textbox', { name: 'Name', exact: true })).not.toBeEditable();
  await expect(app.button(/^Kind:/)).toHaveCount(0);
  for (const [menu, live] of [
    [/^Presence:/, []],
    ['More about Ogre', ['Merge with a double…']],
  ] as const) {
    await app.button(menu).click();
    const items = (disabled: boolean) => app.page.getByRole('menuitem', { disabled });
    await expect(items(true).last()).toContainText('Ogre is played from another seat.');
    await expect(items(false)).toHaveText([...live]);
    await app.page.keyboard.press('Escape');
    await expect(app.page.getByRole('menu')).toBeHidden();
  }
  await app.button('Close').click();
  await app.button(/^Act/).click();
  await player.form.getByRole('combobox', { name: 'Opposition' }).selectOption('Ogre');
  await player.form.getByRole('combobox', { name: 'Skill' }).selectOption({ index: 1 });
  await expect(player.form).toContainText('the odds are unknown');
  await player.form.getByRole('button', { name: 'Act', exact: true }).click();
  await expect(player.choosing).toContainText('Odile, play a card');
  await expect(
    app.page.getByRole('group', { name: 'Odile’s hand' }).getByRole('button', { disabled: true }),
  ).toHaveCount(2);
  await expect(app.button(/% to win/)).toHaveCount(0);
  await expect(app.button(/^Draw blind/)).toBeVisible();
  await app.page.keyboard.press('1');
  await player.accept();
  await player.pick('More for Ogre', 'Open the sheet');
  await expect(app.page.getByText('The GM keeps these statistics private.')).toBeVisible();
  await expect(app.page.locator('body')).not.toContainText(/mutiny|Earth 17/);

  await group.sit('The GM');
  await group.run('The mutiny');
  await app.button('Reveal').click();
  await app.button('Table').click();
  await group.sit('Odile');
  await app.button('Table').click();
  await expect(threads.getByRole('group')).toHaveAccessibleName('The mutiny: 2 of 6');
});

test('merging a secret character into someone known says that their sheet goes', async ({ app }) => {
  const player = new Player(app);
  await app.newCampaign('The Salt Bell', 'fortunes-wheel', 'gm');
  for (const name of ['Quill', 'Zanzibar']) await player.typeIn(name, { 'A player’s character': false });
  await app.lookUp('Zanzibar');
  await player.pick('More about Zanzibar', 'Make it secret', app.page.locator('body'));
  await player.pick('More about Zanzibar', 'Merge with a double…', app.page.locator('body'));
  await player.dialog.getByRole('option', { name: /Quill/ }).click();
  await expect(player.dialog).toContainText('until you reveal it. Zanzibar’s sheet is given up');
  await app.page.keyboard.press('Escape');

  await app.lookUp('Quill');
  await player.pick('More about Quill', 'Merge with a double…', app.page.locator('body'));
  await player.dialog.getByRole('option', { name: /Zanzibar/ }).click();
  await expect(player.dialog).toContainText('Quill is the name that stays');
  await expect(app.button('Keep the other name')).toHaveCount(0);
  await player.dialog.getByRole('button', { name: 'Merge' }).click();
  await expect(app.page.getByText('Secretly Zanzibar')).toBeVisible();
});

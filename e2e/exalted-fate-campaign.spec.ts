import { expect, test } from './app';
import { ExaltedTable } from './exalted-table';

test('a newcomer takes a ready-made character, rolls with a Charm, and rolls again with one key', async ({
  app,
}) => {
  const game = new ExaltedTable(app);
  await app.newCampaign('Knives', 'exalted-fate');
  await app.expectAccessible();
  await app.button('Create a character').click();
  await game.choose('Ready-made', 'A captain and duellist');
  await game.save();
  await game.correct('Cathak Rhen', { Essence: 5 });

  await game.line('Body').click();
  await game.choose('Charm', 'Spark Leaps the Gap');
  await expect(game.builder).toContainText('6 Scarlet, 3 bonus · 2 Essence');
  const against = game.builder.getByRole('combobox', { name: 'Against' });
  await against.selectOption('Demanding');
  await against.press('r');
  await expect(game.entry).toContainText('Essence 5 → 3');
  await app.expectAccessible();

  const before = await app.results.count();
  for (const more of [1, 2]) {
    await app.page.keyboard.press('g');
    await expect(app.results).toHaveCount(before + more);
    await app.atRest();
    await expect(game.entry).toContainText('against 15');
    const dice = await game.diceIn(app.table, 'Cathak Rhen');
    expect(dice).toHaveLength(7);
    expect(await game.diceIn(game.entry, 'Cathak Rhen')).toEqual(dice);
  }
});

test('an Element and a school bring their first dice, and a discarded sheet can be had back', async ({
  app,
}) => {
  const game = new ExaltedTable(app);
  await game.begin({ name: 'Ash', element: 'Air', school: 'Heptagram', dice: {} });
  for (const name of ['Scholar', 'Sorcerer'])
    await expect(game.editor.getByRole('spinbutton', { name, exact: true })).toHaveValue('1');
  await game.setNumbers(game.editor, { Sorcerer: 3 });
  await expect(game.editor.getByRole('group', { name: 'Abilities' })).toContainText('Words of Power');
  await app.button('Discard').click();
  await expect(game.editor).toBeHidden();
  await app.expectAccessible();
  await app.button('Restore mine').click();
  await game.save();
  await expect(game.entry).toContainText('Scholar 1, Sorcerer 3');
  await game.line('Learn a spell…').click();
  await expect(app.button('Write a spell')).toBeVisible();
  await app.expectAccessible();
});

test('in a conflict an opponent meets like with like, and the stress is shown before it is applied', async ({
  app,
}) => {
  const game = new ExaltedTable(app);
  await game.begin({ name: 'Sumi', dice: { Spirit: 20 } });
  await game.save();
  await game.addOpponent('Oru', { Spirit: 1 });
  await game.beginConflict();
  await game.line('Body').click();
  await game.line('Spirit').click();
  await expect(game.builder.getByRole('combobox', { name: 'Oru’s Trait' })).toHaveValue('spirit');
  await game.roll();
  await expect(app.page.getByRole('main').getByText('is taken out: incoherent')).toBeVisible();
  await app.button('Apply').click();
  await expect(game.fighter('Oru')).toContainText('incoherent');
  await app.cast.getByRole('button', { name: 'End the conflict' }).click();
  await expect(game.entry).toContainText('The conflict ends');
  await game.line('Mind').click();
  await expect(game.builder).toContainText('to succeed');
});

test('ending a session asks for its sentence, which outlasts a restart and can be put off', async ({
  app,
}) => {
  const game = new ExaltedTable(app);
  await game.begin({ name: 'Sumi', dice: {} });
  await game.save();
  await app.page.getByRole('banner').getByRole('button', { name: 'More', exact: true }).click();
  await app.page.getByRole('menuitem', { name: 'End session' }).click();
  const sentence = () => app.page.getByRole('textbox', { name: 'What did Sumi accomplish in session 1?' });
  await sentence().fill('Swam the lock');
  await app.expectAccessible();
  await app.restart();
  await expect(sentence()).toHaveValue('Swam the lock');
  await app.button('Later').click();
  await expect(sentence()).toBeHidden();
  await game.choose('More for Sumi', 'Experience and advances');
  await sentence().press('Enter');
  await expect(game.dialog.getByRole('list', { name: 'Held dice' })).toContainText('Swam the lock Session 1');
  await expect(game.entry).toContainText('Sumi learns from session 1');
});

test('a stranger mentioned in the journal gets a sheet, which the mention opens', async ({ app }) => {
  const game = new ExaltedTable(app);
  await app.resize(1280, 720);
  await app.newCampaign('Knives', 'exalted-fate');
  await app.button('New character').click();
  await game.choose('Ready-made', 'An auditor with knives');
  await game.save();
  await app.composer.pressSequentially('She bows to @Oru');
  await app.page.getByRole('option', { name: /New person/ }).click();
  await expect(game.sheet('Oru')).toContainText('Body 2d · Mind 2d · Spirit 2d');
  await app.composer.press('Enter');

  await game.choose('More for Ledaal Sumi', 'Edit the sheet');
  await game.editor.getByRole('textbox', { name: 'Name' }).fill('Ledaal Rin');
  await app.button('Show the journal').click();
  await app.journal.getByRole('button', { name: 'Oru', exact: true }).last().click();
  const sheet = app.page.getByRole('article', { name: 'Oru’s sheet' });
  await expect(sheet).toBeInViewport();
  await app.lookUp('Ledaal Sumi');
  await expect(game.editor.getByRole('textbox', { name: 'Name' })).toHaveValue('Ledaal Rin');
});

test('each small form is accessible', async ({ app }) => {
  const game = new ExaltedTable(app);
  await app.newCampaign('Knives', 'exalted-fate');
  await app.button('New character').click();
  await game.choose('Ready-made', 'A captain and duellist');
  await game.step('Charms');
  const check = async () => {
    await expect(game.dialog).toBeVisible();
    await app.expectAccessible();
    await app.button('Close').click();
  };
  await app.button('Make a Combo').click();
  await check();
  await game.save();
  for (const button of ['Quick opponent', 'Add a scene Aspect', 'Use One Torch Lights Ten without a roll']) {
    await app.button(button).click();
    await check();
  }
  await game.choose('More for Cathak Rhen', 'Correct a number');
  await check();
  await game.choose('Other uses of Apologises to nobody', 'Invoke dramatically');
  await check();
});

test('a long cast shows the party and the newest faces, and the rest when they are wanted', async ({
  app,
}) => {
  const game = new ExaltedTable(app);
  await game.begin({ name: 'Sumi', dice: {} });
  await game.save();
  for (const name of ['Oru', 'Bo', 'Cai', 'Dun', 'Eko']) await game.addOpponent(name);
  await expect(game.sheet('Eko')).toBeVisible();
  await expect(game.sheet('Oru')).toBeHidden();
  await game.line('Body').click();
  await game.builder.getByRole('combobox', { name: 'Against' }).selectOption('Oru');
  await expect(game.sheet('Oru')).toBeVisible();
  await app.button('Put the roll away').click();
  await app.button('Show 1 more').click();
  await expect(game.sheet('Oru')).toBeVisible();
});

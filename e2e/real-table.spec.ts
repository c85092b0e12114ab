import { expect, test } from './app';
import { ExaltedTable } from './exalted-table';
import { Player } from './fortunes-wheel';
import { Group } from './group';

test('a scene of Fortunes Wheel is played on real cards, through a restart and a card that is not free', async ({
  app,
}) => {
  const [player, group] = [new Player(app), new Group(app)];
  await app.newCampaign('The motel', 'fortunes-wheel');
  await group.useReal('cards');
  await app.button('Create a character').click();
  await player.fill({ Name: 'Malcolm' });
  await app.page.keyboard.press('Enter');
  await group.enterCards(
    ['Malcolm’s Fire', '3 of cups reversed'],
    ['Malcolm’s Earth', 'judgement'],
    [/Earth, until/, '8Pe'],
  );
  const asking = app.page.getByRole('dialog', { name: 'Draw a card' });
  await expect(asking.getByRole('status')).toHaveText('Malcolm’s Water');
  await app.restart();
  const dialog = app.page.getByRole('dialog', { name: 'Draw a card' });
  await dialog.getByRole('textbox').fill('eleventy of cups');
  await app.page.keyboard.press('Enter');
  await expect(dialog.getByRole('textbox')).toHaveAttribute('aria-invalid', 'true');
  await app.expectAccessible();
  await dialog.getByRole('button', { name: '9 of Wands' }).click();
  await group.enterCards(['Malcolm’s Air', 'two swords']);
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await app.button('Finish').click();
  await group.enterCards(['Malcolm’s Fortune', '6Cu']);
  await expect(dialog).toContainText('First shuffle');
  for (const [at, typed] of ['M1', 'M2', 'M3', 'M4'].entries()) {
    await expect(dialog.getByRole('listitem')).toHaveCount(at + 1);
    await group.enterCards(['Into Malcolm’s hand', typed]);
  }
  await expect.poll(() => player.fortune('Malcolm')).toBe(28);
  await expect(app.results.last()).toContainText('From a real deck.');

  await app.page.keyboard.press('t');
  await player.form.getByRole('combobox', { name: 'Element' }).selectOption('Fire 3');
  await player.form.getByRole('spinbutton', { name: 'Difficulty' }).fill('4');
  await app.page.keyboard.press('Enter');
  await group.enterCards(['Malcolm draws blind', 'the magician']);
  await expect(dialog).toContainText('The Magician is already in a hand');
  await group.enterCards(['Malcolm draws blind', '10 wands']);
  await expect(app.results.last()).toContainText(/10 of Wands[^]*Won by 9[^]*From a real deck/);
  await player.accept();

  await app.page.keyboard.press('d');
  await group.enterCards(['One card', '10 wands']);
  await dialog.getByRole('button', { name: 'Use it anyway' }).click();
  await expect(app.results.last()).toContainText(/A card is drawn[^]*10 of Wands/);
  await app.page.keyboard.press('d');
  await dialog.getByRole('button', { name: 'Let Wheelhouse draw it' }).click();
  await expect(dialog).toBeHidden();
  await expect(app.results.last()).not.toContainText('real deck');
  await app.button('End scene').click();
  await expect(app.page.getByText(/^Shuffle the cards that have been played/)).toBeVisible();
  await expect(app.table.getByRole('button', { name: /^Deck/ })).toHaveAccessibleName(/74/);
});

test('a scene of Exalted Fate is played on real dice, with an explosion and a reroll, by keyboard', async ({
  app,
}) => {
  const [game, group] = [new ExaltedTable(app), new Group(app)];
  await game.begin({ name: 'Sumi', element: 'Fire', dice: { Body: 2, Mind: 2, Spirit: 3, Courtier: 2 } });
  await game.save();
  await group.useReal('dice');
  await game.line('Spirit').click();
  await game.line('Courtier').click();
  await game.setNumbers(game.builder, { Target: 15 });
  await app.button('Roll the dice').click();
  const dialog = app.page.getByRole('dialog', { name: 'Roll the dice' });
  const first = dialog.getByRole('textbox', { name: 'Scarlet die 1' });
  await expect(first).toBeFocused();
  await app.page.keyboard.type('7');
  await expect(dialog.getByRole('alert')).toContainText('A d6 has no 7');
  await expect(first).toBeFocused();
  await expect(first).toHaveValue('');
  await app.expectAccessible();
  await group.enterDice('Sumi', '53162');
  await expect(app.results.last()).toContainText(/= 14 against 15[^]*Real dice\./);
  await app.atRest();
  expect(await game.diceIn(app.table, 'Sumi')).toEqual([
    'Scarlet 5',
    'Scarlet 3',
    'Scarlet 1 (set aside)',
    'Ebon 6',
    'Ebon 2 (set aside)',
  ]);

  await game.choose('Sumi: invoke to reroll', 'Aspect of Fire');
  await group.enterDice('Sumi', '66611');
  await expect(app.results.last()).toContainText('= 18 against 15');
  const keep = app.button(/^Keep/);
  if (await keep.isVisible()) await keep.click();

  await game.line('Mind').click();
  await app.button(/Stunt/).click();
  await game.builder.getByRole('textbox', { name: /setback/i }).fill('She spills the tea');
  await app.button('Roll the dice').click();
  await expect(first).toBeFocused();
  await app.page.keyboard.type('12664');
  await app.page.keyboard.press('Enter');
  await expect(app.results.last()).toContainText('Stunt 16 = 19');
  await app.button('End scene').click();
  expect(await app.exportMarkdown()).toContain('Real dice.');
});

import { expect, test } from './app';
import { ExaltedTable } from './exalted-table';

test('a scene is played, survives a restart, is undone across it and is exported', async ({ app }) => {
  const game = new ExaltedTable(app);
  await game.begin({ name: 'Sumi', dice: { Spirit: 4, Courtier: 3 } });
  await game.save();
  await app.write('Sumi waits until the servants have poured.');

  await game.line('Spirit').click();
  await game.line('Courtier').click();
  await app.button('+ Penalty').click();
  await game.builder.getByRole('textbox', { name: 'What the roll is for' }).fill('mention the ledgers');
  await game.setNumbers(game.builder, { Target: 17 });
  const { success } = JSON.parse(
    app.cli(...'odds --scarlet 4 --bonus 3 --penalty 1 --target 17 --json'.split(' ')),
  );
  await expect(game.builder).toContainText(`${Math.round(success * 100)}% to succeed`);
  await app.expectAccessible();
  await game.roll();
  await app.atRest();

  const dice = await game.diceIn(app.table, 'Sumi');
  expect(dice).toHaveLength(6);
  expect(await game.diceIn(game.entry, 'Sumi')).toEqual(dice);
  const kept = dice.filter((die) => !die.includes('set aside')).map((die) => Number(die.split(' ')[1]));
  expect(kept).toHaveLength(4);
  const total = kept.reduce((sum, face) => sum + face);
  const verdict = total >= 22 ? 'Success, one Whammy' : total >= 17 ? 'Success' : 'Failure';
  await expect(app.table.getByText(verdict, { exact: true })).toBeVisible();
  await expect(game.entry).toContainText(`= ${total} against 17`);

  await app.page.keyboard.press('g');
  await expect(app.results).toHaveCount(3);
  await app.restart();
  await expect(app.results).toHaveCount(3);
  await app.button('Undo').click();
  await expect(app.results).toHaveCount(2);
  expect(await game.diceIn(app.table, 'Sumi')).toEqual(dice);

  const exported = (await app.exportMarkdown()).replaceAll(/[*\\]/g, '');
  const expected = [
    'servants have poured',
    'Sumi: mention the ledgers',
    'Courtier (3 bonus)',
    `${total} against 17`,
    verdict,
  ];
  for (const words of [...expected, ...dice]) expect(exported).toContain(words);
  expect(exported.match(/mention the ledgers/g)).toHaveLength(1);
});

test('a roll that cannot be made says why, and changes nothing', async ({ app }) => {
  const game = new ExaltedTable(app);
  await game.begin({ name: 'Sumi', dice: {} });
  await game.save();
  const log = app.log;
  await app.page.keyboard.press('r');
  await app.button('+ Bonus').click();
  for (const [dice, sentence] of [
    [-2, 'The number of bonus dice must be a whole number from 0 to 60.'],
    [58, 'A roll holds at most 60 Scarlet and Ebon dice, and this one has 61.'],
  ] as const) {
    await game.setNumbers(game.builder, { 'Bonus dice': dice });
    await expect(game.builder).toContainText(sentence);
    await app.page.keyboard.press('Enter');
    await expect(app.refusal.last()).toContainText(sentence);
  }
  expect(app.log).toBe(log);
  await game.setNumbers(game.builder, { 'Bonus dice': 57 });
  await game.roll();
  expect(await game.diceIn(game.entry, 'Sumi')).toHaveLength(60);

  await test.step('a roll begun from the manuscript’s menu has the keys', async () => {
    await app.page.getByRole('navigation', { name: 'Pages' }).getByRole('button', { name: 'Write' }).click();
    await app.button('Play').click();
    await app.page.getByRole('menuitem', { name: 'Roll', exact: true }).click();
    await expect(game.builder).toBeVisible();
    await expect(app.page.locator('[contenteditable=true]:focus')).toHaveCount(0);
  });
});

test('a sheet is written with live budgets, kept half done over a restart, renamed and removed', async ({
  app,
}) => {
  const game = new ExaltedTable(app);
  await game.begin({
    name: 'Tepet Cloud',
    dice: { Mind: 4, Courtier: 1, Emissary: 3, Scholar: 1, Soldier: 2 },
  });
  for (const profession of ['Horsewoman', 'Writer', 'Merchant']) await game.list('Expert Pool', profession);
  await expect(game.editor.getByRole('list', { name: 'Budgets' })).toContainText(
    /Trait dice 10 of 10\s*Action dice 7 of 8\s*Expert dice 3 of 3/,
  );
  for (const step of ['Who', 'Dice', 'Specialties and Aspects', 'Charms']) {
    await game.step(step);
    await app.expectAccessible();
  }

  await app.restart();
  await game.save();
  await expect(game.line('Horsewoman')).toContainText('1 bonus');
  await app.lookUp('Tepet Cloud');
  await expect(app.page.getByRole('article', { name: 'Tepet Cloud’s sheet' })).toContainText(
    'Action dice: 1 still to choose.',
  );
  await app.expectAccessible();

  await app.button('Edit').click();
  await game.editor.getByRole('textbox', { name: 'Name' }).fill('Tepet Rain');
  await game.save();
  await app.button('Table').click();
  await expect(app.results.first()).toContainText('Tepet Rain joins the story');
  await game.choose('More for Tepet Rain', 'Remove from the story');
  await expect(app.cast).toContainText('Nobody is here yet');
  await app.button('Undo').click();
  await expect(game.sheet('Tepet Rain')).toBeVisible();
});

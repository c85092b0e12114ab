import { inSentence } from '../src-shared/seats';
import { expect, test, type App } from './app';
import { choose } from './disk';
import { ExaltedTable } from './exalted-table';
import { Player } from './fortunes-wheel';
import { Group } from './group';

async function passTo(app: App, seat: string) {
  await app.button(`Over to ${inSentence(seat)}`).click();
  await expect(new Group(app).curtain.getByRole('button', { name: new RegExp(`^${seat}`) })).toBeFocused();
  await app.page.keyboard.press('Enter');
  await expect(app.button(`Change seat from ${seat}`)).toBeVisible();
}

test('two players duel from their own seats, one with the Decadence die that the GM awarded', async ({
  app,
}) => {
  test.slow();
  const [game, group] = [new ExaltedTable(app), new Group(app)];
  await app.newCampaign('Knives', 'exalted-fate', 'gm');
  for (const [name, element] of [
    ['Sumi', 'Water'],
    ['Rhen', 'Fire'],
  ] as const) {
    await game.write({ name, element, dice: { Body: 2 } });
    await game.save();
  }
  await group.useReal('dice');
  await game.choose('Award', 'Decadence die to Sumi, +1 for their own decadence');
  await expect(game.entry).toContainText('Sumi wins the Decadence die');

  await group.sit('Sumi');
  await game.line('Body').click();
  await app.button('Oppose Rhen').click();
  await expect(game.builder).toContainText('Own decadence');
  await app.button('Let them answer').click();
  await app.button('Withdraw').click();
  await app.button('Let them answer').click();
  await expect(group.bar).toContainText('Rhen is choosing dice against Sumi');
  await group.sit('Rhen');
  await app.restart();
  await game.line('Aspect of Fire').click();
  await expect(game.builder).toContainText('Rhen pays 1 FATE');
  await app.expectAccessible();
  await app.button('Roll the dice').click();
  await expect(game.dialog).toContainText(/Sumi\s*Against Rhen/);
  await group.enterDice('Sumi', '553');
  await group.enterDice('Rhen', '2221');
  const display = await group.openDisplay();
  await expect(display.getByRole('article').first()).toContainText(/Sumi wins[^]*Sumi rolls Body/);
  await display.close();
  await expect(game.entry).toContainText(/Rhen: FATE 5 → 4[^]*Decadence 3[^=]*= 14[^]*= 6/);

  await app.button(/^Keep/).click();
  await expect(app.button('Sumi: invoke to reroll')).toBeVisible();
  await group.sit('Sumi');
  await app.button(/^Keep/).click();
  await expect(group.bar).toContainText('Your turn.');
  await game.line('Body').click();
  await expect(game.builder).toContainText('to succeed');
  await expect(game.builder).not.toContainText('Own decadence');
});

test('a small window has one scroll bar for the cast, and the display has the round and the Aspects', async ({
  app,
}) => {
  const [game, group] = [new ExaltedTable(app), new Group(app)];
  await app.resize(1280, 720);
  await app.newCampaign('Knives', 'exalted-fate', 'gm');
  const display = await group.openDisplay();
  for (const hero of ['An auditor with knives', 'A retired sorcerer']) {
    await app.button('New character').click();
    await game.choose('Ready-made', hero);
    await game.save();
  }
  await game.beginConflict();
  await app.button('Add a scene Aspect').click();
  await game.dialog.getByRole('textbox').first().fill('Paper walls');
  await app.page.keyboard.press('Enter');
  await expect(display.getByRole('region', { name: 'In this scene' }).getByRole('listitem')).toHaveText([
    'Round 1',
    'Paper walls',
  ]);

  await app.button('End the conflict').click();
  await game.line('Ledaal Sumi').click();
  await expect(game.line('Paper walls')).toBeInViewport();
  await game.line('Undertow').focus();
  for (const name of ['Body', 'Undertow', 'Mnemon Iven', 'Paper walls'])
    await expect(game.line(name)).toBeInViewport({ ratio: 1 });
  const scrollers = await app.cast.evaluate(
    (cast) =>
      [...cast.querySelectorAll('*')].filter(
        (each) => getComputedStyle(each).overflowY === 'auto' && each.scrollHeight > each.clientHeight,
      ).length,
  );
  expect(scrollers).toBe(1);
  await game.line('Mnemon Iven').press('Enter');
  await expect(game.line('Mnemon Iven')).toBeFocused();
  await expect(game.line('Courtier')).toBeInViewport();

  // An empty bar would say that a private foe has nothing left.
  await game.addOpponent('Orlo');
  await game.beginConflict();
  const bar = display.getByRole('listitem').filter({ hasText: /^Orlo/ }).locator('.bar');
  await expect(bar).toBeVisible();
  await app.lookUp('Orlo');
  await game.choose('More about Orlo', 'Keep the statistics private');
  await expect(bar).toHaveCSS('visibility', 'hidden');
  await expect(bar.locator('*')).toHaveCount(0);
});

test('the GM who is handed a roll finds the opponent’s sheet open', async ({ app }) => {
  const [game, group] = [new ExaltedTable(app), new Group(app)];
  await app.newCampaign('Knives', 'exalted-fate', 'gm');
  await game.write({ name: 'Sumi', element: 'Water', dice: {} });
  await game.save();
  await game.addOpponent('Orrow');
  await game.addOpponent('Oru');
  await group.sit('Sumi');
  await game.line('Body').click();
  await game.choose('From the sheet', 'Assassin');
  await app.button('Oppose Orrow').click();
  await app.button('Let them answer').click();
  await group.sit('The GM');
  await expect(game.builder).toContainText('Assassin (1 bonus)');
  await expect(app.button('Oppose Oru')).toBeHidden();
  await expect(
    game.sheet('Orrow').getByRole('button', { name: 'Orrow', expanded: true, exact: true }),
  ).toBeVisible();
});

test('a new player is led to making a character, and sees how the party stands', async ({ app }) => {
  const [game, group] = [new ExaltedTable(app), new Group(app)];
  await app.newCampaign('Knives', 'exalted-fate', 'gm');
  await game.write({ name: 'Sumi', dice: {} });
  await game.save();
  await group.run('End session');
  const sentence = app.page.getByRole('textbox', { name: 'What did Sumi accomplish' });
  await expect(sentence).toBeVisible();
  await group.toggleScreen(true);
  await expect(sentence).toBeHidden();

  await group.sit('A new player');
  await expect(game.sheet('Sumi')).toContainText(/Essence \d+ · FATE 5/);
  await app.button('Create a character').click();
  await expect(game.editor).toBeVisible();
});

test('in a conflict a dealt hand is named or passed to its player, and the rest is called', async ({
  app,
}) => {
  const [player, group] = [new Player(app), new Group(app)];
  await app.newCampaign('The Salt Bell', 'fortunes-wheel', 'gm-less');
  await player.typeIn('Odile', { Fortune: 20 });
  await player.typeIn('Bram', { Fortune: 20, Earth: 9 });
  await player.learn('Bram', 'Brawl');
  await group.sit('Odile');
  await group.arrange((dialog) => expect(dialog.getByRole('radio', { name: 'Open' })).toBeDisabled());
  await group.run('Begin a conflict');
  await player.submit('Begin', { 'Bram’s side': { choose: 'Alone' } });
  await group.sit('A new player');
  await player.typeIn('Cass', {});
  await expect(player.order.filter({ hasText: 'Cass' })).toContainText('Party');
  await group.sit('Odile');
  await app.button(/^Take the turn/).click();
  await player.tilt(40);
  await player.form.getByRole('button', { name: 'Act', exact: true }).click();
  await expect(player.choosing).toContainText('Bram, name a card');
  await expect(app.page.getByRole('group', { name: 'Bram’s hand' })).toBeHidden();
  await app.expectAccessible();
  await passTo(app, 'Bram');
  await expect(player.choosing).toContainText('Bram, play a card');
  await app.page.keyboard.press('1');
  await expect(group.bar).toContainText('Odile may shrug off the damage');
  await player.result.getByRole('button', { name: /^Shrug off/ }).click();
  await expect.poll(() => player.fortune('Odile')).toBe(0);
});

test('only the GM can branch or archive, and the branch opens at the curtain', async ({ app }) => {
  const group = new Group(app);
  await app.newCampaign('The Salt Bell', 'fortunes-wheel', 'gm');
  await new Player(app).typeIn('Odile', {});
  await app.button('End scene').click();
  await expect(app.page.getByRole('banner')).toContainText('Scene 2');
  await app.restart();
  await expect(app.button('Change seat from The GM')).toBeVisible();
  await group.sit('Odile');
  await app.button('More').click();
  for (const name of ['Backups', 'Branch from a scene', 'Save an archive'])
    await expect(app.page.getByRole('menuitem', { name })).toBeDisabled();
  await app.page.keyboard.press('Escape');
  await app.button('Library').click();
  await choose(app, 'More for The Salt Bell', 'Save an archive…');
  await expect(app.refusal).toContainText('for the GM’s seat');
  await app.button('Open The Salt Bell').click();
  await expect(app.button('Change seat from Odile')).toBeVisible();
  await group.sit('The GM');
  await group.run('Branch');
  await app.page.getByRole('dialog').getByRole('textbox').press('Enter');
  await expect(group.curtain.getByRole('button', { name: /^The GM/ })).toBeVisible();
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type App } from './app';
import { Player } from './fortunes-wheel';
import { Group } from './group';

async function seatParty(app: App, style: 'gm' | 'gm-less') {
  const player = new Player(app);
  await app.newCampaign('The Salt Bell', 'fortunes-wheel', style);
  for (const name of ['Odile', 'Bram']) await player.typeIn(name, { Fortune: 20 });
  return { player, group: new Group(app) };
}

const hand = (app: App, name: string) => app.table.getByRole('group', { name: `${name}’s hand` });

test('a GM and two players share the laptop, with the display open', async ({ app }) => {
  const { player, group } = await seatParty(app, 'gm');
  await expect(app.table.getByRole('group', { name: /’s hand/ })).toHaveCount(0);
  await group.arrange(async (dialog) => {
    await dialog.getByRole('textbox', { name: 'Who plays Odile' }).fill('Priya');
    await app.page.keyboard.press('Tab');
    await expect(dialog.getByRole('combobox', { name: 'Priya’s cards' })).toBeVisible();
    await app.expectAccessible();
  });
  const display = await group.openDisplay();

  await group.drawCurtain();
  await app.expectAccessible();
  await app.page.keyboard.press('Enter');
  await expect(hand(app, 'Odile').getByRole('button')).toHaveCount(4);
  await expect(display.getByRole('contentinfo')).toContainText('Over to Priya');
  await app.composer.fill('Is the bell tower locked?');
  await app.composer.press('Enter');
  await expect(display.getByRole('article', { name: 'Is the bell tower locked?' })).toContainText(/Yes|No/);
  await app.composer.fill('Half a thought');
  await app.composer.blur();

  await group.sit('Bram');
  await expect(hand(app, 'Bram').getByRole('button')).toHaveCount(4);
  await expect(hand(app, 'Odile')).toBeHidden();
  await expect(app.composer).toHaveText('');
  await app.restart();
  await expect(hand(app, 'Bram')).toBeVisible();
  await group.sit('Priya');
  await expect(app.composer).toHaveText('Half a thought');

  await group.sit('The GM');
  const again = await group.openDisplay();
  await player.pick('Award', '+5 Fortune each', group.bar);
  await expect.poll(() => Promise.all([player.fortune('Odile'), player.fortune('Bram')])).toEqual([25, 25]);
  await expect(again.getByRole('complementary', { name: 'Results' })).toContainText('Bram');
  await app.expectAccessible();
});

test('the display can send nothing, and closing it or unplugging its screen loses nothing', async ({
  app,
}) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel', 'gm');
  const group = new Group(app);
  const display = await group.openDisplay();
  const bridges = await display.evaluate(() =>
    Object.entries(window).flatMap(([name, value]) =>
      name.startsWith('wheelhouse') ? [[name, Object.keys(value)]] : [],
    ),
  );
  expect(bridges).toEqual([['wheelhouseDisplay', ['onShow']]]);

  // There is one screen here, so a second is pretended: plugged in to the right of it, and then taken away.
  const leftEdge = (event: string) =>
    app.electron.evaluate(({ screen, BrowserWindow }, name) => {
      const own = screen.getPrimaryDisplay();
      const television = { ...own, id: -7, bounds: { x: own.bounds.width, y: 0, width: 800, height: 450 } };
      const window = BrowserWindow.getAllWindows().find((each) => each.getTitle().includes('display'))!;
      window.setFullScreen = () => undefined;
      screen.getAllDisplays = () => (name === 'display-added' ? [own, television] : [own]);
      screen.emit(name, {}, television);
      return window.getBounds().x >= own.bounds.width ? 'television' : 'laptop';
    }, event);
  expect(await leftEdge('display-added')).toBe('television');
  expect(await leftEdge('display-removed')).toBe('laptop');
  await app.button('Draw').click();
  await expect(display.getByRole('article', { name: 'A card is drawn' })).toBeVisible();

  await display.close();
  await app.button('Draw').click();
  await expect(app.results).toHaveCount(2);
  await expect((await group.openDisplay()).getByRole('article')).toHaveCount(2);
});

test('a word put in every kind of secret reaches no player, search, display or export until it is revealed', async ({
  app,
}) => {
  test.slow();
  const { player, group } = await seatParty(app, 'gm');
  const display = await group.openDisplay();
  await app.composer.click();
  await app.button('Write in secret').click();
  await app.write('Zanzibar rang the bell.');
  await group.run('Secrets');
  await app.page.getByRole('textbox', { name: 'Secret notes' }).fill('Zanzibar is the sexton.');
  await app.expectAccessible();
  await app.page.keyboard.press('Escape');
  await group.run('Lay a card face down');
  await player.submit('Lay it down', { 'What it is for': 'The vault' });
  await expect(app.button('Peek at The vault')).toBeVisible();
  await group.toggleScreen(true);
  await player.pick('Add someone', /stranger/i);
  await app.page.getByRole('textbox', { name: 'Name' }).fill('Zanzibar');
  await app.page.keyboard.press('Enter');
  await expect(app.button('Reveal Zanzibar')).toBeVisible();
  await app.composer.fill('Does Zanzibar follow them?');
  await app.composer.press('Enter');
  await expect(app.results.last()).toContainText('Does Zanzibar follow them?');
  await app.composer.blur();
  await app.expectAccessible();
  await group.toggleScreen(false);

  const nowhere = async () => {
    for (const page of [app.page, display]) expect(await page.content()).not.toMatch(/zanzibar/i);
  };
  await group.run('See it as the players do');
  await expect(group.bar).toContainText('This is all that the players can see.');
  await nowhere();
  await app.button('Back to my seat').click();
  await expect(app.journal).toContainText('Zanzibar rang the bell.');
  expect(await app.exportMarkdown()).not.toMatch(/zanzibar/i);
  await group.sit('A new player');
  await player.typeIn('Corin', { Fortune: 20 });
  await nowhere();
  await expect(app.table.getByRole('group', { name: /’s hand/ })).toHaveCount(0);
  await group.sit('Corin');
  await expect(hand(app, 'Corin')).toBeVisible();
  await nowhere();
  await expect(app.button(/(Peek at|Turn over) The vault/)).toBeHidden();
  await expect(app.cast).toContainText('Laid by the GM');
  await app.button('Search').click();
  await app.page.keyboard.type('zanzibar');
  await expect(app.page.getByRole('dialog').getByRole('status')).toContainText(/^Nothing/);
  await app.page.keyboard.press('Escape');
  const told = join(app.home, 'told.md');
  app.cli('export', app.campaignDir, '--out', told, '--secrets');
  expect(readFileSync(told, 'utf8')).toMatch(/\*\*Secret\.\*\* Zanzibar rang[^]*Zanzibar is the sexton/);

  await group.sit('The GM');
  await app.button('Reveal this passage').click();
  await app.button('Reveal Zanzibar').click();
  await expect(display.getByRole('article', { name: 'Zanzibar is revealed' })).toBeVisible();
  await app.button('Turn over The vault').click();
  await expect(display.getByRole('article', { name: 'A card is turned over: The vault' })).toBeVisible();
  await group.sit('Bram');
  await expect(player.tile('Zanzibar')).toBeVisible();
  await expect(app.journal).toContainText('Zanzibar rang the bell.');
  await expect(app.journal).not.toContainText('follow them');
});

test('without a GM the role is handed over for good, for one draw, and by character', async ({ app }) => {
  const { player, group } = await seatParty(app, 'gm-less');
  await player.pick('Add someone', /stranger/i);
  await app.page.getByRole('textbox', { name: 'Name' }).fill('The sexton');
  await app.page.keyboard.press('Enter');
  await player.pick('GM: everyone', 'Odile is GM from now on', group.bar);
  await group.sit('Bram');
  await player.pick('GM: Odile', 'Bram is GM for one draw', group.bar);
  await expect(group.bar.getByRole('button', { name: 'GM: Bram for one draw' })).toBeVisible();
  await app.button('Draw').click();
  await expect(group.bar.getByRole('button', { name: 'GM: Odile' })).toBeVisible();
  await group.arrange(async (dialog) => {
    await dialog.getByRole('combobox', { name: 'The sexton' }).selectOption({ label: 'Bram' });
    await app.expectAccessible();
  });
  await expect(app.journal).toContainText(
    /Odile is now GM[^]*Bram is GM for one draw[^]*Bram is GM for The sexton/,
  );
  await app.button('Undo').click();
  await expect(app.journal).not.toContainText('GM for The sexton');
});

test('with text at 200% the seat bar keeps to one line, and its menu holds the rest', async ({ app }) => {
  const { player, group } = await seatParty(app, 'gm-less');
  await app.resize(1280, 720);
  await group.run('Settings');
  await app.page.getByRole('combobox', { name: 'Text size' }).selectOption('200%');
  await app.page.keyboard.press('Escape');
  await player.pick('At the table', 'Odile is GM from now on', group.bar);
  await expect(app.journal).toContainText('Odile is now GM');
  const [bar, sitter] = [await group.bar.boundingBox(), await app.button(/^Change seat/).boundingBox()];
  expect(bar!.height).toBeLessThan(sitter!.height * 1.5);
  await player.pick('At the table', 'Go behind the screen', group.bar);
  await expect(group.bar).toContainText('Behind the screen.');
});

test('a new table is led to real dice, and the curtain says which name is the GM’s', async ({ app }) => {
  const group = new Group(app);
  await app.newCampaign('Knives', 'exalted-fate', 'gm');
  await app.button('Seats, real cards and dice…').click();
  await expect(app.page.getByRole('radio', { name: 'Real dice' })).toBeVisible();
  await expect(app.page.getByRole('radiogroup', { name: 'Hands' })).toBeHidden();
  await app.page.getByRole('textbox', { name: 'Who is GM' }).fill('Gwen');
  await app.button('Done').click();
  await expect(app.button('Change seat from Gwen')).toBeVisible();
  await group.drawCurtain();
  await expect(group.curtain.getByRole('button', { name: 'Gwen The GM' })).toBeVisible();
});

import { expect, test, type App } from './app';

const cardsIn = (app: App, slot: string) =>
  app.table.getByRole('group', { name: slot, exact: true }).getByRole('button', { name: /, (Day|Night)$/ });
const deckOf = (app: App, count: number) => app.button(`Deck, ${count} cards. Draw one`);

test('the oracle is played by keyboard, found again after a restart, undone and exported', async ({
  app,
}) => {
  await app.newCampaign('The Salt Bell', 'exalted-fate');
  await app.expectAccessible();
  await app.page.keyboard.press('a');
  await app.page.keyboard.type('Is the door unlocked?');
  await app.page.keyboard.press('Enter');
  const card = (await cardsIn(app, 'Answer').getAttribute('aria-label'))!;
  const answer = card.endsWith('Day') ? 'Yes.' : 'No.';
  await expect(app.results).toContainText([`${answer} ${card}`]);
  await expect(app.page.getByRole('main').getByRole('status')).toContainText(
    `Is the door unlocked? ${answer} ${card}`,
  );

  await app.page.keyboard.press('j');
  await app.page.keyboard.type('Someone is awake in there.\nWho is it?\n');
  await expect(app.results).toHaveCount(2);
  await expect(app.results.last()).not.toContainText(/Yes\.|No\./);
  await app.page.keyboard.press('Escape');
  await app.page.keyboard.press('d');
  await expect(deckOf(app, 75)).toBeVisible();
  await app.page.keyboard.press('w');
  await app.page.keyboard.type('The Chapel\n');
  await app.button('Add a card to Hidden').press('Enter');
  await expect(cardsIn(app, 'Hidden')).toHaveCount(2);
  const extra = (await cardsIn(app, 'Hidden').last().getAttribute('aria-label'))!;
  await app.atRest();
  await app.expectAccessible();

  await app.restart();
  await expect(cardsIn(app, 'Hidden').last()).toHaveAccessibleName(extra);
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(cardsIn(app, 'Hidden')).toHaveCount(1);
  await expect(app.results.last()).not.toContainText(extra);
  await app.button('Redo').click();
  await expect(app.results.last()).toContainText(`Hidden: ${extra}`);

  const markdown = await app.exportMarkdown();
  expect(markdown).toMatch(
    /Is the door unlocked\?[^]*Someone is awake in there\.[^]*Who is it\?[^]*The Chapel/,
  );
  expect(markdown).toContain(`Hidden: ${extra}`);
  await app.button('End scene').click();
  await expect(deckOf(app, 78)).toBeVisible();
});

test('a refused command shows a plain sentence and changes nothing', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  const log = app.log;
  await app.page.keyboard.press('a');
  await app.page.keyboard.press('Enter');
  await expect(app.refusal).toHaveText('Type a question first.');
  await app.page.keyboard.press('Escape');
  await app.page.keyboard.press('ControlOrMeta+k');
  await app.expectAccessible();
  await app.page.keyboard.type('shuffle\n');
  await expect(app.refusal).toHaveText('There are no discards to shuffle back.');
  await expect(deckOf(app, 78)).toBeVisible();
  expect(app.log).toBe(log);
});

test('a double click deals once, and any card can be read large, noted and found in the discards', async ({
  app,
}) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await deckOf(app, 78).dblclick({ delay: 60 });
  const card = (await cardsIn(app, 'Drawn').getAttribute('aria-label'))!;
  const name = card.replace(/, \w+$/, '');
  await cardsIn(app, 'Drawn').click();
  const reader = app.page.getByRole('dialog', { name });
  await expect(reader).toContainText('A card is drawn');
  await reader.getByRole('textbox').fill('Always the Sexton.');
  await app.expectAccessible();
  await app.page.keyboard.press('Escape');
  await expect(deckOf(app, 77)).toBeVisible();

  await app.button('Put away').click();
  await app.page.getByRole('button', { name: /^Discards, 1 card/ }).click();
  await expect(app.page.getByRole('dialog', { name: 'Discards' }).getByRole('listitem')).toHaveText([card]);
  await app.expectAccessible();
  await app.restart();
  await app.oracles('Cards');
  await app.page.getByRole('searchbox', { name: 'Find a card' }).fill(name);
  await app.expectAccessible();
  await app.button(name).click();
  await expect(app.page.getByRole('dialog').getByRole('textbox')).toHaveValue('Always the Sexton.');
});

test('the reader leafs through the deck, and leads to where a card came up', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.page.keyboard.press('d');
  const name = (await cardsIn(app, 'Drawn').getAttribute('aria-label'))!.replace(/, \w+$/, '');
  await app.oracles('Cards');
  await app.button('The World').click();
  await app.page.keyboard.press('ArrowRight');
  const reader = app.page.getByRole('dialog');
  await expect(reader).toHaveAccessibleName('Ace of Wands');
  await reader.getByRole('textbox').fill('A match is struck.');
  await app.button('Previous card').click();
  await expect(reader.getByRole('textbox', { name: 'Your notes on The World' })).toHaveValue('');
  await app.button('Next card').click();
  await expect(reader.getByRole('textbox')).toHaveValue('A match is struck.');
  await app.page.keyboard.press('Escape');

  await app.page.getByRole('main').getByRole('button', { name, exact: true }).click();
  await reader.getByRole('button', { name: 'A card is drawn' }).click();
  await expect(reader).toBeHidden();
  await expect(app.journal.locator(':focus')).toContainText(name);
});

test('the menu opens the shortcut sheet and the credits', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  for (const [label, words] of [
    ['Keyboard Shortcuts', 'Find any command'],
    ['About Wheelhouse', 'Pamela Colman Smith'],
  ]) {
    await app.electron.evaluate(({ Menu }, wanted) => {
      const items = Menu.getApplicationMenu()!.items.flatMap((menu) => menu.submenu?.items ?? []);
      items.find((item) => item.label === wanted)!.click();
    }, label);
    await expect(app.page.getByRole('dialog')).toContainText(words!);
    await app.expectAccessible();
    await app.page.keyboard.press('Escape');
  }
});

test('Enter after a click on End scene does not end another', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.button(/^End scene/).click();
  await expect(app.page.getByRole('textbox', { name: 'Title of scene 2' })).toBeVisible();
  await app.page.keyboard.press('Enter');
  await app.page.keyboard.press('d');
  await expect(app.results).toHaveCount(1);
  await expect(app.page.getByRole('textbox', { name: 'Title of scene 3' })).toHaveCount(0);
});

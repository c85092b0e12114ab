import { expect, test } from './app';

test('a first card is on the table after one click, with few words to read on the way', async ({ app }) => {
  await app.resize(1280, 720);
  const draw = app.button(/Draw a card$/);
  await expect(draw).toBeInViewport({ ratio: 1 });
  await app.expectAccessible();
  const [onTheWay] = /^.*?Draw a card/s.exec(await app.page.locator('body').innerText())!;
  expect(onTheWay.split(/\s+/).length).toBeLessThan(30);

  await draw.click();
  await expect(app.table.getByRole('button', { name: /, (Day|Night)$/ })).toHaveCount(1);
  await expect(app.results).toHaveText([/What kind of story is this\?/]);
  await expect(app.page.getByRole('textbox', { name: 'Your answer' })).toBeFocused();

  await app.page.keyboard.type('A haunting.');
  await app.restart();
  await expect(app.page.getByRole('textbox', { name: 'Your answer' })).toHaveValue('A haunting.');
  await expect(app.results).toHaveCount(1);
});

test('the first story is renamed from its title, and play goes on', async ({ app }) => {
  await app.button(/Draw a card$/).click();
  await app.button('Rename the campaign').click();
  await app.page.getByRole('dialog').getByRole('textbox', { name: 'Name' }).fill(' The Fen Road ');
  await app.page.keyboard.press('Enter');
  const title = () => app.page.getByRole('heading', { level: 1 });
  await expect(title()).toHaveText('The Fen Road');
  await app.button('Draw').click();
  await expect(app.results).toHaveCount(2);
  await expect(title()).toHaveText('The Fen Road');
  await app.restart();
  await expect(title()).toHaveText('The Fen Road');
});

test('in a small window, a reading leaves the bar on one line and the threads in sight', async ({ app }) => {
  await app.resize(1280, 720);
  await app.button('Wheel of Exalted Fate sample').click();
  await app.button('Draw').click();
  await expect(app.button('Put away')).toBeVisible();
  const top = async (name: string) => (await app.button(name).boundingBox())!.y;
  expect(await top('End scene')).toBe(await top('Ask'));
  await expect(app.cast.getByRole('heading', { name: 'Threads' })).toBeInViewport({ ratio: 1 });
});

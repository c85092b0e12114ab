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

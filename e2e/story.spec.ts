import { expect, test, type App } from './app';

const dialog = (app: App) => app.page.getByRole('dialog');

async function addTopic(app: App, kind: string, name: string) {
  await app.button('New thread').click();
  await dialog(app).getByRole('radio', { name: kind }).check();
  await dialog(app).getByRole('textbox', { name: 'Name' }).fill(name);
  await app.page.keyboard.press('Enter');
  await expect(dialog(app)).toBeHidden();
}

for (const game of ['fortunes-wheel', 'exalted-fate'] as const)
  test(`${game}: threads take the room that the cast leaves, and scroll only past it`, async ({ app }) => {
    await app.newCampaign('The Salt Bell', game);
    for (let count = 1; count <= 10; count++) await addTopic(app, 'Thread', `Question ${count}`);
    const threads = app.page.getByRole('region', { name: 'Threads', exact: true });
    await app.resize(1440, 900);
    await expect(threads.getByRole('listitem').last()).toBeInViewport({ ratio: 1 });
    const scrolling = (cast: Element) =>
      [...cast.querySelectorAll('*')].filter((each) => {
        each.scrollTop = 1;
        return each.scrollTop > 0;
      }).length;
    expect(await app.cast.evaluate(scrolling)).toBe(0);
    await app.resize(1280, 620);
    await expect(threads.getByRole('listitem').last()).not.toBeInViewport({ ratio: 1 });
    await expect(app.cast.getByRole('heading', { name: 'Cast' })).toBeInViewport({ ratio: 1 });
    await expect(threads.getByRole('heading')).toBeInViewport({ ratio: 1 });
  });

test('mentions create what they name, link back, and follow a renaming while open', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await addTopic(app, 'Clock', 'The flood');
  await app.composer.click();
  await app.page.keyboard.type('@Odile Marsh');
  await app.expectAccessible();
  await app.page.keyboard.type('\n races @flo\n to @the chapel');
  await app.page.getByRole('option', { name: 'New place' }).click();
  await app.page.keyboard.type('.\n');
  await expect(app.journal.getByText('Odile Marsh races The flood to the chapel.')).toBeVisible();
  await expect(app.cast).toContainText('Odile Marsh');

  await app.page.keyboard.type('Unsent, about @flo\n');
  await app.journal.getByRole('button', { name: 'The flood', exact: true }).click();
  await expect(dialog(app).getByRole('listitem')).toContainText(['races The flood', 'New clock: The flood']);
  await app.expectAccessible();
  await dialog(app).getByRole('textbox', { name: 'Name' }).fill('The spring tide');
  await app.page.keyboard.press('Enter');
  await expect(dialog(app).getByRole('listitem')).toContainText([
    'races The spring tide',
    'New clock: The spring tide',
  ]);
  await app.page.keyboard.press('Escape');
  await expect(app.composer).toHaveText('Unsent, about The spring tide');
  await expect(app.journal).not.toContainText('The flood');
  expect(await app.exportMarkdown()).toContain('Odile Marsh races The spring tide to the chapel.');
  await expect(app.refusal).toContainText('has not been added to the journal yet');
});

test('a thread finished by mistake comes back with its progress and notes', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'exalted-fate');
  await addTopic(app, 'Thread', 'Who rings the bell?');
  const threads = app.page.getByRole('region', { name: 'Threads', exact: true });
  await threads.getByRole('button', { name: 'Who rings the bell?' }).click();
  await dialog(app).getByRole('spinbutton', { name: 'Clock segments' }).fill('4');
  await dialog(app).getByRole('button', { name: 'Segment 3' }).click();
  await dialog(app)
    .getByRole('textbox', { name: /^Description/ })
    .fill('Not the Sexton.');
  await app.button('Finish it').click();
  await expect(threads.getByRole('listitem')).toHaveCount(0);

  await app.button('Undo').click();
  await expect(threads.getByRole('group')).toHaveAccessibleName('Who rings the bell?: 3 of 4');
  await threads.getByRole('button', { name: 'Who rings the bell?' }).click();
  await expect(dialog(app).getByRole('textbox', { name: /^Description/ })).toHaveValue('Not the Sexton.');
});

test('the guided start asks four questions, and a spread of the player’s own is laid', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await addTopic(app, 'Goal', 'Reach the chapel');
  await app.button('Let the cards start the story').click();
  await expect(app.page.getByRole('textbox', { name: 'Your answer' })).toBeFocused();
  await app.expectAccessible();
  const answers = ['A haunting.', 'A tidal town.', 'The bell has no clapper.', 'On the causeway.'];
  for (const [index, answer] of answers.entries()) {
    await expect(app.results).toHaveCount(index + 2);
    await expect(app.page.getByRole('textbox', { name: 'Your answer' })).toHaveValue('');
    await app.page.keyboard.type(`${answer}\n`);
  }
  await expect(app.composer).toBeFocused();
  await expect(app.journal).toContainText(
    /What kind of story.*A haunting.*Where does.*A tidal.*hidden.*no clapper.*begin.*causeway/s,
  );

  await app.button('Wheel').click();
  await app.button('Your own spreads').click();
  await dialog(app).getByRole('textbox', { name: 'Name' }).fill('A stranger');
  await dialog(app)
    .getByRole('textbox', { name: /^Positions/ })
    .fill('Shows\nWants\nFears');
  await app.button('Save the spread').click();
  await expect(dialog(app).getByRole('group', { name: 'A stranger' })).toBeVisible();
  await app.expectAccessible();
  await app.button('Close').click();
  await app.page.getByRole('radio', { name: 'A stranger' }).check();
  await app.button('Lay').click();
  await expect(app.table.getByRole('group', { name: 'Fears' })).toBeVisible();
  await expect(app.results.last()).toContainText(/Shows:.*Wants:.*Fears:/s);

  await app.resize(1280, 720);
  await app.button('Wheel').click();
  await app.button('Your own spreads').click();
  await dialog(app).getByRole('button', { name: 'Change' }).click();
  await dialog(app).getByRole('textbox', { name: 'Name' }).fill('A friend');
  const positions = ['show', 'want', 'fear', 'carry', 'forget'].map((verb) => `What they ${verb}`);
  await dialog(app)
    .getByRole('textbox', { name: /^Positions/ })
    .fill(positions.join('\n'));
  await app.button('Save the changes').click();
  await expect(dialog(app).getByRole('group')).toHaveAccessibleName('A friend');
  await app.button('Lay it').click();
  for (const position of positions) {
    const label = app.table.getByText(position, { exact: true });
    await expect
      .poll(() => label.evaluate((words) => words.scrollHeight - words.clientHeight))
      .toBeLessThan(4);
  }
});

import { expect, test, type App } from './app';
import { Group } from './group';

const option = (app: App, name: string | RegExp) => app.page.getByRole('option', { name });
const passage = (app: App, text: string) => app.journal.getByText(text, { exact: true });

test('a mention keeps its latest name when its subject is renamed and then merged away', async ({ app }) => {
  const { keyboard } = app.page;
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.composer.click();
  await keyboard.type('@Odile Marsh\n hired @Bram Voss\n.\n');
  await passage(app, 'Odile Marsh hired Bram Voss.').getByRole('button', { name: 'Odile Marsh' }).click();
  await app.page.getByRole('textbox', { name: 'Name', exact: true }).fill('Annis Crake');
  await keyboard.press('Enter');
  await app.button('More about Annis Crake').click();
  await app.page.getByRole('menuitem', { name: /^Merge/ }).click();
  await keyboard.type('Bram\n');
  await expect(app.page.getByRole('article', { name: 'About Bram Voss' })).toBeVisible();
  await keyboard.press('Escape');
  await expect(passage(app, 'Annis Crake hired Bram Voss.')).toBeVisible();
});

test('Mags, Voss and Margarethe Voss stay as typed, and all lead to one person', async ({ app }) => {
  const { keyboard } = app.page;
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.composer.click();
  await keyboard.type('@Margarethe Voss\n hired @Tobias Wren\n.\n');
  await expect(passage(app, 'Margarethe Voss hired Tobias Wren.').getByRole('button')).toHaveCount(2);
  await keyboard.type('They called her @Voss. Go and find @Tobias and sit\n');
  await expect(
    passage(app, 'They called her Voss. Go and find Tobias and sit').getByRole('button'),
  ).toHaveText(['Voss', 'Tobias']);
  await keyboard.type('Does @Tobias know?\n');
  await expect(app.results.last()).toContainText('Does Tobias know?');

  await test.step('an unknown name is a choice of one key, and nothing is made unasked', async () => {
    await keyboard.type('In @Harrowmere,');
    await expect(app.page.getByText('Who or what is Harrowmere?')).toBeVisible();
    await app.expectAccessible();
    await keyboard.type("2 @Tobias's hands shook at @Brann's.");
    await keyboard.type('1 But @Nobody, 3 days on, came.\n');
    await expect(
      passage(app, 'In Harrowmere, Tobias’s hands shook at Brann’s. But Nobody, 3 days on, came.').getByRole(
        'button',
      ),
    ).toHaveText(['Harrowmere', 'Tobias', 'Brann']);
    await keyboard.type('“@Skipper,');
    await option(app, 'Someone or something known').click();
    await keyboard.type('tob\n” she said.\n');
    await expect(passage(app, '“Skipper,” she said.').getByRole('button')).toHaveText(['Skipper']);
  });

  await test.step('a double is made by mistake, and merged', async () => {
    await keyboard.type('@Mags,');
    await expect(option(app, 'Margarethe Voss Also called Mags')).toBeVisible();
    await keyboard.type('1 they said.\nMargarethe Voss is a song, too.\n');
    await app.journal.getByRole('button', { name: 'Mags', exact: true }).click();
    await app.button('More about Mags').click();
    await app.page.getByRole('menuitem', { name: /^Merge/ }).click();
    await keyboard.type('Margarethe\n');
    const about = app.page.getByRole('article', { name: 'About Margarethe Voss' });
    const story = about.getByRole('region', { name: 'In the story' });
    await expect(story).toContainText(/is a song.*Mags, they said.*called her Voss.*Margarethe Voss hired/s);
    await story.getByRole('button', { name: 'Dismiss: this is not Margarethe Voss' }).click();
    await expect(story).not.toContainText('is a song');
    await app.expectAccessible();
    await story.getByRole('button', { name: /called her Voss/ }).click();
    await expect(about).toBeHidden();
  });

  await app.restart();
  for (const name of ['Mags', 'Voss', 'Margarethe Voss']) {
    await app.journal.getByRole('button', { name, exact: true }).hover();
    await expect(app.page.getByRole('tooltip')).toContainText(
      /Margarethe Voss.*also Mags.*last seen in this scene/s,
    );
    await app.page.keyboard.press('Escape');
    await expect(app.page.getByRole('tooltip')).toBeHidden();
  }
  await app.journal.getByRole('button', { name: 'Skipper', exact: true }).focus();
  await expect(app.page.getByRole('tooltip')).toContainText(/Tobias Wren.*also Skipper/s);
  await expect(app.cast.getByRole('group', { name: /^(Margarethe Voss|Tobias Wren|Brann)$/ })).toHaveCount(3);
  await expect(app.cast.getByRole('group', { name: /^(Mags|Tobias|Skipper|Nobody|Brann’s)$/ })).toHaveCount(
    0,
  );
  const book = await app.exportMarkdown();
  for (const words of ['called her Voss.', 'Mags, they said.', 'Tobias’s hands'])
    expect(book).toContain(words);
  expect(book).not.toContain('@');

  await test.step('in the manuscript, a new person’s entrance leaves the caret in its sentence', async () => {
    await app.button('Write').click();
    await app.page.getByText('is a song, too.').click();
    await app.page.keyboard.press('End');
    await app.page.keyboard.type(' Then @Ivo,1');
    await expect(app.page.getByText('Ivo enters the story').first()).toBeAttached();
    await app.page.keyboard.type(' late.');
    await expect(app.page.getByText('Then Ivo, late.').locator('[data-mention]')).toHaveText(['Ivo']);
  });
});

test('someone made in a secret passage is as secret, and a link to them is the GM’s alone', async ({
  app,
}) => {
  const { keyboard } = app.page;
  await app.newCampaign('The Salt Bell', 'exalted-fate', 'gm');
  await app.composer.click();
  await app.button('Write in secret').click();
  await keyboard.type('The traitor is @Black Maud.');
  await expect(app.page.getByText('A new one will be a secret.')).toBeVisible();
  await keyboard.type('1\n');
  await expect(passage(app, 'The traitor is Black Maud.').getByRole('button')).toHaveText(['Black Maud']);
  expect(await app.exportMarkdown()).not.toContain('Maud');

  await app.composer.click();
  await keyboard.type('They toast @Maud, in the song.\n');
  await expect(passage(app, 'They toast Maud, in the song.').getByRole('button')).toHaveText(['Maud']);
  await test.step('revealing a passage offers to reveal the secrets that it names', async () => {
    await app.button('Write in secret').click();
    await keyboard.type('Under it lies @The Crypt.2\n');
    await expect(passage(app, 'Under it lies The Crypt.')).toBeVisible();
    await app.button('Reveal this passage').last().click();
    await app.button('Reveal The Crypt').click();
    await expect(app.results.last()).toContainText('The Crypt is revealed');
  });
  await keyboard.press('Escape');
  await new Group(app).run('See it as the players do');
  await expect(passage(app, 'Under it lies The Crypt.').getByRole('button')).toHaveText(['The Crypt']);
  await expect(app.journal).not.toContainText('Black Maud');
  await expect(passage(app, 'They toast Maud, in the song.')).toBeVisible();
  await expect(passage(app, 'They toast Maud, in the song.').getByRole('button')).toHaveCount(0);
});

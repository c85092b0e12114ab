import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Adventurer } from './adventure-table';
import { expect, test } from './app';
import { Group } from './group';

const MILL = /```markdown\n([^]*?)```/.exec(
  readFileSync(join(import.meta.dirname, '../docs/adventure-files.md'), 'utf8'),
)![1]!;

test('an adventure is written, outlasts a restart and an undo, and is played and exported', async ({
  app,
}) => {
  const story = new Adventurer(app);
  const field = (name: string) => story.editor.getByRole('textbox', { name, exact: true });
  const list = (name: string) => story.editor.getByRole('combobox', { name, exact: true });
  await app.newCampaign('Drafts', 'fortunes-wheel');
  await story.open('Adventure');
  await app.expectAccessible();
  await app.button('Write an adventure').click();
  await expect(app.button('Add the first location')).toBeVisible();
  await app.expectAccessible();
  await expect(story.editor).not.toContainText(/to mend|needs a location/);
  await app.button('Done').click();
  await app.button('Write an adventure').click();
  await field('Goal').fill('Find the cat');
  await app.button('Save').click();
  await expect(app.refusal).toContainText('An adventure needs a title.');
  await field('Title').fill('Lost Cat');
  await app.button('New character').click();
  await app.page.keyboard.type('Tibbles');
  await app.button('Add a statistic').click();
  await field('Value').fill('lots');
  await expect(story.editor).toContainText('should be');
  await field('Value').fill('7');
  await app.button('New passage').click();
  await app.page.keyboard.type('Up the Tree');
  await field('Read aloud').fill('There he *is*.');
  await app.button('Bring something in').click();
  await list('What comes in').selectOption({ label: 'Tibbles' });
  await story.editor.getByRole('spinbutton', { name: 'How many' }).fill('2');
  await list('Ending').selectOption({ label: 'Ends in success' });
  await app.button('New location').click();
  await app.page.keyboard.type('The Garden');
  await field('GM notes').fill('# He is up the tree.');
  await app.button('Add a choice').click();
  await app.page.keyboard.type('Look up');
  await expect(story.editor).toContainText('1 thing to mend');
  await app.expectAccessible();

  await app.restart();
  await expect(field('Words')).toHaveValue('Look up');
  await list('Leads to').selectOption({ label: 'Up the Tree' });
  await story.pick('More for this location', 'Delete');
  await story.pick('Earlier drafts', 'Lost Cat, with 3 parts');
  await app.button('Done').click();
  await app.button('Undo').click();
  await app.button('Write an adventure').click();
  await expect(field('GM notes')).toHaveValue('# He is up the tree.');
  await app.button('Done').click();

  const path = join(app.home, 'cat.md');
  await app.saveTo(path);
  await story.pick('File', 'Export…');
  await expect(app.page.getByRole('dialog', { name: 'Spoilers ahead' })).toBeVisible();
  await app.expectAccessible();
  await app.button('Export anyway').click();
  await expect(app.page.getByText(`exported to ${path}`)).toBeVisible();
  expect(app.cli('inspect', path)).toMatch(
    /Lost Cat: an adventure for Fortunes Wheel[^]*Look up -> Up the Tree/,
  );
  expect(JSON.parse(app.cli('inspect', path, '--json')).adventure.parts[0].notes).toBe(
    '# He is up the tree.',
  );

  await app.button('Begin the adventure').click();
  await story.choose('Look up', 'Up the Tree');
  await expect(app.cast).toContainText(/Tibbles 1.*Fire\s+7/s);
  await expect(app.cast).toContainText('Tibbles 2');
  await expect(story.guide).toContainText('The end');
});

test('a file with a mistake is refused by line, mended, and run by a GM whose players see nothing ahead', async ({
  app,
}) => {
  const story = new Adventurer(app);
  const path = join(app.home, 'mill.md');
  const text = `${MILL}\n## Ready-made characters\n### Nan\n- Fire: 3\n- Earth: 8\n- Water: 9\n- Air: 2\n`;
  writeFileSync(path, text.replace('-> The Trough', '-> The Trouhg'));
  const line = text.split('\n').findIndex((each) => each.includes('-> The Trough')) + 1;
  expect(() => app.cli('inspect', path)).toThrow(`Line ${line}: Nothing in the adventure is called`);
  await app.newCampaign('Flour', 'fortunes-wheel', 'gm');
  await story.open('Adventure');
  await story.openFrom(path);
  await app.button('Import an adventure…').click();
  await expect(app.page.getByRole('list', { name: 'Mistakes' })).toHaveText(
    new RegExp(`Line ${line}.*Is it “The Trough”\\?`),
  );
  await app.expectAccessible();
  writeFileSync(path, text);
  await app.button('Choose it again…').click();
  await expect(story.main).toContainText('The miller is under the wheel.');
  await app.button('Play Nan').click();
  await app.button('Begin the adventure').click();
  await story.open('Adventure');
  await story.main.getByRole('group', { name: 'Dusty', exact: true }).getByText('Dusty').click();
  await app.expectAccessible();
  await story.main
    .getByRole('group', { name: 'Dusty', exact: true })
    .getByRole('button', { name: 'Bring in' })
    .click();
  await expect(app.cast).toContainText('the late miller');

  await new Group(app).sit('Nan');
  await story.open('Adventure');
  await expect(story.guide).toContainText('The GM turns the page.');
  await expect(story.main).toContainText('The Yard');
  await expect(app.page.locator('body')).not.toContainText(/under the wheel|The Loft|Iron key|Twelve/);
  await expect(app.button('Edit')).toBeHidden();
  await app.expectAccessible();
});

for (const [game, title, hero, carried] of [
  ['fortunes-wheel', 'The Lamp at Low Water', 'Odo Finch', 'Roll of small tools'],
  ['exalted-fate', 'The Ninth Toast', 'Issaru Lio', 'Net of Winter Stars'],
] as const) {
  test(`a character of ${game} is exported, and brought to another table`, async ({ app }) => {
    const story = new Adventurer(app);
    const path = join(app.home, 'mine.character.json');
    await app.newCampaign('Home', game, 'gm-less');
    await story.open('Adventure');
    await app.button(`Play ${title}`).click();
    await app.button(`Play ${hero}`).click();
    await story.open('World');
    const buffer = await app.page.screenshot({ clip: { x: 0, y: 0, width: 64, height: 64 } });
    await story.main
      .getByLabel(`Choose a portrait for ${hero}`)
      .setInputFiles({ name: 'face.png', mimeType: 'image/png', buffer });
    await expect(story.main.getByRole('img', { name: `Portrait of ${hero}` })).toBeVisible();
    await app.page.getByRole('textbox', { name: `Description of ${hero}` }).fill('Left-handed.');
    await app.saveTo(path);
    await app.button('Export this character…').click();
    await expect(app.page.getByText(`exported to ${path}`)).toBeVisible();
    expect(app.cli('inspect', path)).toMatch(
      new RegExp(`${hero}: a character[^]*${carried}[^]*1 note, and a portrait`),
    );

    await app.button('Library').click();
    await app.newCampaign('Away', game);
    await story.open('World');
    writeFileSync(`${path}.cut`, readFileSync(path).subarray(0, 300));
    await story.openFrom(`${path}.cut`);
    await app.button('Import a character…').click();
    await expect(app.refusal).toContainText('That character file is damaged');
    await story.openFrom(path);
    await app.button('Import a character…').click();
    await app.button('Show the journal').click();
    await expect(app.results.last()).toContainText(new RegExp(`${hero}.*${carried}.*Left-handed`, 's'));
    await expect(story.main.getByRole('img', { name: `Portrait of ${hero}` })).toHaveJSProperty(
      'naturalWidth',
      64,
    );
    await app.expectAccessible();
    await app.button('Import a character…').click();
    await expect(app.page.getByText(`The cast already had someone called ${hero}.`)).toBeVisible();
    await app.button('Undo it').click();
    await expect(story.main.getByRole('img', { name: `Portrait of ${hero}` })).toHaveCount(1);
    await app.button('Undo').click();
    await story.open('Table');
    await expect(app.cast).not.toContainText(hero);
  });
}

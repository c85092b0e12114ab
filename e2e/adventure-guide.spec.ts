import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Adventurer } from './adventure-table';
import { expect, test } from './app';
import { ExaltedTable } from './exalted-table';
import { Player } from './fortunes-wheel';
import { Group } from './group';

test('a choice accepts a win, and waits for damage that could be shrugged off', async ({ app }) => {
  const [story, player] = [new Adventurer(app), new Player(app)];
  async function act(tilt: number) {
    await app.button('Act').click();
    await player.tilt(tilt);
    await player.form.getByRole('button', { name: 'Act', exact: true }).click();
    await expect(player.result).toBeVisible();
  }

  await app.newCampaign('Another', 'exalted-fate');
  await app.button('Library').click();
  await app.button('Learn Fortunes Wheel').click();
  await app.button('Begin the adventure').click();
  await expect(story.leaf).toContainText('under the journal');
  await app.button('Choose a character').click();
  await app.button('Play Tamsin Rudd').click();
  await story.choose('Go down', 'The Sea Gate');
  await expect(story.guide.getByRole('button', { name: 'The Sea Gate' })).toBeVisible();

  await act(-40);
  await story.guide.getByRole('button', { name: /^I lost/ }).click();
  await expect(app.refusal).toContainText('First take or shrug off the damage to Tamsin Rudd.');
  await app.button('Undo').click();
  await expect(player.result).toBeHidden();
  await act(40);
  await story.choose('I won', 'The Gate Gives');
  await expect(player.result).toBeHidden();
  await expect(story.leaf).toContainText('The Gate Gives');
  expect(await player.fortune('Tamsin Rudd')).toBeGreaterThan(33);
});

test('a group sets up its table, begins from the guide, and keeps a roll by choosing', async ({ app }) => {
  const [story, game, group] = [new Adventurer(app), new ExaltedTable(app), new Group(app)];
  await app.newCampaign('Toasts', 'exalted-fate', 'gm');
  await story.open('Adventure');
  await app.button('Play The Ninth Toast').click();
  await app.button('Play Issaru Kesh').click();
  await app.button('Play Issaru Pell').click();
  await group.useReal('dice');
  const display = await group.openDisplay();
  await app.button('Begin with the first page').click();
  await expect(display.getByRole('article').first().getByRole('paragraph').first()).toContainText(
    /\w+( \S+){12}/,
  );
  await game.line('Spirit').click();
  await expect(app.button('Oppose Issaru Pell')).toBeVisible();
  await app.expectAccessible();
  await app.button('Roll the dice').click();
  await group.enterDice('Issaru Kesh', '345');
  await expect(app.button('Keep')).toBeVisible();
  await story.choose('I made it', 'A Graceful Beginning');
  await expect(app.button('Keep')).toBeHidden();
  await expect(story.leaf).toContainText('A Graceful Beginning');
});

for (const style of ['gm', 'solo'] as const) {
  test(`an import in ${style} play gives its advice, and spoils nothing unasked`, async ({ app }) => {
    const story = new Adventurer(app);
    const path = join(app.home, 'hall.md');
    const door = '### Door\n> Shut.\n\nKnock -> Porch\nRun -> Rode';
    writeFileSync(path, `# Hall\n## Passages\n${door}\n### Porch\n> Wet.\n### Crypt\n> Cold.\n`);
    await app.newCampaign('Hall', 'fortunes-wheel', style);
    await story.open('Adventure');
    await story.openFrom(path);
    await app.button('Import an adventure…').click();
    await expect(app.page.getByRole('dialog', { name: 'Imported' }).getByRole('listitem')).toHaveText([
      /^Line 7: .*nothing is called “Rode”/,
      ...(style === 'gm' ? [/^Line 10: Nothing leads to Crypt/] : []),
    ]);
    await app.button('Carry on').click();
    await app.button('Edit').click();
    if (style === 'solo') await app.button('Edit anyway').click();
    await expect(story.editor).toContainText('Nothing leads to Crypt');
    await app.button('Begin with the first page').click();
    await story.choose('Knock', 'Porch');
  });
}

test('a choice in the editor makes the passage that it leads to', async ({ app }) => {
  const story = new Adventurer(app);
  await app.newCampaign('Drafts', 'fortunes-wheel');
  await story.open('Adventure');
  await app.button('Write an adventure').click();
  await story.editor.getByRole('textbox', { name: 'Title' }).fill('Lost Cat');
  await app.button('New location').click();
  await app.page.keyboard.type('The Garden');
  await app.button('Add a choice').click();
  await app.page.keyboard.type('Look up');
  await app.button('Write where it leads').click();
  await app.page.keyboard.type('Up the Tree');
  await app.button('Done').click();
  await app.button('Begin the adventure').click();
  await story.choose('Look up', 'Up the Tree');
});

test('a message leaves the controls at the head of a page clear', async ({ app }) => {
  const story = new Adventurer(app);
  await app.resize(1280, 720);
  await new Player(app).openSample();
  await story.open('World');
  await app.saveTo(join(app.home, 'odile.json'));
  await app.button('Export this character…').click();
  const message = await app.page.getByText('is exported to').boundingBox();
  const control = await app.button('Export this character…').boundingBox();
  expect(message!.y).toBeGreaterThan(control!.y + control!.height);
});

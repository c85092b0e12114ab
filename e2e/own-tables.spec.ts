import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { workbook } from '../src-main/imports/tables/workbook.testkit';
import { expect, test, type App } from './app';

async function chooseFile(app: App, name: string, bytes: Buffer) {
  const path = join(app.home, name);
  writeFileSync(path, bytes);
  const chooser = app.page.waitForEvent('filechooser');
  await app.button('Choose a file…').click();
  await (await chooser).setFiles(path);
  return path;
}

test('a pasted table is repaired, edited in place, rolled on, and shared with another campaign', async ({
  app,
}) => {
  test.slow();
  const dialog = () => app.page.getByRole('dialog');
  const box = (name: string) => app.page.getByRole('textbox', { name, exact: true });
  await app.newCampaign('Salt', 'exalted-fate');
  await app.oracles('Tables');
  await app.button('Add tables').click();
  await box('Rows').fill('Skies over us\n1-2 Sea fog\n4-6 Hard rain');
  await expect(dialog().getByRole('status')).toHaveText(/Repaired\. Line 3: .* Nothing covers 3\./);
  await app.page.keyboard.press('Escape');
  await app.button('Add tables').click();
  await expect(dialog().getByRole('row', { name: '1–3 Sea fog' })).toBeVisible();
  await app.expectAccessible();
  await app.button('Add it, repaired').click();

  await box('Result of row 1').fill('Fog for 1d1+2 hours');
  await app.button('Delete row 2').click();
  await expect(box('Result of row 2')).toBeHidden();
  await box('A new row').fill('Hail');
  await app.page.keyboard.press('Enter');
  await expect(box('Roll of row 2')).toHaveValue('4');
  await app.button('Undo on the shelf').focus();
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(box('Result of row 2')).toBeHidden();
  await app.button('Favourite').click();
  await app.expectAccessible();
  await app.button('Roll').click();
  await expect(app.results.last()).toContainText('Fog for 3 hours');
  await app.button('Roll on').click();
  await app.page.getByRole('menuitem', { name: 'Skies over us' }).click();
  await expect(app.results.filter({ hasText: 'Fog for 3 hours' })).toHaveCount(2);

  await app.composer.fill('3d1+4');
  await app.composer.press('Enter');
  await expect(app.results.last()).toHaveText(/Roll 3d1\+4.*7/);
  await expect(app.table).toContainText('1 + 1 + 1 + 4');
  await expect(app.table.getByText('7', { exact: true })).toHaveCount(1);

  await app.oracles('Tables');
  await box('Name of the table').fill('Heavens');
  await app.restart();
  await expect(app.button('Roll on Heavens').first()).toBeVisible();
  await app.button('Library').click();
  await app.newCampaign('Ash', 'fortunes-wheel');
  await app.page.keyboard.press('ControlOrMeta+k');
  await app.page.getByRole('combobox', { name: 'Find a command' }).fill('heavens');
  await app.page.getByRole('option', { name: 'Roll on Heavens' }).click();
  await expect(app.results.last()).toContainText('Fog for 3 hours');
});

test('a table is found from the composer before the shelf is fetched, and from the palette after a sync', async ({
  app,
}) => {
  // The fetch waits on a timer, which this puts off for good.
  await app.page.evaluate(() => {
    const later = window.setTimeout;
    window.setTimeout = ((run, ms = 0) => later(run, ms > 1_000 ? 1e9 : ms)) as typeof setTimeout;
  });
  await app.newCampaign('Ash', 'fortunes-wheel');
  await app.composer.pressSequentially('/rumour');
  await app.page.getByRole('option', { name: 'Roll on Rumour (Present day)' }).click();
  await expect(app.results.last()).toContainText('Rumour');

  copyFileSync('src-main/saves/fixtures/format-2/table-shelf.jsonl', join(app.dataDir, 'table-shelf.jsonl'));
  await app.page.keyboard.press('ControlOrMeta+k');
  await app.page.getByRole('combobox', { name: 'Find a command' }).fill('stones');
  await app.page.getByRole('option', { name: 'Roll on Stones' }).click();
  await expect(app.results.last()).toContainText('jet');
});

test('a folder of notes is imported, searched, and rolled on with a modifier', async ({ app }) => {
  const vault = join(app.home, 'Marsh');
  mkdirSync(vault);
  writeFileSync(join(vault, 'birds.md'), '| Bird |\n| --- |\n| bittern |\n^bird\n');
  writeFileSync(
    join(vault, 'moods.md'),
    '| 2d6+mod | Greeting |\n|---|---|\n| 12 or less | Silence |\n| 13+ | A `dice: [[birds#^bird]]` calls |\n',
  );
  writeFileSync(join(vault, 'story.txt'), ':: Start\nYou wake.\n[[Rise]]\n');
  expect(app.cli('roll', vault, '--table', 'greeting', '--modifier', '20')).toBe('A bittern calls\n');
  expect(JSON.parse(app.cli('roll', vault, '--times', '2', '--seed', '1', '--json'))).toEqual({
    results: [{ text: 'Silence' }, { text: 'Silence' }],
  });
  expect(JSON.parse(app.cli('inspect', vault, '--json'))).toMatchObject({
    kind: 'tables',
    tables: [
      { kind: 'table', name: 'Bird' },
      { name: 'Greeting', dice: { count: 2, sides: 6 } },
    ],
  });
  writeFileSync(join(vault, 'tides.xlsx'), await workbook({ Tides: 'd6,Result\n1-6,Slack water' }));
  expect(app.cli('roll', vault, '--table', 'tides')).toBe('Slack water\n');

  await app.newCampaign('Salt', 'fortunes-wheel');
  await app.oracles('Tables');
  await app.button('Add tables').click();
  const chooser = app.page.waitForEvent('filechooser');
  await app.button('Choose a folder…').click();
  await (await chooser).setFiles(vault);
  await expect(app.page.getByRole('dialog').getByRole('status')).toContainText(
    'story.txt: That is a Twine story',
  );
  await app.button('Add 3 tables').click();
  await app.page.getByRole('searchbox', { name: 'Find a table' }).fill('silence calls');
  await expect(app.button('Roll on Bird')).toBeHidden();
  await app.button('Roll on Greeting').click();
  await app.page.getByRole('spinbutton', { name: 'Modifier' }).fill('11');
  await app.page.keyboard.press('Enter');
  await expect(app.results.last()).toContainText('A bittern calls');
});

test('own meanings replace ours on the table, in the journal, the reader and an export', async ({ app }) => {
  test.slow();
  await app.newCampaign('Salt', 'fortunes-wheel');
  await app.page.keyboard.press('d');
  const drawn = () => app.results.first().getByRole('button').first();
  const title = (await drawn().getAttribute('aria-label'))!;
  const [name, side] = title.split(', ');

  await app.oracles('Cards');
  await app.page.getByRole('region', { name: 'Meanings' }).getByRole('button').click();
  const csv = `\ufeffMy meanings\r\nCard\t${side} keywords\t${side} meaning\r\n${name}\tbrine, ebb\tThe sea wants it back.`;
  const path = await chooseFile(app, 'meanings.txt', Buffer.from(csv, 'utf16le'));
  await expect(app.page.getByRole('region', { name: 'Preview' })).toContainText('brine · ebb');
  expect(JSON.parse(app.cli('inspect', path, '--json')).kind).toBe('meanings');
  await app.expectAccessible();
  await app.button('Use these meanings').click();
  await expect(app.results.first()).toContainText('brine · ebb');

  await app.restart();
  await app.page.getByRole('searchbox', { name: 'Find a card' }).fill('brine ebb');
  await expect(app.page.getByRole('main').getByRole('listitem')).toHaveText([name!]);
  await app.button('Table').click();
  await expect(app.table).toContainText('The sea wants it back.');
  await drawn().click();
  await expect(app.page.getByRole('dialog')).toContainText('The sea wants it back.');
  await app.page.keyboard.press('Escape');
  expect(await app.exportMarkdown()).toContain('brine · ebb');

  await app.button('Undo').click();
  await expect(app.results.first()).not.toContainText('brine · ebb');
  await expect(app.table).not.toContainText('The sea wants it back.');
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type App } from './app';

async function chooseFile(app: App, name: string, bytes: Buffer) {
  const path = join(app.home, name);
  writeFileSync(path, bytes);
  const chooser = app.page.waitForEvent('filechooser');
  await app.button('Choose a file…').click();
  await (await chooser).setFiles(path);
  return path;
}

test('a pasted table is mended, rolled on, renamed, replaced and deleted', async ({ app }) => {
  test.slow();
  const dialog = () => app.page.getByRole('dialog');
  const rows = () => dialog().getByRole('textbox', { name: 'Rows' });
  const fromMenu = async (table: string, item: string) => {
    await app.button(`More for ${table}`).click();
    await app.page.getByRole('menuitem', { name: item }).click();
  };
  await app.newCampaign('Salt', 'exalted-fate');
  await app.oracles('Tables');
  await app.button('New table').click();
  await rows().fill('Weather\n1-2 Sea fog\n4-6 Hard rain');
  await expect(dialog().getByRole('status')).toHaveText(/Line 3: .* Nothing covers 3\./);
  await app.page.keyboard.press('Escape');
  await app.button('New table').click();
  await expect(rows()).toHaveValue(/Hard rain/);
  await rows().fill('Weather\n1-3 Sea fog\n4-6 Hard rain');
  await expect(dialog().getByRole('row', { name: '1–3 Sea fog' })).toBeVisible();
  await app.expectAccessible();
  await app.button('Add the table').click();

  await app.button('Roll on Weather').click();
  await expect(app.results.last()).toHaveText(/Weather\s*d6: ([1-3]\s*Sea fog|[4-6]\s*Hard rain)/);
  await expect(app.table.getByRole('listitem', { name: /^d6: [1-6]$/ })).toBeVisible();
  await expect(app.table).toContainText(/Sea fog|Hard rain/);
  await app.button('Roll on').click();
  await app.page.getByRole('menuitem', { name: 'Weather' }).click();
  await expect(app.results.filter({ hasText: 'd6:' })).toHaveCount(2);
  await app.oracles('Tables');
  await app.button('Show rows').click();
  await expect(app.page.getByRole('row', { name: '4–6 Hard rain' })).toBeVisible();
  await app.expectAccessible();

  await fromMenu('Weather', 'Rename…');
  await dialog().getByRole('textbox').fill('Skies');
  await app.page.keyboard.press('Enter');
  await fromMenu('Skies', 'Change or replace…');
  await expect(rows()).toHaveValue('d6\n1–3: Sea fog\n4–6: Hard rain');
  const path = await chooseFile(
    app,
    'sky.csv',
    Buffer.from('Roll;Result\r\n01\x9600;Caf\xe9 smoke\r\n', 'latin1'),
  );
  await expect(dialog().getByRole('status')).toHaveText('1 row, on d100');
  expect(app.cli('inspect', path)).toBe('A random table: 1 row, on d100\n1–100  Café smoke\n');
  await app.button('Keep the changes').click();
  await expect(app.page.getByRole('region', { name: 'Skies' }).getByRole('row').last()).toHaveText(
    /Café smoke/,
  );

  await fromMenu('Skies', 'Delete');
  await expect(app.button('Roll on Skies')).toBeHidden();
  await app.restart();
  await app.button('Undo').click();
  await app.button('Table').click();
  await app.button('More').click();
  await app.page.getByRole('menuitem', { name: 'Commands…' }).click();
  await app.page.getByRole('combobox', { name: 'Find a command' }).fill('skies');
  await app.page.keyboard.press('Enter');
  await expect(app.results.last()).toHaveText(/Skies\s*d100: \d+\s*Café smoke/);
  await expect(app.table.getByRole('listitem', { name: /^d100: \d+$/ })).toBeVisible();
  await app.expectAccessible();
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

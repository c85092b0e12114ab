import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from './app';

test('a vault is previewed, and comes in with its people and pictures', async ({ app }) => {
  const vault = join(app.home, 'Salt');
  mkdirSync(join(vault, '.obsidian'), { recursive: true });
  writeFileSync(join(vault, '.obsidian', 'notes.md'), 'Not the story.');
  writeFileSync(
    join(vault, 'Session 1.md'),
    '## The quay\n\n[[Voss|Mags]] sailed for [[Harrowmere]].\n\n![[quay.png|Dusk]]',
  );
  await sharp({ create: { width: 40, height: 30, channels: 3, background: 'teal' } }).toFile(
    join(vault, 'quay.png'),
  );

  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.page.keyboard.press('ControlOrMeta+k');
  await app.page.keyboard.type('Import a journal\n');
  const choosing = app.page.waitForEvent('filechooser');
  await app.button('Choose a folder…').click();
  await (await choosing).setFiles(vault);
  const dialog = app.page.getByRole('dialog');
  await expect(dialog.getByRole('status')).toHaveText('1 scene, 5 words, 1 picture');
  await dialog.getByRole('combobox', { name: 'Kind of Harrowmere' }).selectOption('Place');
  await expect(dialog.getByRole('status')).toContainText('1 scene');
  await app.expectAccessible();
  await app.button('Import').click();
  await expect(app.journal).toContainText('Mags sailed for Harrowmere.');

  await app.restart();
  await expect(app.journal.getByRole('img', { name: 'Dusk' })).toBeVisible();
  expect(await app.exportMarkdown()).toMatch(/The quay[^]*## Places\s+### Harrowmere/);
});

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { App, expect, test } from './app';
import { backupsOn, choose } from './disk';

const title = (app: App) => app.page.getByRole('heading', { level: 1 });

async function saveArchive(app: App, name: string) {
  await app.saveTo(join(app.home, name));
  await choose(app, 'More', 'Save an archive…');
  const path = join(app.home, `${name}.wheelhouse`);
  await expect(app.page.getByText(`is in ${path}`)).toBeVisible();
  return path;
}

test('restoring yesterday’s backup keeps today’s play, which can be had back', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.write('Yesterday.');
  await app.restart();
  await app.button(/^End scene/).click();
  await app.write('Today.');

  await choose(app, 'More', 'Backups');
  await expect(backupsOn(app).first()).toBeVisible();
  await app.expectAccessible();
  const yesterday = backupsOn(app).filter({ hasText: 'scene 1' }).first();
  await yesterday.getByRole('button', { name: 'Restore' }).click();
  await expect(app.page.getByText('The Salt Bell is back as it was today at')).toBeVisible();
  await expect(app.journal).toContainText('Yesterday.');
  await expect(app.journal).not.toContainText('Today.');

  await app.button('Library').click();
  await choose(app, 'More for The Salt Bell', 'Backups');
  const today = backupsOn(app).filter({ hasText: 'Before a restore' });
  await today.getByRole('button', { name: 'Restore' }).click();
  await expect(app.journal).toContainText('Today.');

  await choose(app, 'More', 'Backups');
  await yesterday.getByRole('button', { name: 'Open as a copy' }).click();
  await expect(title(app)).toHaveText('The Salt Bell (backup)');
  await expect(app.journal).not.toContainText('Today.');
});

test('backups of one minute can be told apart, and a restore can be taken back at once', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  for (const words of ['First.', 'Second.']) {
    await app.write(words);
    await choose(app, 'More', 'Backups');
    await expect(app.page.getByRole('dialog').locator('[aria-busy=false]')).toBeVisible();
    await app.button('Back up now').click();
    await expect(backupsOn(app).first()).toContainText('Made by you');
    await app.page.keyboard.press('Escape');
  }
  await choose(app, 'More', 'Backups');
  const made = backupsOn(app).filter({ hasText: 'Made by you' });
  await expect(made).toContainText(['holds 2 changes', 'holds 1 change']);
  await app.saveTo(join(app.home, 'salt.wheelhouse'));
  await app.button('Save an archive…').click();
  await expect(app.page.getByText(`is in ${join(app.home, 'salt.wheelhouse')}`)).toBeVisible();

  await made.last().getByRole('button', { name: 'Restore' }).click();
  await expect(app.page.getByText('What it replaced is in the backups.')).toBeVisible();
  await expect(app.journal).not.toContainText('Second.');
  await app.button('Restore that').click();
  await expect(app.journal).toContainText('Second.');
});

test('an archive of three edited sheets and a scene is the same campaign in a clean profile', async ({
  app,
}) => {
  await app.button(/^Wheel of Exalted Fate/).click();
  for (const name of ['Ledaal Sumi', 'Magistrate Oru', 'Mnemon Iven']) {
    await app.lookUp(name);
    await app.page.getByRole('textbox', { name: `Description of ${name}` }).fill(`Edited notes on ${name}`);
  }
  const picture = await sharp({ create: { width: 60, height: 60, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await app.page
    .getByRole('main')
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'iven.png', mimeType: 'image/png', buffer: picture });
  await expect(app.page.getByRole('main').locator('img[src*="pictures"]')).toBeVisible();
  await app.button('Show the journal').click();
  await app.page.getByRole('textbox', { name: 'Title of scene 1' }).last().fill('A net of stars');
  const archive = await saveArchive(app, 'knives');
  expect(app.log.match(/Edited notes/g)).toHaveLength(3);
  expect(JSON.parse(app.cli('check', archive, '--json'))).toMatchObject({ ok: true, pictures: 1 });
  app.cli('export', archive, '--out', join(app.home, 'knives.md'));
  expect(readFileSync(join(app.home, 'knives.md'), 'utf8')).toContain('A net of stars');

  const clean = new App();
  await clean.launch();
  try {
    await clean.electron.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    }, archive);
    await clean.button('Import an archive…').click();
    await expect(clean.page.getByRole('textbox', { name: 'Title of scene 1' }).last()).toHaveValue(
      'A net of stars',
    );
    const pictures = ({ campaignDir }: App) =>
      readdirSync(join(campaignDir, 'pictures')).map((name) =>
        readFileSync(join(campaignDir, 'pictures', name)),
      );
    expect([clean.log, pictures(clean)]).toEqual([app.log, pictures(app)]);
    expect(clean.errors).toEqual([]);
  } finally {
    await clean.electron.close();
    rmSync(clean.home, { recursive: true, force: true });
  }
});

test('an archive is imported from the command line, a second launch and the system', async ({ app }) => {
  const archives: string[] = [];
  for (const name of ['One', 'Two', 'Three']) {
    await app.newCampaign(name, 'fortunes-wheel');
    archives.push(await saveArchive(app, `${name} game`));
    await app.button('Library').click();
  }
  await app.electron.close();
  rmSync(app.dataDir, { recursive: true });
  await app.launch(archives[0]!);
  await expect(title(app)).toHaveText('One');

  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const second = spawnSync(
    process.env.WHEELHOUSE_ELECTRON!,
    [...app.args, ...asRoot, 'Two game.wheelhouse'],
    {
      cwd: app.home,
      encoding: 'utf8',
    },
  );
  expect(second.stderr).toContain('already open');
  await expect(title(app)).toHaveText('Two');

  const openFile = (path: string) =>
    app.electron.evaluate(
      (electron, file) => electron.app.emit('open-file', { preventDefault() {} }, file),
      path,
    );
  await openFile(archives[2]!);
  await expect(title(app)).toHaveText('Three');
  writeFileSync(archives[2]!, 'Half a download');
  await openFile(archives[2]!);
  await expect(app.refusal).toContainText('Three game.wheelhouse is not a Wheelhouse archive');
});

test('a branch plays on from an earlier scene, and leaves the original alone', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  for (const words of ['They all have nets to mend.', 'The causeway is wet.']) {
    await app.write(words);
    await app.button(/^End scene/).click();
  }
  await expect(app.page.getByRole('textbox', { name: 'Title of scene 3' })).toBeVisible();
  const [original, log] = [app.campaignDir, app.log];
  await app.button('Library').click();
  await choose(app, 'More for The Salt Bell', 'Branch from a scene');
  const dialog = app.page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'Scene' }).selectOption({ index: 0 });
  await expect(dialog.getByRole('status')).toContainText('no characters');
  await dialog.getByRole('combobox', { name: 'Scene' }).selectOption({ index: 1 });
  await expect(dialog.getByRole('status')).toHaveText('It begins: The causeway is wet.');
  await app.expectAccessible();
  await app.button('Make the branch').click();
  await expect(title(app)).toHaveText('The Salt Bell (branch)');
  await expect(app.journal).toContainText('They all have nets to mend.');
  await expect(app.journal).not.toContainText('The causeway');
  await app.write('She stays at home.');
  expect(readFileSync(join(original, 'campaign.jsonl'), 'utf8')).toBe(log);
});

test('diagnostics hold the errors, and no name, path or word of the journal', async ({ app }) => {
  await app.newCampaign('Marmalade', 'fortunes-wheel');
  await app.write('Marmalade again.');
  await app.page.evaluate(() => void setTimeout(() => JSON.parse('Marmalade')));
  await expect.poll(() => app.errors.splice(0)).toHaveLength(1);
  await choose(app, 'More', 'About and credits');
  await app.expectAccessible();
  await app.button('Copy diagnostics').click();
  await expect(app.page.getByText('Diagnostics were copied')).toBeVisible();
  const copied = await app.electron.evaluate(({ clipboard }) => clipboard.readText());
  expect(copied).toMatch(/^Wheelhouse \d.*records 1, .*window: SyntaxError/s);
  for (const text of [copied, readFileSync(join(app.home, 'profile', 'errors.log'), 'utf8')]) {
    expect(text).not.toContain('Marmalade');
    expect(text).not.toContain(app.home);
  }
});

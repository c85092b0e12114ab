import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test, type App } from './app';
import { backupsOn, breakDisk, choose, troubleOn } from './disk';

async function begin(app: App) {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.write('Safe already.');
  return { folder: app.campaignDir, file: join(app.campaignDir, 'campaign.jsonl') };
}

async function failToWrite(app: App, text: string, cause: string) {
  await app.composer.fill(text);
  await app.composer.press('Enter');
  await expect(app.refusal).toContainText(cause);
  await expect(troubleOn(app)).toContainText('Not saving.');
  await expect(app.composer).toHaveText(text);
}

test('on a full disk the error shows, and the earlier backup and the typed words are intact', async ({
  app,
}) => {
  await begin(app);
  await choose(app, 'More', 'Backups');
  await app.button('Back up now').click();
  await expect(backupsOn(app).first()).toContainText('Made by you');
  await breakDisk(app, 'ENOSPC');
  await app.button('Back up now').click();
  await expect(app.page.getByRole('dialog').getByRole('alert')).toHaveText(
    'Could not back up the campaign: the disk is full.',
  );
  await app.button('Close').click();
  await failToWrite(app, 'Typed on a full disk.', 'Could not save: the disk is full.');
  await app.expectAccessible();

  await breakDisk(app, null);
  await app.composer.press('Enter');
  await expect(troubleOn(app)).toBeHidden();
  expect(app.log).toContain('Typed on a full disk.');
  await choose(app, 'More', 'Backups');
  await backupsOn(app)
    .filter({ hasText: 'Made by you' })
    .getByRole('button', { name: 'Open as a copy' })
    .click();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('The Salt Bell (backup)');
  await expect(app.journal).toContainText('Safe already.');
});

test('while the list of backups is slow to come, the dialog says why', async ({ app }) => {
  await begin(app);
  await app.electron.evaluate(({ ipcMain }) => {
    ipcMain.removeHandler('backups:list');
    ipcMain.handle('backups:list', () => new Promise(() => undefined));
  });
  await choose(app, 'More', 'Backups');
  await expect(app.page.getByRole('dialog')).toContainText('A backup that is being made finishes first.');
  await expect(app.button('Back up now')).toBeDisabled();
});

test('a read-only disk or another writer leaves the campaign readable, until it is opened again', async ({
  app,
}) => {
  const { folder } = await begin(app);
  expect(app.cli('check', folder)).toContain('is whole');
  await app.button('Library').click();
  await breakDisk(app, 'EROFS');
  await app.button('Open The Salt Bell').click();
  await expect(troubleOn(app)).toContainText('the disk is read-only');
  await expect(app.journal).toContainText('Safe already.');
  await app.expectAccessible();

  await breakDisk(app, null);
  const lock = join(folder, 'writer.lock');
  writeFileSync(lock, JSON.stringify({ pid: process.pid, host: hostname(), at: Date.now() }));
  await app.button('Open it again').click();
  await expect(troubleOn(app)).toContainText('open in another Wheelhouse');
  rmSync(lock);
  await app.button('Open it again').click();
  await app.write('On we go.');
});

test('when the folder vanishes, play and the unsent words carry on in a copy', async ({ app }) => {
  const { file } = await begin(app);
  rmSync(file);
  await failToWrite(app, 'Typed into thin air.', 'moved, deleted or unplugged');
  await app.button('Carry on in a copy').click();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('The Salt Bell (copy)');
  await expect(app.page.getByText('You are now playing in a copy')).toBeVisible();
  await expect(app.journal).toContainText('Safe already.');
  await expect(app.composer).toHaveText('Typed into thin air.');

  await app.button('Library').click();
  await expect(app.page.getByText('This campaign’s folder has gone')).toBeVisible();
  await app.expectAccessible();
  await app.button('Open The Salt Bell').click();
  await backupsOn(app).first().getByRole('button', { name: 'Restore' }).click();
  await expect(app.journal).toContainText('Safe already.');
});

test('when a sync tool swaps the file, its version opens and ours is in the backups', async ({ app }) => {
  const { file } = await begin(app);
  const theirs = app.log;
  await app.write('Only on this laptop.');
  writeFileSync(`${file}.sync`, theirs);
  renameSync(`${file}.sync`, file);
  await failToWrite(app, 'More.', 'another program changed');
  expect(app.log).toBe(theirs);
  await app.button('Open it again').click();
  await expect(troubleOn(app)).toBeHidden();
  await expect(app.journal).not.toContainText('Only on this laptop.');
  await expect(app.page.getByText('The play that it lacks is in the backups')).toBeVisible();
  await app.button('Backups').click();
  await backupsOn(app)
    .filter({ hasText: 'Before its file changed' })
    .getByRole('button', { name: 'Restore' })
    .click();
  await expect(app.journal).toContainText('Only on this laptop.');
});

test('a torn line is set aside, and flipped bytes are mended from a backup', async ({ app }) => {
  const { file } = await begin(app);
  await app.electron.close();
  writeFileSync(file, `${app.log}{"seq":2,"at":17`);
  await app.launch();
  await expect(app.page.getByText('That one unfinished step was set aside.')).toBeVisible();

  await app.button('Library').click();
  writeFileSync(file, app.log.replace('Safe', 'Saxe'));
  await app.button('Open The Salt Bell').click();
  await expect(troubleOn(app)).toContainText('damaged at line 2');
  await app.button('Backups').click();
  await backupsOn(app).first().getByRole('button', { name: 'Restore' }).click();
  await expect(app.journal).toContainText('Safe already.');
  await expect(troubleOn(app)).toBeHidden();
});

test('a crashed window comes back with the journal and the half-typed words', async ({ app }) => {
  await begin(app);
  await app.composer.fill('Half a sent');
  // Opening the backups waits for the drafts to be kept.
  await choose(app, 'More', 'Backups');
  await expect(app.page.getByRole('dialog')).toBeVisible();
  // Playwright cannot follow a page through a crash, so main does the looking.
  const crash = () =>
    app.electron.evaluate(async ({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!;
      const loaded = new Promise<void>((resolve) => webContents.once('did-finish-load', () => resolve()));
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      await loaded;
    });
  const text = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0]!.webContents.executeJavaScript('document.body.innerText'),
    );
  await crash();
  await expect.poll(text).toMatch(/Safe already\..*Half a sent.*The window stopped, and has started again/s);
  await crash();
  await crash();
  await expect.poll(text).toMatch(/New campaign.*The window keeps stopping/s);
  expect(readFileSync(join(app.home, 'profile', 'errors.log'), 'utf8')).toMatch(/window: (killed|crashed)/);
});

test('the warning about an older log stays, however much news follows it', async ({ app }) => {
  const { file } = await begin(app);
  const older = readFileSync(file);
  await app.write('Only in the backup.');
  await app.restart();
  await app.button('Library').click();
  await expect(app.button('New campaign')).toBeVisible();
  writeFileSync(file, older);
  await app.button('Open The Salt Bell').click();
  const messages = app.page.getByRole('region', { name: 'Messages' });
  await expect(messages.getByRole('button', { name: 'Backups' })).toBeVisible({ timeout: 15_000 });
  for (const name of ['a', 'b', 'c']) {
    await app.saveTo(join(app.home, name));
    await choose(app, 'More', 'Save an archive…');
    await expect(messages).toContainText(`${name}.wheelhouse`);
  }
  await expect(messages.getByRole('button', { name: 'Backups' })).toBeVisible();
});

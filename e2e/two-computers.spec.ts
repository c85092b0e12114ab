import { readFileSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test, type App } from './app';
import { choose, troubleOn } from './disk';

const COPY = 'campaign (Ana’s conflicted copy 2026-03-01).jsonl';
const noticeOn = (app: App) => app.page.getByRole('region', { name: 'Other versions' });

/** Plays the other computer's evening and then this one's, from one log. Gives the other's. */
async function twoEvenings(app: App, { reword = false } = {}) {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.write('The bell rang at dusk.');
  const folder = app.campaignDir;
  const file = join(folder, 'campaign.jsonl');
  const shared = app.log;
  await app.write('Odile rowed out to the tower.');
  if (reword) await reworded(app, 'The bell tolled at dusk.');
  const theirs = app.log;
  await app.button('Library').click();
  await expect(app.button('New campaign')).toBeVisible();
  writeFileSync(file, shared);
  await app.button('Open The Salt Bell').click();
  await app.write('Odile stayed ashore.');
  if (reword) await reworded(app, 'The bell rang at dawn.');
  return { folder, file, theirs };
}

async function reworded(app: App, text: string) {
  const before = app.log;
  await edit(app, 'The bell rang at dusk.', text);
  await expect.poll(() => app.log).not.toBe(before);
  await expect(app.journal.getByRole('textbox', { name: 'Passage' })).toBeHidden();
}

async function edit(app: App, passage: string, text: string) {
  await app.journal.getByText(passage).click();
  await app.page.getByRole('textbox', { name: 'Passage' }).fill(text);
  await app.button(/^Done/).click();
}

test('when two computers play offline and a sync tool renames one log, both evenings can be opened', async ({
  app,
}) => {
  const { folder, theirs } = await twoEvenings(app, { reword: true });
  writeFileSync(join(folder, COPY), theirs);
  expect(JSON.parse(app.cli('check', folder, '--json'))).toMatchObject({ ok: true, conflicts: [COPY] });
  expect(app.cli('check', folder)).toContain(`“${COPY}”, beside it, holds play`);
  expect(JSON.parse(app.cli('check', join(folder, COPY), '--json'))).toMatchObject({ ok: true, records: 3 });

  await app.button('Library').click();
  await expect(app.page.getByRole('list', { name: 'Campaigns' })).toContainText('Played in two places.');
  await app.button('Open The Salt Bell').click();
  await noticeOn(app).getByRole('button', { name: 'Compare them' }).click();
  const dialog = app.page.getByRole('dialog');
  await expect(dialog).toContainText(/They part in session 1, scene 1, .*after The bell rang at dusk\./s);
  await expect(dialog.getByRole('region', { name: 'This version' })).toContainText('stayed ashore');
  await expect(dialog.getByRole('region', { name: 'The other version' })).toContainText('rowed out');
  await app.expectAccessible();
  await app.button('Open it as a branch').click();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('The Salt Bell (other version)');
  await expect(app.journal).toContainText('rowed out');
  await expect(app.journal).not.toContainText('stayed ashore');

  await app.button('Library').click();
  await expect(app.button('Open The Salt Bell')).toBeVisible();
  await expect(app.page.getByText('Played in two places.')).toBeHidden();
  await app.button('Open The Salt Bell').click();
  await choose(app, 'More', 'Backups');
  await app.button('Compare them').click();
  await app.button('Bring its writing across').click();
  await expect(app.journal).toContainText(/stayed ashore.*rowed out/s);
  await expect(noticeOn(app)).toBeHidden();
  await expect(app.journal).toContainText(/rang at dawn.*tolled at dusk/s);
  await expect(app.page.getByText(/^Both versions changed 1 passage/)).toBeVisible();
  await app.button('Show it').click();
  await app.button('Undo it').click();
  await expect(app.journal).not.toContainText('rowed out');
  await app.button('Redo it').click();
  await expect(app.journal).toContainText(/stayed ashore.*rowed out/s);
  expect(readFileSync(join(folder, COPY), 'utf8')).toBe(theirs);
  expect(app.cli('check', folder)).toContain('has been dealt with');
});

test('after a swap an export holds what is on screen or says why not, and an edit overwrites nothing', async ({
  app,
}) => {
  const { file, theirs } = await twoEvenings(app);
  writeFileSync(file, theirs);
  const exported = await app.exportMarkdown();
  expect(exported).toContain('stayed ashore');
  expect(exported).not.toContain('rowed out');

  await edit(app, 'Odile stayed ashore.', 'Odile stayed, and wept.');
  await expect(troubleOn(app)).toContainText('Not saving.');
  await app.saveTo(join(app.home, 'salt'));
  await troubleOn(app).getByRole('button', { name: 'Save an archive…' }).click();
  await expect(app.refusal.filter({ hasText: 'does not have all of your writing' })).toBeVisible();
  await app.button('Open it again').click();
  await expect(app.journal).toContainText(/rowed out.*stayed, and wept/s);

  await edit(app, 'Odile stayed, and wept.', 'tide '.repeat(40_001));
  await app.button('Export').click();
  await expect(app.page.getByRole('dialog')).toContainText('An edit could not be saved, so it is left out.');
  await app.button('Save as Markdown…').click();
  await expect(app.page.getByText(/exported to .*, without some of your writing/)).toBeVisible();
  await expect(app.refusal.filter({ hasText: 'left out' })).toContainText('at most 200,000 characters');
});

test('a stale lock can be opened anyway, and shutting down lets go of it and backs up', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  const lock = join(app.campaignDir, 'writer.lock');
  await app.button('Library').click();
  await expect(app.button('Open The Salt Bell')).toBeVisible();
  writeFileSync(lock, JSON.stringify({ pid: process.pid, host: hostname(), at: Date.now() }));
  await app.button('Open The Salt Bell').click();
  await troubleOn(app).getByRole('button', { name: 'Open anyway' }).click();
  await expect(troubleOn(app)).toBeHidden();
  await app.write('Last words.');

  // Windows ends the process as soon as the listeners return, so the disk is looked at before anything else runs.
  const backups = join(app.dataDir, '.backups', basename(app.campaignDir));
  const left = await app.electron.evaluate(
    ({ BrowserWindow }, folders) => {
      BrowserWindow.getAllWindows()[0]!.emit('session-end', {});
      return folders.flatMap((folder) => process.getBuiltinModule('node:fs').readdirSync(folder));
    },
    [app.campaignDir, backups],
  );
  expect(left).not.toContain('writer.lock');
  const last = left
    .filter((name) => name.endsWith('.gz'))
    .sort()
    .at(-1)!;
  expect(String(gunzipSync(readFileSync(join(backups, last))))).toContain('Last words.');
});

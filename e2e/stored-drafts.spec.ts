import { basename } from 'node:path';
import { expect, test, type App } from './app';

/** Puts rows where the window keeps them, as another version would have left them, and starts again. */
async function restartWith(app: App, drafts: object, preferences: object = {}) {
  const campaign = basename(app.campaignDir);
  const rows = {
    drafts: Object.entries(drafts).map(([key, value]) => ({ campaign, key, value })),
    preferences: Object.entries(preferences).map(([key, value]) => ({ key, value })),
  };
  await app.page.evaluate(async (stores) => {
    const opening = indexedDB.open('wheelhouse');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction(Object.keys(stores), 'readwrite');
    for (const [store, all] of Object.entries(stores))
      for (const row of all) writing.objectStore(store).put(row);
    await new Promise((resolve) => (writing.oncomplete = resolve));
  }, rows);
  await app.restart();
}

test('drafts and preferences that no longer fit cost no words, and leave the rest alone', async ({ app }) => {
  await app.newCampaign('Salt Road', 'exalted-fate');
  await app.write('The gate is shut.');
  const entry = await app.page.evaluate(async (campaign) => {
    const page = await window.wheelhouse.invoke('journal:page', { campaign, count: 1 });
    return page.ok ? page.value.entries.at(-1)!.id : page.refusal.message;
  }, basename(app.campaignDir));
  await restartWith(
    app,
    {
      page: 'atlas',
      'text:composer': [{ type: 'paragraph', content: [{ type: 'text', text: 'Half a thought ' }] }],
      roll: { purpose: 'Pick the lock', actor: 7 },
      [`edit:${entry}`]: { lines: ['The gate is ajar.'] },
    },
    { theme: 'light', textScale: 'huge', castWidth: null },
  );

  const words = app.page.getByRole('textbox', { name: 'Your words' });
  await expect(words).toHaveValue('The gate is ajar.\n\nPick the lock');
  await app.button('Keep for later').click();
  await expect(app.table).toBeVisible();
  await expect(app.composer).toHaveText('Half a thought ');
  await expect(app.journal.getByText('The gate is shut.')).toBeVisible();
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(app.page.locator('html')).toHaveCSS('font-size', '16px');

  await app.restart();
  const again = app.page.getByRole('textbox', { name: 'Your words' });
  await expect(again).toHaveValue('The gate is ajar.\n\nPick the lock');
  await app.button('Discard them').click();
  await expect(again).toBeHidden();
});

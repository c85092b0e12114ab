import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type App } from './app';

async function choose(app: App, campaign: string, item: string) {
  await app.button(`More for ${campaign}`).click();
  await app.page.getByRole('menuitem', { name: item }).click();
}

test('a campaign is made, renamed, duplicated, deleted and restored', async ({ app }) => {
  await app.expectAccessible();
  await app.button('New campaign').click();
  await app.button('Begin').click();
  await expect(app.page.getByRole('alert')).toHaveText('A campaign needs a name.');
  await app.expectAccessible();
  await app.button('Cancel').click();
  await app.newCampaign('The Salt Bell', 'exalted-fate', 'gm');
  await app.write('It begins at low water.');
  await app.button('Library').click();

  const name = '<b>East/West</b>: Why?';
  const campaigns = app.page.getByRole('list', { name: 'Campaigns' }).getByRole('listitem');
  await expect(campaigns).toContainText(['Wheel of Exalted Fate · With a GM']);
  await choose(app, 'The Salt Bell', 'Rename');
  await app.page.getByRole('textbox', { name: 'Name' }).fill(name);
  await app.page.keyboard.press('Enter');
  await choose(app, name, 'Duplicate');
  await expect(campaigns.getByRole('heading')).toHaveText([`${name} (copy)`, name]);
  await app.expectAccessible();

  await choose(app, name, 'Delete');
  await expect(campaigns).toHaveCount(1);
  await choose(app, `${name} (copy)`, 'Delete');
  await expect(campaigns).toHaveCount(0);
  await app.restart();
  await app.button('Trash (2)').click();
  await app.expectAccessible();
  const trashed = (title: string) => app.page.getByRole('listitem', { name: title, exact: true });
  await trashed(`${name} (copy)`).getByRole('button', { name: 'Delete for ever' }).click();
  await app.button('Yes, delete it').click();
  await trashed(name).getByRole('button', { name: 'Restore' }).click();
  await expect(app.page.getByText('The trash is empty')).toBeVisible();
  await app.button('Close').click();
  await app.button(`Open ${name}`).click();
  await expect(app.journal).toContainText('It begins at low water.');
});

test('a long library and a long export range have filters', async ({ app }) => {
  await app.newCampaign('Café Noir', 'fortunes-wheel');
  await app.page.evaluate(async () => {
    const { value } = await wheelhouse.invoke('library:list', {});
    const changes = Array.from({ length: 30 }, (_, at) => ({
      ...{ type: 'add-scene', entry: `wscene-no-${at}` },
      title: at === 20 ? 'The tower' : 'The road',
    }));
    await wheelhouse.invoke('journal:revise', { campaign: value.campaigns[0].id, id: 'scenes', changes });
    for (let at = 0; at < 7; at++)
      await wheelhouse.invoke('library:create', { name: `Road ${at}`, game: 'exalted-fate', style: 'solo' });
  });
  await app.button('Library').click();
  await app.page.getByRole('searchbox', { name: 'Find a campaign' }).fill('cafe');
  await expect(app.page.getByRole('list', { name: 'Campaigns' }).getByRole('heading')).toHaveText([
    'Café Noir',
  ]);
  await app.page.keyboard.press('Enter');
  await app.button('Export').click();
  await app.page.getByRole('searchbox', { name: 'Find a scene' }).fill('tower');
  const options = app.page.getByRole('combobox', { name: 'From scene' }).getByRole('option');
  await expect(options).toHaveText(['The beginning', '1.22 The tower']);
});

test('launch returns to the campaign, the page, the settings and the window size', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.page.keyboard.press('ControlOrMeta+,');
  await app.expectAccessible();
  await app.page.getByRole('radio', { name: 'Light' }).check();
  await app.page.getByRole('combobox', { name: 'Text size' }).selectOption('125%');
  await app.page.keyboard.press('Escape');
  await app.page.getByRole('slider', { name: 'Width of the cast' }).press('ArrowLeft');
  await app.button('Rules').click();
  // The real window, at a size that any screen holds.
  const size = () =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getSize());
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.setSize(1010, 640));
  await expect.poll(size).toEqual([1010, 640]);
  await app.restart();

  await expect(app.button('Rules')).toHaveAttribute('aria-current', 'page');
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'light');
  expect(await size()).toEqual([1010, 640]);
  await app.resize(1300, 760);
  await expect(app.cast).toHaveCSS('width', `${14.5 * 20}px`);

  await app.button('Library').click();
  await expect(app.button('Open The Salt Bell')).toBeVisible();
  await app.restart();
  await expect(app.button('Open The Salt Bell')).toBeVisible();
});

test('a damaged campaign opens read-only, and its duplicate plays on', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.write('Before the damage.');
  await app.write('After the damage.');
  await app.button('Library').click();
  const file = join(app.campaignDir, 'campaign.jsonl');
  const damaged = app.log.replace('After', 'Afxer');
  writeFileSync(file, damaged);

  await app.button('Open The Salt Bell').click();
  await expect(app.page.getByRole('main').getByRole('alert')).toContainText('damaged at line 3');
  await expect(app.journal).toContainText('Before the damage.');
  await app.button('Library').click();
  await choose(app, 'The Salt Bell', 'Duplicate');
  await app.button('Open The Salt Bell (copy)').click();
  await app.write('On we go.');
  expect(readFileSync(file, 'utf8')).toBe(damaged);
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFDocument } from 'pdf-lib';
import { expect, test } from './app';

test('the timeline is summed up and walked by keyboard, and Previously waits after weeks away', async ({
  app,
}) => {
  const { keyboard } = app.page;
  const field = (name: string) => app.page.getByRole('textbox', { name, exact: true });
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await field('Title of scene 1').fill('Low water');
  await app.composer.click();
  await keyboard.type('@Odile Marsh\n saw @The Flood.5\n');
  await expect(app.journal.getByText('Odile Marsh saw The Flood.').getByRole('button')).toHaveCount(2);
  await app.button('End scene').click();
  await app.write('“Go home. The flood is close. Go now,” said a voice.');

  await app.button('World').click();
  await app.page.getByRole('radio', { name: 'Timeline' }).check();
  const scenes = app.page.getByRole('list', { name: 'Scenes' });
  await expect(scenes).toContainText(/Odile Marsh.*The Flood begins.*The Flood comes up/s);
  await field('Name of session 1').fill('Nineteen strokes');
  await field('Summary of session 1, scene 1').fill('Odile sees the water rise.');
  await field('Story date of session 1, scene 2').fill('Lent, year 4');
  await app.button('End session').click();
  await app.button('Read session 2, scene 1').focus();
  await keyboard.press('ArrowUp');
  await expect(app.button('Read session 1, scene 2')).toBeFocused();
  await keyboard.press('Home');
  await expect(app.button('Read session 1, scene 1: Low water')).toBeFocused();
  await app.expectAccessible();
  await app.page.getByRole('searchbox', { name: 'Find a scene' }).fill('lent');
  await expect(scenes.getByRole('button', { name: /^Read/ })).toHaveText(['2']);

  await app.button('Previously').click();
  const dialog = app.page.getByRole('dialog');
  await expect(dialog).toContainText(
    /Session 1: Nineteen strokes.*Low water: Odile sees the water rise\..*“Go home\..*Who mattered.*Odile Marsh.*still open.*The Flood/s,
  );
  await app.button('Edit').click();
  await field('What was won').fill('A dry bed. '.repeat(150));
  await field('Who mattered').fill('');
  await app.button('Done').click();
  await app.expectAccessible();
  const path = join(app.home, 'previously.pdf');
  await app.saveTo(path);
  await app.button('Save as a page for the players…').click();
  await expect(app.page.getByText(`exported to ${path}`)).toBeVisible();
  expect((await PDFDocument.load(readFileSync(path))).getPageCount()).toBe(1);
  await app.button('Close').click();

  await app.button('Table').click();
  await app.button('Library').click();
  await app.page.clock.setSystemTime(Date.now() + 21 * 86_400_000);
  await app.button('Open The Salt Bell').click();
  const recap = app.journal.getByRole('region', { name: 'Previously' });
  await expect(recap).toContainText(/the water rise.*A dry bed/s);
  await expect(recap).not.toContainText('Who mattered');
  await app.button('Carry on').click();
  await expect(recap).toBeHidden();
});

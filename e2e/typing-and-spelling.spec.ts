import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import sharp from 'sharp';
import { expect, test, type App } from './app';

test.beforeEach(({ app }) => app.newCampaign('The Salt Bell', 'fortunes-wheel'));

function paste(box: Locator, data: Record<string, string>) {
  return box.evaluate((element, data) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(data)) clipboardData.setData(type, text);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, data);
}

const underlined = (app: App) =>
  expect.poll(() =>
    app.page.evaluate(() =>
      [...(CSS.highlights.get('misspelt') ?? [])]
        .map((range) => range.startContainer.textContent!.slice(range.startOffset, range.endOffset))
        .sort(),
    ),
  );

const wordItem = (level: number, sign: string, words: string) =>
  `<p style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='mso-list:Ignore'>${sign}<span>&nbsp;</span></span><![endif]>${words}<o:p></o:p></p>`;

test('what is typed is set, and what is pasted keeps its meaning', async ({ app }) => {
  const { page, composer } = app;
  const { keyboard } = page;
  const send = async () => {
    await keyboard.press('ControlOrMeta+Enter');
    await expect(composer).toBeEmpty();
  };
  const fillCells = async (one: string, next: string) => {
    await keyboard.type(one);
    await keyboard.press('Tab');
    await keyboard.type(next);
  };
  await composer.click();
  await keyboard.type(`1847. "'Tis late, @Odile\n, but I--" 5"`);
  await keyboard.press('Backspace');
  await keyboard.type(' of ~~rain~~ snow...');
  await expect(composer).toHaveText('1847. “’Tis late, Odile, but I—” 5" of rain snow…');
  await keyboard.press('Shift+Enter');
  await keyboard.type(`* * *"Ask @Odile" and @Odile's boat.`);
  await expect(composer.getByRole('paragraph').last()).toHaveText('“Ask Odile” and Odile’s boat.');
  await expect(composer.locator('[data-mention]')).toHaveCount(3);
  await keyboard.press('Shift+Enter');
  await keyboard.type('---Dawn.');
  await expect(composer.getByRole('list')).toHaveCount(0);
  await send();

  await paste(composer, { 'text/plain': '## Stores\n\n> Ask [[Odile|the pilot]] at [[The Weir]].' });
  await expect(composer.locator('[data-mention]')).toHaveText('the pilot');
  const items = [wordItem(1, '·', 'Boat'), wordItem(2, 'o', 'Oars'), wordItem(3, '§', 'Pins')];
  await paste(composer, { 'text/plain': '· Boat', 'text/html': items.join('') });
  await paste(composer, {
    'text/plain': 'Rope\t3\nLamp\t1',
    'text/html':
      '<table style="width:9em"><tr><td>Rope</td><td>3</td></tr><tr><td>Lamp</td><td>1</td></tr></table>',
  });
  await composer.getByRole('cell', { name: 'Lamp' }).click();
  await app.button('Add a row below').click();
  await fillCells('\nOil', '2\nThat is all.');
  await send();

  await app.button('More formatting').click();
  await app.button('Insert a table').click();
  await fillCells('Tide', 'Hour');
  await app.expectAccessible();
  const picture = join(app.home, 'IMG_2034.png');
  await sharp({ create: { width: 200, height: 120, channels: 3, background: 'teal' } }).toFile(picture);
  const chooser = page.waitForEvent('filechooser');
  await app.button('Picture').click();
  await (await chooser).setFiles(picture);
  await composer.getByRole('textbox', { name: 'Caption' }).click();
  await keyboard.type("The sexton's door\n");
  await send();

  await app.restart();
  const kept = app.journal;
  await expect(kept.getByRole('separator')).toHaveCount(2);
  await expect(kept.locator('s')).toHaveText('rain');
  await expect(kept.getByRole('heading', { level: 3, name: 'Stores' })).toBeVisible();
  await expect(kept.getByRole('blockquote')).toHaveText('Ask the pilot at The Weir.');
  await expect(kept.locator('.written li > p')).toHaveText(['Boat', 'Oars', 'Pins']);
  await expect(kept.locator('.written li li li')).toHaveText('Pins');
  await expect(kept.getByRole('table').first().getByRole('cell')).toHaveText([
    'Rope',
    '3',
    'Lamp',
    '1',
    'Oil',
    '2',
  ]);
  await expect(kept.getByRole('columnheader')).toHaveText(['Tide', 'Hour']);
  await expect(kept.getByRole('figure')).toHaveText('The sexton’s door');
  await app.button('Open the picture large').click();
  const large = app.page.getByRole('dialog', { name: 'The sexton’s door' });
  expect((await large.getByRole('img').boundingBox())!.height).toBeGreaterThan(600);
  await app.expectAccessible();
  await app.page.keyboard.press('Escape');
  await expect(large).toBeHidden();
});

test('spelling is checked, corrected, taught and changed to another language', async ({ app }) => {
  const { page, composer } = app;
  const { keyboard } = page;
  const settings = async (change: () => Promise<unknown>) => {
    await app.page.keyboard.press('ControlOrMeta+,');
    await change();
    await app.button('Close').click();
  };
  const language = () => app.page.getByRole('combobox', { name: 'Spelling' });
  await settings(() => language().selectOption('English (UK)'));
  await composer.click();
  await keyboard.type("@Ysolde\n, a rudness. Ysolde's color isn't Ysodle's saltwort or grey. Unfinishe");
  await underlined(app).toEqual(['Ysodle’s', 'color', 'rudness', 'saltwort']);
  await keyboard.type('d.');

  await keyboard.press('F7');
  const menu = page.getByRole('menu');
  await menu.getByRole('menuitem', { name: 'rudeness' }).click();
  await keyboard.press('F7');
  await expect(menu.getByRole('menuitem', { name: 'colour', exact: true })).toBeVisible();
  await app.expectAccessible();
  await keyboard.press('Escape');
  await keyboard.press('F7');
  await expect(menu.getByRole('menuitem').first()).toHaveText('Ysolde’s');
  await keyboard.press('Enter');
  await expect(composer).toHaveText(
    'Ysolde, a rudeness. Ysolde’s color isn’t Ysolde’s saltwort or grey. Unfinished.',
  );
  await underlined(app).toEqual(['color', 'saltwort']);
  const { x, y } = await page.evaluate(() => {
    const range = new Range();
    const last = [...CSS.highlights.get('misspelt')!].at(-1)!;
    range.setStart(last.startContainer, last.startOffset + 2);
    return range.getBoundingClientRect().toJSON();
  });
  await page.mouse.click(x, y + 8, { button: 'right' });
  await menu.getByRole('menuitem', { name: 'Add to my words' }).click();
  await underlined(app).toEqual(['color']);

  const title = page.getByRole('textbox', { name: 'Title of scene 1' });
  await title.fill('The cuaseway ');
  await expect(title).toHaveCSS('background-image', /gradient/);
  await keyboard.press('F7');
  await menu.getByRole('menuitem', { name: 'causeway', exact: true }).click();
  await expect(title).toHaveValue('The causeway ');
  await expect(title).toHaveCSS('background-image', 'none');

  const files = ['de_DE.aff', 'de_DE.dic'].map((name) => join(app.home, name));
  writeFileSync(files[0]!, 'SET ISO8859-1\nSFX N Y 1\nSFX N 0 n e\n');
  writeFileSync(files[1]!, '1\nFähre/N\n', 'latin1');
  await composer.fill('Fähren saltwort kelpy ferry.');
  // Closing the settings gives the focus back to a field that is being checked.
  await title.focus();
  await settings(async () => {
    await page.getByRole('checkbox', { name: 'Curly quotes and dashes' }).uncheck();
    await app.button('Edit my words').click();
    const words = page.getByRole('textbox', { name: 'My words' });
    await expect(words).toHaveValue('saltwort');
    await words.fill('kelpy');
    const picker = page.getByRole('dialog').locator('[type=file]');
    await picker.setInputFiles(files[1]!);
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('two files');
    await picker.setInputFiles(files);
    await expect(page.getByText('Added German (Germany).')).toBeVisible();
    await app.expectAccessible();
  });

  await app.restart();
  await underlined(app).toEqual(['ferry', 'saltwort']);
  await settings(() => language().selectOption('Off'));
  await underlined(app).toEqual([]);
  await app.composer.fill('');
  await app.page.keyboard.type('"So--"');
  await expect(app.composer).toHaveText('"So--"');
});

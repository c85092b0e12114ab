import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type App } from './app';

function dialogOf(app: App) {
  const dialog = app.page.getByRole('dialog', { name: 'Export' });
  return {
    dialog,
    preview: dialog.getByRole('region', { name: 'Preview' }),
    radio: (name: string) => dialog.getByRole('radio', { name }),
    select: (name: string) => dialog.getByRole('combobox', { name }),
    save: dialog.getByRole('button', { name: /^Save as/ }),
  };
}

async function twoScenes(app: App) {
  await app.newCampaign('The <b>Ferry</b>', 'fortunes-wheel');
  await app.write('The ferry was late.');
  await app.page.keyboard.press('n');
  await expect(app.page.getByRole('banner').getByText(/Scene 2/)).toBeVisible();
  await app.write('Morning finds the <i>quay</i> empty.');
  await app.page.keyboard.press('d');
  await expect(app.results.last()).toContainText('A card is drawn');
  const out = join(app.home, 'out');
  mkdirSync(out);
  return out;
}

test('the preview follows the choices, the file matches it, and the choices are remembered', async ({
  app,
}) => {
  const out = await twoScenes(app);
  await app.page.keyboard.press('ControlOrMeta+e');
  const { dialog, preview, radio, select, save } = dialogOf(app);
  await expect(radio('PDF')).toBeFocused();
  await expect(save).toHaveText('Save as PDF…');
  await expect(select('What to put in')).toHaveValue('book');
  await radio('Markdown').check();
  await expect(preview).toContainText('[^1]: *A card is drawn.*');
  await radio('Title and cover').check();
  await dialog.getByRole('textbox', { name: 'Author' }).pressSequentially('Ann Lee');
  await select('Cover').selectOption('The Tower');
  await radio('Midnight').check();
  await expect(preview).toContainText('By Ann Lee');
  await app.expectAccessible();
  await radio('The file').check();
  await select('What to put in').selectOption('Everything');
  await expect(preview).toContainText('> **A card is drawn**');
  await app.expectAccessible();

  await select('What to put in').selectOption('Character sheets');
  await expect(preview).toContainText('There is no character sheet to export.');
  await expect(save).toBeDisabled();
  await select('What to put in').selectOption('Everything');

  await radio('PDF').check();
  await expect(preview.getByRole('heading', { name: 'The <b>Ferry</b>' })).toBeAttached();
  await radio('A5').check();
  const pages = dialog.getByRole('group', { name: 'Pages' });
  await expect(pages).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 });
  await expect(pages.getByRole('img')).toHaveAccessibleName('Page 1');
  await app.button('Turn the page').press('ArrowRight');
  for (const page of ['Page 2', 'Page 3'])
    await expect(pages.getByRole('img', { name: page }).locator('canvas')).toHaveJSProperty('width', 775);
  await app.expectAccessible();
  await radio('EPUB').check();
  await expect(preview.getByRole('heading', { name: 'The <b>Ferry</b>' })).toBeVisible();
  await expect(preview.getByRole('img').last()).toHaveJSProperty('naturalWidth', 300);

  await radio('Lonelog').check();
  await select('What to put in').selectOption('Story only');
  await select('From scene').selectOption('1.2 Scene 2');
  await expect(preview).not.toContainText('The ferry was late');
  await expect(preview).toContainText('Morning finds the <i>quay</i> empty.');
  const shown = await preview.textContent();
  await app.saveTo(join(out, 'log'));
  await save.click();
  await expect(dialog).toBeHidden();
  expect(readFileSync(join(out, 'log.txt'), 'utf8').trim()).toBe(shown!.trim());

  await app.restart();
  await app.button('Export').click();
  const again = dialogOf(app);
  await expect(again.radio('Lonelog')).toBeChecked();
  await expect(again.select('What to put in')).toHaveValue('story');
  await again.radio('PDF').check();
  await expect(again.radio('A5')).toBeChecked();
  await again.radio('Title and cover').check();
  await expect(again.dialog.getByRole('textbox', { name: 'Author' })).toHaveValue('Ann Lee');
  await expect(again.select('Cover')).toHaveValue('major-16');
  await expect(again.radio('Midnight')).toBeChecked();
  await again.dialog.getByLabel('A cover for a printer').check();
  const back = again.dialog.getByRole('img', { name: 'Back cover' });
  await expect(back.locator('canvas')).toHaveJSProperty('width', 775, { timeout: 60_000 });
  await app.button('Turn the page').click();
  await expect(again.dialog.getByRole('img', { name: 'Page 1' })).toBeVisible({ timeout: 60_000 });
});

test('every format is written from the window, and a folder that is there is left alone', async ({ app }) => {
  test.slow();
  const out = await twoScenes(app);
  const { radio, save } = dialogOf(app);
  const saveAs = async (format: string, name: string) => {
    await app.saveTo(join(out, name));
    await app.button('Export').click();
    await radio(format).check();
    await save.click();
  };
  const files = { PDF: 'a.pdf', EPUB: 'a.epub', Word: 'a.docx', 'Web page': 'a.html', 'Obsidian vault': 'v' };
  for (const [format, name] of Object.entries(files)) {
    await saveAs(format, name);
    await expect(app.page.getByText(`exported to ${join(out, name)}`)).toBeVisible({ timeout: 60_000 });
  }
  expect(readdirSync(out).sort()).toEqual(Object.values(files).sort());
  expect(readFileSync(join(out, 'a.pdf'), 'latin1')).toMatch(/^%PDF/);

  const note = join(out, 'v', 'Chapters', '01 Chapter One.md');
  writeFileSync(note, 'My own changes');
  await saveAs('Obsidian vault', 'v');
  await expect(app.refusal).toContainText('is already there');
  expect(readFileSync(note, 'utf8')).toBe('My own changes');
});

test('play goes on during an export, and cancelling or quitting leaves the earlier file alone', async ({
  app,
}) => {
  const out = await twoScenes(app);
  const path = join(out, 'book.pdf');
  writeFileSync(path, 'The earlier book');
  const { dialog, radio, save } = dialogOf(app);
  const begin = async () => {
    await app.saveTo(path);
    await app.button('Export').click();
    await radio('PDF').check();
    await save.click();
    await expect(dialog.getByRole('status').last()).toHaveText('Laying out the pages…', { timeout: 30_000 });
  };
  // The worker is never heard to finish, as in a very long book.
  await app.electron.evaluate(() => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker;
    const emit = prototype.emit;
    prototype.emit = function (this: unknown, event: string, said) {
      const ends = event === 'message' && (said.written || said.progress?.done > 0.9);
      return ends || emit.call(this, event, said);
    };
  });

  await begin();
  await app.button('Play on meanwhile').click();
  await app.write('Written while it prints.');
  await expect(app.page.getByRole('progressbar', { name: 'Export' })).toBeVisible();
  await app.expectAccessible();
  await app.button('Cancel export').click();
  await expect(app.page.getByRole('progressbar', { name: 'Export' })).toBeHidden();
  await expect(app.refusal).toBeHidden();
  expect(readdirSync(out)).toEqual(['book.pdf']);
  expect(app.electron.windows().filter((window) => !window.isClosed())).toHaveLength(1);

  await begin();
  await app.restart();
  expect(readdirSync(out)).toEqual(['book.pdf']);
  expect(readFileSync(path, 'utf8')).toBe('The earlier book');
});

import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test, type App } from './app';

const passage = (app: App) => app.page.getByRole('textbox', { name: 'Passage', exact: true });

async function append(app: App, to: string, typed: string) {
  // As slowly as a hand: the editor that closes must not move the words from under the pointer.
  await app.journal.getByText(to).click({ delay: 120 });
  await expect(passage(app)).toBeFocused();
  await app.page.keyboard.press(process.platform === 'darwin' ? 'Meta+ArrowRight' : 'End');
  await app.page.keyboard.type(typed);
}

/** Through the window's own bridge, which is far quicker than typing them. */
async function addPassages(app: App, count: number) {
  const campaign = app.campaignDir.split(/[\\/]/).at(-1);
  await app.page.evaluate(
    async ({ campaign, count }) => {
      for (let at = 1; at <= count; at++) {
        await window.wheelhouse.invoke('journal:add', {
          campaign,
          id: `p${at}`,
          text: `Passage ${at}.`,
        });
      }
    },
    { campaign, count },
  );
  await app.restart();
}

test.beforeEach(({ app }) => app.newCampaign('The Salt Bell', 'fortunes-wheel'));

test('every character is kept on switching entry, switching campaign or quitting at once', async ({
  app,
}) => {
  await app.write('First');
  await app.write('Second');
  await append(app, 'First', ' and more');
  await append(app, 'Second', ' as well');
  await app.page.keyboard.press('ControlOrMeta+l');
  await app.button('Open The Salt Bell').click();
  await app.page.getByRole('textbox', { name: 'Title of scene 1' }).fill('Low water');
  await app.composer.fill('An unsent draft');
  await append(app, 'First and more', ' again');
  await app.restart();
  await expect(app.journal.getByRole('paragraph')).toHaveText([
    'First and more again',
    'Second as well',
    'An unsent draft',
  ]);
  await expect(app.page.getByRole('textbox', { name: 'Title of scene 1' })).toHaveValue('Low water');
  expect(app.log).not.toContain('An unsent draft');
});

test('a click from the empty composer opens the passage that was under the pointer', async ({ app }) => {
  await addPassages(app, 40);
  await app.composer.click();
  await append(app, 'Passage 39.', ' More.');
  await expect(passage(app)).toHaveText('Passage 39. More.');
});

test('prose is formatted, pasted clean, composed by an input method and given a picture', async ({ app }) => {
  const { page } = app;
  await app.composer.click();
  await page.keyboard.type('# The nave\n> Hush\n\n- salt\nrope\n\nIt is ');
  await page.keyboard.press('ControlOrMeta+b');
  await page.keyboard.type('cold');
  await page.keyboard.press('ControlOrMeta+b');
  await page.keyboard.type(' and *dark* ');
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: 'うみ', selectionStart: 2, selectionEnd: 2 });
  await session.send('Input.insertText', { text: '海' });
  await app.composer.evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'pasted link');
    clipboardData.setData(
      'text/html',
      '<style>p{color:red}</style><b style="font-weight:normal"><span style="font-weight:700;color:red">pasted</span> <a href="about:blank">link</a></b><script>window.ran=1</script>',
    );
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  const picture = join(app.home, 'The nave.png');
  await sharp({ create: { width: 60, height: 40, channels: 3, background: 'teal' } }).toFile(picture);
  const chooser = page.waitForEvent('filechooser');
  await app.button('Picture').click();
  await (await chooser).setFiles(picture);
  await expect(app.composer.getByRole('img')).toBeVisible();
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await expect(app.composer).toBeEmpty();

  await app.restart();
  await expect(app.journal.getByRole('heading', { level: 3 })).toHaveText('The nave');
  await expect(app.journal.getByRole('blockquote')).toHaveText('Hush');
  await expect(app.journal.getByRole('listitem')).toHaveText(['salt', 'rope']);
  await expect(app.journal.getByText('It is cold and dark 海pasted link')).toBeVisible();
  await expect(app.journal.getByRole('strong')).toHaveText(['cold', 'pasted']);
  await expect(app.journal.getByRole('emphasis')).toHaveText(['dark']);
  await expect(app.journal.getByRole('link')).toHaveCount(0);
  await expect(app.journal.getByRole('img', { name: 'The nave' })).toHaveJSProperty('naturalWidth', 60);
});

test('a result is interpreted, a passage inserted, and a deleted one recovered', async ({ app }) => {
  await app.write('One.');
  await app.composer.fill('/draw');
  await app.composer.press('Enter');
  await expect(app.results).toHaveCount(1);
  await expect(app.composer).toBeEmpty();
  await app.button('Write under this result').click();
  await app.page.keyboard.type('It means rain.');
  await app.page.keyboard.press('Escape');
  await app.button('Insert a passage after this').nth(1).click();
  await app.page.keyboard.type('Two.');
  await app.page.keyboard.press('Escape');
  await expect(app.button('Undo')).toHaveAttribute('title', 'Undo: Write a passage');
  await app.page.keyboard.press('ControlOrMeta+k');
  await app.page.keyboard.type('Undo play\n');
  await expect(app.results).toHaveCount(0);
  const prose = app.journal.getByRole('paragraph').filter({ hasText: /\S/ });
  await expect(prose).toHaveText(['One.', 'Two.', 'It means rain.']);

  await app.button('Delete this passage').first().click();
  await expect(prose).toHaveText(['Two.', 'It means rain.']);
  await app.restart();
  await app.button('More').click();
  await app.page.getByRole('menuitem', { name: 'Deleted from the journal…' }).click();
  await app.button('Restore').click();
  await app.page.keyboard.press('Escape');
  await expect(app.journal.getByRole('paragraph').filter({ hasText: /\S/ })).toHaveText([
    'One.',
    'Two.',
    'It means rain.',
  ]);
});

test('writing under the last result is in view with its tools, and ends as saved', async ({ app }) => {
  await addPassages(app, 30);
  await app.page.keyboard.press('d');
  await app.button('Write under this result').press('Enter');
  await expect(app.button('Done')).toBeInViewport({ ratio: 1 });
  await app.page.keyboard.type('It means **rain**.');
  await app.page.keyboard.press('Escape');
  await expect.poll(() => app.log).toContain('rain');
  await expect(app.page.getByRole('banner')).toContainText('✓ Saved');
});

test('a long journal scrolls to its start with nothing missed or repeated, and search jumps anywhere in it', async ({
  app,
}) => {
  await addPassages(app, 300);
  const shown = app.journal.getByText(/^Passage \d+\.$/);
  await expect(shown.last()).toBeInViewport();
  const seen = new Set<number>();
  await expect(async () => {
    const numbers = (await shown.allTextContents()).map((text) => Number(/\d+/.exec(text)![0]));
    expect(numbers).toEqual(numbers.map((_, index) => numbers[0]! + index));
    for (const number of numbers) seen.add(number);
    await shown.first().scrollIntoViewIfNeeded();
    expect(seen.size).toBe(300);
  }).toPass({ intervals: [50] });
  expect(await shown.count()).toBeLessThanOrEqual(120);

  await app.write('The Sailor’s Café is shut.');
  await app.page.keyboard.press('ControlOrMeta+f');
  await app.page.keyboard.type("sailor's cafe");
  await expect(app.page.getByRole('list', { name: 'Results' }).getByRole('listitem')).toContainText([
    'Sailor’s Café',
  ]);
  await app.expectAccessible();
  await app.page.getByRole('textbox', { name: 'Words to find' }).fill('passage 150.');
  await app.page.keyboard.press('Enter');
  await expect(app.journal.getByText('Passage 150.')).toBeInViewport();
  await app.button('Back to the latest').click();
  await expect(app.journal.getByText('The Sailor’s Café is shut.')).toBeInViewport();
});

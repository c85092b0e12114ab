import { expect, test, type App } from './app';
import { Player } from './fortunes-wheel';

const title = (app: App) => app.page.getByRole('textbox', { name: 'Title of scene 1' });
const messages = (app: App) => app.page.getByRole('region', { name: 'Messages' });
const question = (app: App) => app.page.getByRole('textbox', { name: 'Question' });

/** A key as another layout reports it. Playwright's own keyboard is American. */
async function pressOn(app: App, key: string, code: string) {
  const session = await app.page.context().newCDPSession(app.page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, text: key });
  await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code });
}

const chooseFromMenu = (app: App, label: string) =>
  app.electron.evaluate(({ Menu }, name) => {
    const items = Menu.getApplicationMenu()!.items.flatMap((menu) => menu.submenu?.items ?? []);
    items.find((item) => item.label === name)!.click();
  }, label);

test('a Russian D draws a card, a French 1 plays the first, and a fight needs no extra key', async ({
  app,
}) => {
  await new Player(app).openSample();
  const { keyboard } = app.page;
  const choosing = app.page.getByRole('region', { name: 'Choose a card' });
  const done = app.results.filter({ hasText: /tries to row.*Won by/s });
  await expect(app.results.last()).toBeVisible();
  const results = await app.results.count();
  await pressOn(app, 'в', 'KeyD');
  await expect(app.results).toHaveCount(results + 1);
  await keyboard.press('t');
  await keyboard.type('row');
  const { form } = new Player(app);
  await form.getByRole('spinbutton', { name: 'Difficulty' }).fill('1');
  await form.getByRole('combobox', { name: 'Skill' }).selectOption('Seamanship 4 (Earth)');
  await form.getByRole('textbox', { name: 'Tries to' }).press('Enter');
  await expect(choosing).toBeVisible();
  await pressOn(app, '&', 'Digit1');
  await expect(done).toHaveCount(1);
  await pressOn(app, 'к', 'KeyR');
  await expect(choosing).toBeVisible();
  await expect(app.composer).toBeEmpty();
});

test.describe('in a new campaign', () => {
  test.beforeEach(({ app }) => app.newCampaign('The Salt Bell', 'fortunes-wheel'));

  test('Enter and Esc belong to an input method while it is composing', async ({ app }) => {
    const { page } = app;
    const session = await page.context().newCDPSession(page);
    for (const open of ['a', 'ControlOrMeta+k', 'ControlOrMeta+f', 'j']) {
      await page.keyboard.press(open);
      const field = page.locator('input:focus, [contenteditable]:focus');
      await expect(field).toBeVisible();
      const before = await field.elementHandle();
      for (const key of ['Escape', 'Enter']) {
        await session.send('Input.imeSetComposition', { text: 'dra', selectionStart: 3, selectionEnd: 3 });
        await page.keyboard.press(key);
      }
      await session.send('Input.insertText', { text: '海' });
      expect(await before!.evaluate((box) => box.value ?? box.textContent)).toBe('海');
      expect(await before!.evaluate((box) => box.matches(':focus'))).toBe(true);
      await page.keyboard.press('Escape');
      await expect(field).toHaveCount(0);
    }
    await expect(app.results).toHaveCount(0);
  });

  test('undo in text belongs to that text, and an undo of play says what it took', async ({ app }) => {
    const { keyboard } = app.page;
    await keyboard.press('d');
    await expect(app.results).toHaveCount(1);
    await title(app).pressSequentially('Low water');
    await app.composer.click();
    await keyboard.type('One');
    await keyboard.press('Shift+Enter');
    await keyboard.type('Two');
    await keyboard.press('ControlOrMeta+a');
    await keyboard.press('Delete');
    await keyboard.press('ControlOrMeta+z');
    await expect(app.composer.getByRole('paragraph')).toHaveText(['One', 'Two']);
    for (let times = 0; times < 6; times++) await keyboard.press('ControlOrMeta+z');
    await chooseFromMenu(app, 'Undo');
    await expect(app.composer).toBeEmpty();

    await keyboard.press('Escape');
    await keyboard.press('a');
    await keyboard.type('Who');
    for (let times = 0; times < 3; times++) await keyboard.press('ControlOrMeta+z');
    await expect(question(app)).toHaveValue('');
    await chooseFromMenu(app, 'Redo');
    await expect(question(app)).toHaveValue('Who');
    await expect(title(app)).toHaveValue('Low water');
    await expect(app.results).toHaveCount(1);
    await keyboard.press('Escape');

    await app.composer.pressSequentially('Is it locked?\n');
    await expect(app.results).toHaveCount(2);
    await app.button('Undo that').click();
    await expect(messages(app)).toContainText(/Undone: \w/);
    await expect(app.results).toHaveCount(1);
    await app.button('Redo it').click();
    await expect(app.results).toHaveCount(2);

    await keyboard.down('ControlOrMeta');
    for (let times = 0; times < 5; times++) await keyboard.down('z');
    await keyboard.up('z');
    await keyboard.up('ControlOrMeta');
    await expect(app.button('Redo it')).toBeVisible();
    await keyboard.press('d');
    await expect(app.button('Redo it')).toBeHidden();
    await expect(app.results).toHaveCount(2);
  });

  test('words that are typed over, emptied or taken for a question can be had back', async ({ app }) => {
    const { page } = app;
    const { keyboard } = page;
    const words = 'Night had fallen on the quay, and the bell had not rung.';
    const typeOver = async (key: string) => {
      await keyboard.press('ControlOrMeta+a');
      await keyboard.press(key);
    };
    await app.write(words);
    for (const back of ['toast', 'key']) {
      await app.button('Edit this passage').click();
      await typeOver('x');
      await keyboard.press('Escape');
      await expect(app.journal.getByText('x', { exact: true })).toBeVisible();
      await app.button(back === 'toast' ? 'Restore' : 'Edit this passage').click();
      if (back === 'key') await keyboard.press('ControlOrMeta+z');
      await expect(app.journal).toContainText(words);
    }
    await typeOver('Delete');
    await keyboard.press('ControlOrMeta+l');
    await app.button('Open The Salt Bell').click();
    await expect(app.journal).toContainText(words);

    await app.composer.pressSequentially('Was it really so late?\n');
    await app.button('Undo that').click();
    await app.button('Write it').click();
    await expect(app.journal.getByRole('paragraph').filter({ hasText: 'so late?' })).toBeVisible();
    await expect(app.results).toHaveCount(0);

    await app.button('New thread').click();
    await keyboard.type('The bell\n');
    const thread = page.getByRole('region', { name: 'Threads' }).getByRole('button', { name: 'The bell' });
    const notes = page.getByRole('dialog').getByRole('textbox', { name: /^Description of/ });
    await thread.click();
    await notes.fill(words);
    await typeOver('x');
    await keyboard.press('Escape');
    await thread.click();
    await notes.press('ControlOrMeta+z');
    await expect(notes).toHaveValue(words);
  });

  test('whoever types on after finishing a field writes in the journal', async ({ app }) => {
    const { page } = app;
    const { keyboard } = page;
    const fromPalette = async (command: string, dialog: string) => {
      await keyboard.press('ControlOrMeta+k');
      await page.getByRole('combobox', { name: 'Find a command' }).fill(command);
      await keyboard.press('Enter');
      await expect(page.getByRole('dialog', { name: dialog }).locator('input:focus')).toBeVisible();
    };
    await app.write('First');
    const fields: [begin: () => Promise<unknown>, finish: () => Promise<unknown>][] = [
      [() => title(app).click(), () => keyboard.press('Enter')],
      [() => title(app).click(), () => keyboard.press('Escape')],
      [() => app.button('Edit this passage').click(), () => keyboard.press('Escape')],
      [() => app.button('Edit this passage').click(), () => app.button('Done').click()],
      [() => keyboard.press('a'), () => keyboard.press('Enter')],
      [() => keyboard.press('w'), () => keyboard.press('Escape')],
      [
        () => keyboard.press('t').then(() => expect(page.locator('input:focus')).toBeVisible()),
        () => keyboard.press('Escape'),
      ],
      [() => fromPalette('new thread', 'Add to the story'), () => keyboard.press('Enter')],
    ];
    for (const [index, [begin, finish]] of fields.entries()) {
      const sentence = index % 2 ? 'night had fallen' : 'Night had fallen';
      await begin();
      await keyboard.type('Salt');
      await finish();
      await keyboard.type(sentence);
      await expect(app.composer, `field ${index}`).toHaveText(sentence);
      await keyboard.press('ControlOrMeta+a');
      await keyboard.press('Delete');
      await keyboard.press('Escape');
    }
    await keyboard.type('night');
    await expect(app.composer).toHaveText('night');
    await app.composer.clear();
    await keyboard.press('Escape');
    await expect(page.getByRole('banner')).toContainText('Scene 1');

    // A key by itself is still the game's, and so is the same key twice.
    const results = await app.results.count();
    await keyboard.type('aIs it dark?\n');
    await expect(question(app)).toBeHidden();
    await keyboard.type('dd');
    await expect(app.results).toHaveCount(results + 3);
    await keyboard.type('aIs it cold?\n');
    await expect(question(app)).toBeHidden();
    await keyboard.press('d');
    await expect(app.results).toHaveCount(results + 5);
    await keyboard.type('Night had fallen');
    await expect(app.composer).toHaveText('Night had fallen');
  });
});

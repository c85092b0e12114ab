import { expect, test, type App } from './app';
import { breakDisk, choose } from './disk';

const text = (app: App) => app.page.getByRole('textbox', { name: 'Manuscript' });
const chip = (app: App) => app.page.getByRole('group', { name: 'Ask or write' });
const goTo = (app: App, name: string) =>
  app.page.getByRole('navigation', { name: 'Pages' }).getByRole('button', { name }).click();

/** The journal as it is saved: a passage's words, a result's kind in brackets, and # for a scene. */
async function expectSaved(app: App, entries: string[]) {
  const campaign = app.campaignDir.split(/[\\/]/).at(-1)!;
  const read = () =>
    app.page.evaluate(async (campaign) => {
      const page = await window.wheelhouse.invoke('journal:page', { campaign, limit: 50 });
      return (page.ok ? page.value.entries : []).map(
        (entry) =>
          (entry.secret ? 'secret: ' : '') +
          (entry.kind === 'result' ? `[${entry.result.kind}]` : entry.kind === 'scene' ? '#' : '') +
          entry.text.replaceAll('\n\n', ' ¶ '),
      );
    }, campaign);
  await expect.poll(read).toEqual(entries);
}

/** From just before the first words to just after the second. */
async function select(app: App, from: string, to: string) {
  await text(app).evaluate(
    async (box, [from, to]) => {
      const find = (words: string): [Node, number] => {
        const line = [...box.querySelectorAll(':scope > p')].find((p) => p.textContent.includes(words))!;
        return [line.firstChild!, line.textContent.indexOf(words)];
      };
      const [start, end] = [find(from!), find(to || from!)];
      box.focus();
      const told = new Promise((done) => document.addEventListener('selectionchange', done, { once: true }));
      getSelection()!.setBaseAndExtent(...start, end[0], end[1] + to!.length);
      await told;
    },
    [from, to],
  );
}

test('a story is written, asked about and revised on the Write page, and no word is lost', async ({
  app,
}) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await goTo(app, 'Write');
  await expect(text(app)).toBeFocused();
  let { keyboard } = app.page;
  await keyboard.type('dawn came.\nThe door held. Is Capt. Hale there?');
  await expect(chip(app)).toContainText('Enter writes it');
  await keyboard.press('ArrowDown');
  await expect(chip(app)).toContainText('Unlikely');
  await keyboard.press('ControlOrMeta+Enter');
  await expect(text(app).getByRole('article', { name: 'Is Capt. Hale there?' })).toBeVisible();
  await expect(chip(app)).toContainText('Write it instead');
  await keyboard.press('ControlOrMeta+Enter');
  await expectSaved(app, ['#', 'dawn came. ¶ The door held.', 'Is Capt. Hale there?']);
  await keyboard.press('Enter');
  await keyboard.press('ControlOrMeta+Enter');
  await keyboard.type('Nobody came.');
  await expectSaved(app, ['#', 'dawn came. ¶ The door held.', '[question]', 'Nobody came.']);

  await test.step('a draw lands at the caret', async () => {
    await select(app, 'came.', '');
    await keyboard.press('Escape');
    await keyboard.press('d');
    await expectSaved(app, ['#', 'dawn came.', '[draw]', 'The door held.', '[question]', 'Nobody came.']);
    const [first, second] = await Promise.all(
      (await text(app).getByRole('article').all()).map((note) => note.boundingBox()),
    );
    expect(second!.y).toBeGreaterThanOrEqual(first!.y + first!.height);
    await expect(app.page.getByRole('group', { name: 'Status' })).toContainText('7 words in this scene');
    await app.expectAccessible();
  });

  await test.step('typing over results keeps them, and is undone after a restart', async () => {
    await select(app, 'came.', 'Nobody');
    await keyboard.type('X');
    await app.restart();
    ({ keyboard } = app.page);
    await expectSaved(app, ['#', 'dawn X', '[draw]', '[question]', ' came.']);
    await expect(text(app)).toBeFocused();
    await keyboard.press('ControlOrMeta+z');
    await expectSaved(app, ['#', 'dawn came.', '[draw]', 'The door held.', '[question]', 'Nobody came.']);
    await expect(text(app)).toContainText('The door held.');
  });

  await test.step('a scene begins at the caret, and moves in the outline', async () => {
    await select(app, 'Nobody', '');
    await choose(app, 'Revise', 'Begin a scene at the caret');
    await expect(app.page.getByRole('textbox', { name: 'Title of scene 2' })).toBeFocused();
    await keyboard.type('Low water\n');
    await app.page
      .getByRole('navigation', { name: 'Scenes' })
      .getByRole('button', { name: 'Low water' })
      .press('Alt+ArrowUp');
    await expectSaved(app, [
      '#Low water',
      'Nobody came.',
      '#',
      'dawn came.',
      '[draw]',
      'The door held.',
      '[question]',
    ]);
  });

  await test.step('words typed on a full disk outlast a crash', async () => {
    await breakDisk(app, 'ENOSPC');
    await text(app).focus();
    await keyboard.press('ControlOrMeta+End');
    await keyboard.type('Night fell.');
    await expect(app.refusal).toContainText('the disk is full');
    await goTo(app, 'Rules');
    await goTo(app, 'Write');
    await expect(text(app)).toContainText('Night fell.');
    const closed = app.electron.waitForEvent('close');
    await app.electron.evaluate((electron) => void setTimeout(() => electron.app.exit(1)));
    await closed;
    await app.launch();
    await expect(text(app)).toContainText('Night fell.');
    expect(app.log).toContain('Night fell.');
  });
});

test('names, draws and moved paragraphs leave the caret in the story, and each is one Undo', async ({
  app,
}) => {
  const { keyboard } = app.page;
  await app.newCampaign('The Ferry', 'fortunes-wheel');
  await goTo(app, 'Write');
  await keyboard.type('Rain.\nThen @Ines Marlowe\n came down.\nShe beleived it.');
  const story = ['#', 'Rain.', '[character]', 'Then Ines Marlowe came down. ¶ She beleived it.'];
  await expectSaved(app, story);

  await keyboard.press('F7');
  await app.page.getByText('believed', { exact: true }).click();
  await expect(app.button('Undo')).toHaveAttribute('title', /Correct spelling/);
  await keyboard.press('ControlOrMeta+z');
  await expectSaved(app, story);

  await select(app, 'Rain.', '');
  await keyboard.press('Escape');
  await keyboard.press('d');
  const drawn = story.toSpliced(2, 0, '[draw]');
  await expectSaved(app, drawn);
  await expect(text(app)).toBeFocused();
  await app.button('Undo').click();
  await expectSaved(app, story);
  await app.button('Redo').click();
  await expectSaved(app, drawn);

  await select(app, 'She', '');
  await keyboard.press('Alt+ArrowUp');
  await keyboard.type('1847. ');
  await expectSaved(app, [...drawn.slice(0, 4), '1847. She beleived it. ¶ Then Ines Marlowe came down.']);

  await select(app, 'Then', '');
  await text(app).getByRole('article', { name: 'A card is drawn' }).hover();
  await app.button('Revise this result').first().click();
  await app.page.getByRole('menuitem', { name: 'Move to the caret' }).click();
  await expectSaved(app, [
    '#',
    'Rain.',
    '[character]',
    '1847. She beleived it.',
    '[draw]',
    'Then Ines Marlowe came down.',
  ]);
  await expect(text(app)).toBeFocused();
});

test('one key swaps asking and writing beside the table, and play goes on beside the manuscript', async ({
  app,
}) => {
  const { keyboard } = app.page;
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.composer.pressSequentially('— And if I refuse?');
  await expect(app.button('Ask the cards')).toBeVisible();
  await keyboard.press('Enter');
  await expect(app.button('Ask it instead')).toBeVisible();
  await keyboard.press('ControlOrMeta+Enter');
  await expect(app.button('Write it instead')).toBeVisible();
  await expectSaved(app, ['#', '[question]']);
  await keyboard.press('ControlOrMeta+Enter');
  await expectSaved(app, ['#', '— And if I refuse?']);

  await app.composer.pressSequentially('When she knocks, does anyone answer?\n');
  await expect(app.results).toContainText(/Yes|No/);
  await app.button('Undo').click();
  await expect(app.composer).toHaveText('When she knocks, does anyone answer?');
  await app.button('Redo').click();
  await expect(app.composer).toBeEmpty();

  await goTo(app, 'Write');
  await keyboard.type('/wheel\n');
  await expect(app.table).toBeVisible();
  await keyboard.type('The chapel\n');
  await expect(text(app).getByRole('article', { name: 'The chapel' })).toBeVisible();
  await app.button('Put the table away').click();
  await app.button('Focus').click();
  await expect(app.page.getByRole('navigation')).toHaveCount(0);
  await keyboard.type('and on.');
  await expectSaved(app, ['#', '— And if I refuse?', '[question]', '[spread]', 'and on.']);

  await test.step('the caret steps over results, and follows play into the next scene', async () => {
    await keyboard.press('Home');
    await keyboard.press('ArrowLeft');
    await keyboard.type('!');
    await keyboard.type('\n/end scene\n');
    await expect(app.page.getByRole('textbox', { name: 'Title of scene 2' })).toBeVisible();
    await expect(app.page.getByRole('group', { name: 'Status' })).toContainText('0 words in this scene');
  });

  await test.step('a save does not break into what an input method is composing', async () => {
    const input = await app.page.context().newCDPSession(app.page);
    await input.send('Input.imeSetComposition', { text: 'に', selectionStart: 1, selectionEnd: 1 });
    await expect.poll(() => app.log).toContain('に');
    await input.send('Input.insertText', { text: '日本' });
    await expectSaved(app, ['#', '— And if I refuse?!', '[question]', '[spread]', 'and on.', '#', '日本']);
  });
});

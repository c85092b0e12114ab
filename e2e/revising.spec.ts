import { expect, test, type App } from './app';

const paragraphs = (app: App) => app.journal.locator('.written').getByRole('paragraph');
const dialog = (app: App) => app.page.getByRole('dialog');

async function revise(app: App, what: string, nth: number, how: string) {
  await app.journal
    .getByRole('button', { name: `Revise this ${what}` })
    .nth(nth)
    .click();
  await app.page.getByRole('menuitem', { name: how }).click();
}

test.beforeEach(({ app }) => app.newCampaign('The Salt Bell', 'fortunes-wheel'));

test('Undo takes back what was done last, whether writing or play, even after a restart', async ({ app }) => {
  const { keyboard } = app.page;
  const both = ['The bell rang.', 'Nobody came down to the quay.'];
  await app.composer.click();
  await keyboard.type(both[0]!);
  await keyboard.press('Shift+Enter');
  await keyboard.type(`${both[1]}\n`);
  await app.button('End scene').click();
  await expect(app.button('Undo')).toHaveAttribute('title', 'Undo: End scene 1');

  await app.button('Edit this passage').click();
  for (let left = both[1]!.length; left >= 0; left--) await keyboard.press('Backspace');
  await keyboard.press('Escape');
  await expect(paragraphs(app).filter({ hasText: /\S/ })).toHaveText([both[0]!]);
  await keyboard.press('ControlOrMeta+z');
  await expect(paragraphs(app).filter({ hasText: /\S/ })).toHaveText(both);
  await expect(app.journal.getByRole('heading', { name: 'Session 1 · Scene 2' })).toBeVisible();

  await app.button('Make this passage secret').click();
  await app.button('Reveal this passage').click();
  await expect(app.button('Undo')).toHaveAttribute('title', 'Undo: Reveal');
  await app.restart();
  await app.button('Undo').click();
  await expect(app.button('Reveal this passage')).toBeVisible();
  await app.button('Undo').click();
  await expect(app.button('Undo')).toHaveAttribute('title', 'Undo: End scene 1');

  await revise(app, 'passage', 0, 'Earlier versions…');
  await expect(dialog(app).getByRole('deletion')).toContainText('quay.');
  await app.expectAccessible();
  await app.button('Restore this version').click();
  await expect(app.journal).not.toContainText('quay.');
});

test('the journal is rearranged and reworded beside the table, and the book follows', async ({ app }) => {
  const { keyboard } = app.page;
  const prose = paragraphs(app).filter({ hasText: /\S/ });
  await app.write('The sexton waits. The tide turns.');
  await app.composer.pressSequentially('Is the dor locked?\n');
  await expect(app.results).toHaveCount(1);
  await app.write('Sexton or not, she knocks.');

  await app.button('Edit this passage').first().click();
  for (let left = 'The tide turns.'.length; left > 0; left--) await keyboard.press('ArrowLeft');
  await app.button('Split here').click();
  await expect(app.button('Edit this passage')).toHaveCount(3);
  await revise(app, 'passage', 1, 'Move up');
  await expect(prose).toHaveText(['The tide turns.', 'The sexton waits.', 'Sexton or not, she knocks.']);
  await revise(app, 'passage', 1, 'Join to the entry above');
  await expect(app.button('Edit this passage')).toHaveCount(2);

  await revise(app, 'result', 0, 'Reword the question…');
  await dialog(app).getByLabel('Question').fill('Is the door locked?');
  await keyboard.press('Enter');
  await revise(app, 'result', 0, 'Begin a scene here');
  await expect(app.page.getByRole('banner')).toContainText('Session 1 · Scene 2');
  await revise(app, 'scene', 1, 'Summary, date and session…');
  await dialog(app).getByLabel('Summary').fill('Odile tries the door.');
  await dialog(app).getByLabel('Name of the session').fill('Low water');
  await keyboard.press('Enter');
  await revise(app, 'scene', 1, 'Move the whole scene…');
  await app.button('Before 1.1 Untitled scene').click();
  await expect(prose).toHaveText(['Sexton or not, she knocks.', 'The tide turns.', 'The sexton waits.']);

  await keyboard.press(process.platform === 'darwin' ? 'Meta+Shift+h' : 'ControlOrMeta+h');
  await dialog(app).getByLabel('Find', { exact: true }).fill('sexton');
  await dialog(app).getByLabel('Replace with').fill('verger');
  await expect(dialog(app).getByRole('insertion')).toHaveText(['Verger', 'verger']);
  await app.expectAccessible();
  await app.button('Replace all').click();
  await expect(prose).toHaveText(['Verger or not, she knocks.', 'The tide turns.', 'The verger waits.']);
  await app.button('Undo it').click();
  await expect(prose).toHaveText(['Sexton or not, she knocks.', 'The tide turns.', 'The sexton waits.']);

  await revise(app, 'passage', 0, 'Leave out of the book');
  await expect(app.journal).toContainText('Left out of the book');
  await app.button('More').click();
  await app.page.getByRole('menuitem', { name: 'Word counts…' }).click();
  await expect(dialog(app)).toContainText('11 in all');
  await keyboard.press('Escape');
  const book = await app.exportMarkdown();
  expect(book).toMatch(/Session 1: Low water[^]*Odile tries the door[^]*the door locked[^]*Scene 2[^]*tide/);
  expect(book).not.toContain('knocks');
});

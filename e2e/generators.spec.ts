import { expect, test } from './app';
import { Player } from './fortunes-wheel';

test('a stranger is one key away, and is reworked, kept and taken back', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.table.click({ position: { x: 5, y: 5 } });
  await app.page.keyboard.press('m');
  const form = () => app.page.getByRole('form', { name: 'A stranger' });
  const field = (name: string) => form().getByRole('textbox', { name });
  const [look, manner, want] = await Promise.all(
    ['Look', 'Manner', 'Want'].map((each) => field(each).inputValue()),
  );
  await app.button('Redraw manner').click();
  await expect(field('Manner')).not.toHaveValue(manner!);
  await expect(field('Want')).toHaveValue(want!);
  await app.button('Lock look').click();
  await field('Name').fill('Mags');
  await app.button(/^Another/).click();
  await expect(field('Want')).not.toHaveValue(want!);
  await expect(field('Look')).toHaveValue(look!);
  await app.expectAccessible();

  await field('Name').press('Enter');
  await expect(app.results.last()).toContainText('Mags');
  await expect(app.cast).toContainText('Mags');
  await app.restart();
  await app.page.keyboard.press('ControlOrMeta+z');
  await expect(app.cast).not.toContainText('Mags');
  await app.oracles('Strangers and more');
  await expect(field('Name')).toHaveValue('Mags');
  expect((await field('Look').boundingBox())!.width).toBeGreaterThan(200);
  await app.page.getByRole('combobox', { name: 'This campaign’s flavour' }).selectOption('Present day');
  await app.button(/^A place/).click();
  await app.button(/^Keep/).click();
  await expect(app.results.last()).toContainText('A place: ');

  const player = new Player(app);
  await player.pick('Add someone', 'Meet a stranger');
  const name = player.dialog.getByRole('textbox', { name: 'Name' });
  await expect(name).toHaveAttribute('placeholder', /\S \S/);
  const offered = await name.getAttribute('placeholder');
  await name.press('Enter');
  await expect(app.cast).toContainText(offered!);

  await app.page.getByRole('navigation', { name: 'Pages' }).getByRole('button', { name: 'Table' }).click();
  await app.button('Other oracles').click();
  await app.page.getByRole('menuitem', { name: 'Make up a rumour' }).click();
  await expect(app.page.getByRole('form', { name: 'A rumour' })).toBeVisible();
});

import { expect, test } from './app';
import { Player } from './fortunes-wheel';
import { Group } from './group';

test('the secret table outlasts open play, and says so when it cannot', async ({ app }) => {
  const [player, group] = [new Player(app), new Group(app)];
  await app.newCampaign('The Salt Bell', 'fortunes-wheel', 'gm');
  await player.typeIn('Odile', { Fortune: 20 });
  await group.toggleScreen(true);
  await app.page.keyboard.press('t');
  await app.page.getByRole('textbox', { name: 'Tries to' }).fill('hold back the sea');
  await player.form.getByRole('spinbutton', { name: 'Difficulty' }).fill('40');
  await app.page.keyboard.press('Enter');
  await expect(app.table).toContainText('hold back the sea');

  await group.toggleScreen(false);
  await player.typeIn('Bram', { Fortune: 20 });
  await group.toggleScreen(true);
  await expect(app.table).toContainText('hold back the sea');

  await group.toggleScreen(false);
  await player.pick('More for Odile', 'Remove from the story');
  await expect(player.tile('Odile')).toBeHidden();
  await expect(app.table).not.toContainText('cleared');
  await group.toggleScreen(true);
  await expect(app.table).toContainText('This table was cleared');
});

import { expect, test } from './app';
import { Player } from './fortunes-wheel';

test.beforeEach(async ({ app }) => {
  await app.newCampaign('Errands', 'fortunes-wheel');
  const player = new Player(app);
  await player.typeIn('Ana', { Fire: 10, Fortune: 100 });
  await player.pick('Add someone', 'Meet a stranger');
  await player.submit('Add to the cast', { Name: 'Bo' });
});

test('the sword is found for 29, enchanted, attacked and given away', async ({ app }) => {
  const player = new Player(app);
  await player.pick('New edge', 'Enchant an edge into the scene');
  await player.fill({ Name: 'Sword', Power: 4, Durability: 6, Speed: 1, Range: 1, 'Fix it': true });
  await expect(player.dialog).toContainText('= 29 Fortune');
  await player.submit('Pay and find it');
  await player.pick('More for Sword', 'Enchant it');
  await player.submit('Pay and enchant', { Points: 2 });
  await expect.poll(() => player.fortune('Ana')).toBe(61);
  await player.pick('More for Sword', 'Rename');
  await player.submit('Save', { Name: 'Thorn' });
  await expect(player.tile('Thorn')).toContainText('Power 6');

  await app.button('Act').click();
  await player.form.getByRole('combobox', { name: 'Opposition' }).selectOption({ label: 'Thorn (an edge)' });
  await player.form.getByRole('button', { name: 'Act', exact: true }).click();
  await player.result.getByRole('button', { name: 'Correct' }).click();
  await player.submit('Correct', { 'Should be': 8 });
  await player.accept();
  await expect(player.tile('Thorn')).toContainText('Durability 4 of 6');
  await player.pick('More for Thorn', 'Give or put down');
  await player.submit('Give', { To: { choose: 'Bo' } });
  await expect(app.results.last()).toContainText('Bo has Thorn');
});

test('a spell is made and paid for in blood, and a place amplifies it', async ({ app }) => {
  const player = new Player(app);
  await player.pick('Magic', 'Craft a spell over time');
  await player.submit('Begin', { Name: 'Spark', Power: 3, Duration: 0, Drain: 0, Range: 0 });
  await player.form.getByRole('button', { name: 'Work', exact: true }).click();
  await player.accept();
  await app.button('Finish for 3 Fortune').click();
  await player.pick('More for Spark', 'Fix it for 5 Fortune');
  await player.pick('Magic', 'Make a blood sacrifice');
  await player.submit('Sacrifice', { Earth: 2 });
  await expect.poll(() => player.fortune('Ana')).toBe(100 - 3 - 5 + 2);

  await player.pick('Change', 'Explore a place');
  await player.submit('Lay the spread', { Name: 'The ring' });
  await player.pick('Change', 'Set the dampening');
  await player.submit('Set', { For: { choose: 'The ring' }, 'Taken off the world’s dampening': 3 });
  await expect(app.page.getByRole('banner')).toContainText('Amplification 3');
  await player.pick('Change', 'Leave The ring');
  await expect(app.page.getByRole('banner')).not.toContainText('Amplification');
});

test('a gifted latecomer joins a conflict, which stops by consent', async ({ app }) => {
  const player = new Player(app);
  await player.pick('More for Ana', 'Lay a Wheel spread');
  await player.submit('Lay the spread', { About: 'her debts' });
  await expect(app.results.last()).toContainText('Ana: her debts');
  await player.tile('Conflict').getByRole('button', { name: 'Begin' }).click();
  await player.submit('Begin');

  await player.pick('Add someone', 'Create a character');
  await player.submit('Draw the Elements', { Name: 'Cy' });
  const creating = app.page.getByRole('region', { name: 'Creating Cy' });
  await app.table.getByRole('button', { name: /^Add a card to Air/ }).click();
  // A ten has no room for a gift.
  const low = await app.table
    .getByRole('group', { name: /^(Fire|Earth|Water|Air) \d$/ })
    .first()
    .getAttribute('aria-label');
  await creating.getByRole('radio', { name: low!.split(' ')[0] }).check();
  await player.pick('Adjust', 'Gifted but unlucky', creating);
  await app.button('Finish').click();
  await expect(player.tile('Cy')).toContainText('/ 90');

  await player.tile('Conflict').getByRole('button', { name: 'Join' }).click();
  await player.submit('Join');
  await expect(app.cast.getByRole('list', { name: 'Order of play' }).getByRole('listitem')).toHaveCount(3);
  await player.pick('Cy in the conflict', 'Side: Alone');
  await player.pick('Bo in the conflict', 'Leave the conflict');
  await app.button('Stop by consent').click();
  await player.pick('More for Bo', 'Remove from the story');
  await expect(player.tile('Bo')).toBeHidden();
  await expect(app.journal).toContainText(/Bo leaves the conflict.*stops by consent.*Bo leaves the story/s);
});

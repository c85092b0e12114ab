import { Adventurer } from './adventure-table';
import { expect, test } from './app';
import { ExaltedTable } from './exalted-table';
import { Player } from './fortunes-wheel';

// Each tip is followed to the letter, so that these fail when a control is renamed and the tutorial is not.

test('The Lamp at Low Water is played to its end by following its tips', async ({ app }) => {
  test.slow();
  const [story, player] = [new Adventurer(app), new Player(app)];
  const list = (group: string, name: string) =>
    player.form.getByRole('group', { name: group }).getByRole('combobox', { name, exact: true });
  async function win(verb = 'Act', difficulty?: number) {
    if (difficulty)
      await player.form.getByRole('spinbutton', { name: 'Difficulty' }).fill(String(difficulty));
    await player.tilt(40);
    await player.form.getByRole('button', { name: verb, exact: true }).click();
    await expect(player.form).toBeHidden();
  }

  await app.expectAccessible();
  await app.button(/The Lamp at Low Water/).click();
  await expect(app.button('Play Tamsin Rudd')).toBeVisible();
  await app.expectAccessible();
  await app.button('Play Tamsin Rudd').click();
  await expect(story.leaf).toContainText('the lamp is out');
  await app.expectAccessible();
  await story.ask('Is someone I love on those boats?');
  await expect(story.leaf).toBeHidden();

  await story.choose('Go down', 'The Sea Gate');
  await story.told('Act', 'Earth', 'difficulty');
  await app.button('Act').click();
  await list('Using', 'Element').selectOption({ label: 'Earth 9' });
  await win('Act', 12);
  await player.accept();
  await story.choose('I won', 'The Gate Gives');
  await story.choose('Knock', 'The Ferry Hut');
  await story.told('A blind draw', 'A difficulty');
  await app.button('Act').click();
  await expect(list('Using', 'Skill')).toContainText('A blind draw');
  await list('Using', 'Skill').selectOption({ label: 'Plain speaking 3 (Water)' });
  await expect(list('Against', 'Opposition')).toContainText('A difficulty');
  await list('Against', 'Opposition').selectOption({ label: 'Old Marl' });
  await list('Against', 'Element').selectOption({ label: 'Water 5' });
  await player.tilt(40);
  await app.table
    .getByRole('group', { name: 'Tamsin Rudd’s hand' })
    .getByRole('button', { name: /100%/ })
    .first()
    .click();
  await player.accept();
  await story.choose('I won', 'What Marl Saw');

  await story.choose('Set out', 'The Bell on the Bar');
  await app.button('Act').click();
  await list('Against', 'Opposition').selectOption({ label: 'A difficulty' });
  await list('Using', 'Skill').selectOption({ label: 'A blind draw' });
  await expect(player.form.getByRole('checkbox', { name: 'Sea fog −2' })).toBeChecked();
  await player.form.getByRole('checkbox', { name: 'Storm lantern +3' }).check();
  await win('Act', 12);
  await player.accept();
  await story.choose('I lost', 'The Gulp');
  await story.told('Enchant', 'Find an edge instead');
  await app.button('Enchant').click();
  await expect(player.dialog.or(app.button('Find an edge instead'))).toBeVisible();
  if (await app.button('Find an edge instead').isVisible()) await app.button('Find an edge instead').click();
  await player.submit('Pay and find it', { Name: 'Coil of rope' });
  await story.choose('I had a rope', 'The Boy with the Poles');
  await story.ask('What does the boy want?');
  await story.choose('Be civil', 'The Message');
  await story.told('Fortune', 'Took a real risk');
  await player.pick('Fortune', 'Took a real risk');

  await app.restart();
  await story.choose('Follow', 'Gannet Holm');
  await story.told('Wheel', 'Place', 'Restore with Fortune');
  await app.button('Wheel').click();
  await app.page.keyboard.type('Gannet Holm');
  await app.page.getByRole('radio', { name: 'Place' }).check();
  await app.button('Lay').click();
  await story.choose('Spare', 'The Flood Begins');
  await story.choose('Take the log', 'The Barred Door');
  await story.choose('I won', 'The Lamp Room');
  await story.choose('Put the boy’s knot', 'Three Turns and a Tuck');
  await player.pick('Fortune', 'turning point');
  await story.choose('Stand with her', 'The Reckoning');
  await story.told('Begin', 'Conflict', 'Take the turn');
  await app.cast
    .getByRole('group', { name: 'Conflict' })
    .getByRole('button', { name: /^Begin/ })
    .click();
  await player.fill({ 'Hesper Quill': false, 'The Receiver of Wreck': true });
  await player.submit('Begin', {
    'Tamsin Rudd’s Element': { choose: 'Fire 5' },
    'The Receiver of Wreck’s Element': { choose: 'Fire 7' },
  });
  await player.turn.getByRole('button', { name: 'Pass' }).click();
  await app.button('Take the turn').click();
  await list('Using', 'Skill').selectOption({ label: 'A blind draw' });
  await win();
  await player.accept();
  await expect(player.turn).toBeHidden();

  await story.choose('His Fire', 'The Account Is Closed');
  await story.choose('See to the lamp', 'A Wick from Nothing');
  await story.told('New edge', 'Craft an edge over time', 'Work');
  await player.pick('New edge', 'Craft an edge over time');
  await player.submit('Begin', { Name: 'Wick', Power: 4, Durability: 0, Speed: 0, Range: 0 });
  await list('Using', 'Skill').selectOption({ label: 'A blind draw' });
  await win('Work');
  await player.accept();
  await app.button('Finish for 4 Fortune').click();
  await story.choose('The wick is made', 'The Keeper’s Words');
  await story.told('Give or put down', 'Cast');
  await player.pick('More for The Kindling', 'Give or put down');
  await player.submit('Give', { To: { choose: 'Tamsin Rudd' } });
  await player.tile('The Kindling').getByRole('button', { name: 'Cast' }).click();
  await win('Cast', 10);
  await player.accept();
  await story.choose('I won', 'Lit at Dusk');
  await expect(story.guide).toContainText('The end');
  await app.button(/Fortune: completed a story/).click();

  const journal = await app.exportMarkdown();
  expect(journal).toMatch(/thirty-one years[^]*Choice: Go down[^]*\*Lit late,\*[^]*Goal achieved/);
  expect(journal).not.toMatch(/Wren|Fair Price|Take an action/);
});

test('The Ninth Toast is played to its end by following its tips', async ({ app }) => {
  test.slow();
  const [story, game] = [new Adventurer(app), new ExaltedTable(app)];
  const oppose = (name: string) => game.sheet(name).getByText('Oppose', { exact: true }).click();
  async function roll(target?: number) {
    if (target) await game.setNumbers(game.builder, { Target: target });
    await game.roll();
    await app.button('Keep').click();
  }

  await app.button('New campaign').click();
  await app.page.getByRole('radio', { name: 'Wheel of Exalted Fate' }).check();
  await game.dialog.getByRole('checkbox', { name: 'The Ninth Toast' }).check();
  await app.expectAccessible();
  await app.button('Begin').click();
  await app.button('Play Issaru Kesh').click();
  await story.told('Spirit', 'Courtier', 'Roll the dice', 'Keep');
  await game.line('Spirit').click();
  await game.line('Courtier').click();
  await roll(10);
  await story.choose('I made it', 'A Graceful Beginning');
  await story.ask('Has the bride ever done me a kindness?');

  await story.choose('See who', 'The Gangway');
  await story.told('Oppose', 'Expert', 'Specialty');
  for (const line of ['Spirit', 'Gambler', 'Calling a bluff']) await game.line(line).click();
  await oppose('Secretary Reed');
  await roll();
  await story.choose('I won', 'What the Heron Said');
  await story.told('Accept a compel');
  await game.choose('Other uses of Taught the bride to swear', 'Accept a compel');
  await game.dialog.getByRole('textbox').fill('I cannot leave her to the guards.');
  await app.page.keyboard.press('Enter');
  await expect(game.entry).toContainText('FATE 5 → 6');

  await story.choose('Find out', 'The Barge Stops');
  await story.told('+ Stunt', 'scene Aspect');
  for (const line of ['Body', 'Soldier', 'Strings of silk lanterns']) await game.line(line).click();
  await app.button('+ Stunt').click();
  await app.page.keyboard.type('a lost shoe');
  await roll(15);
  await story.choose('I made it', 'The Dowager’s Cabin');
  await story.told('Charms');
  for (const line of ['Mind', 'Scholar', 'Scout’s Glance']) await game.line(line).click();
  await roll(15);
  await story.choose('I made it', 'A Hundred and Forty Springs');

  await story.choose('Take them', 'The Steward');
  await story.told('Anima', 'Abilities', 'At stake', 'Body stress', 'Again');
  await game.correct('Issaru Kesh', { Essence: 20 });
  await expect(app.cast.getByRole('heading', { name: 'Abilities' })).toBeVisible();
  for (const line of ['Fire Anima', 'Body', 'Soldier']) await game.line(line).click();
  await oppose('Steward Hask');
  await game.builder.getByRole('combobox', { name: 'At stake' }).selectOption('Body stress');
  await roll();
  await story.choose('He has 2 stress', 'The Standard-Bearer Sits Down');
  await story.choose('Find the Dowager', 'The Orchard');
  await story.told('Other dice', 'Decadence');
  for (const line of ['Spirit', 'She kept every letter']) await game.line(line).click();
  await oppose('The Dowager');
  await game.builder.getByRole('combobox', { name: 'At stake' }).selectOption('No stress');
  await game.choose('Other dice', 'Own decadence');
  await roll();
  await story.choose('I won', 'The Face Under the Veil');
  await story.choose('Walk her', 'The Ninth Is Called');
  await story.choose('Let go', 'The Same River Twice');
  await expect(story.leaf).toContainText('a letter about otters');
  await app.expectAccessible();
  await story.told('Experience and advances', 'End session');
  await game.choose('More for Issaru Kesh', 'Experience and advances');
  await game.dialog.getByRole('textbox', { name: /accomplish/ }).fill('Married off a general');
  await app.button('Earn 1 XP').click();
  await app.button('Close').click();
  await game.choose('More', 'End session');
  expect(await app.exportMarkdown()).toMatch(/not one drop of me[^]*Goal achieved[^]*Married off a general/);
});

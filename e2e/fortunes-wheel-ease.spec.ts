import { expect, test } from './app';
import { Player } from './fortunes-wheel';

test('a mention opens that character’s sheet, and the player still acts next', async ({ app }) => {
  const player = new Player(app);
  await player.openSample();
  await app.journal.getByText('The Sexton', { exact: true }).last().click();
  await app.button('Open the sheet').click();
  await expect(player.sheet('The Sexton')).toBeVisible();
  await app.page.keyboard.press('Escape');
  await app.button('Act').click();
  await expect(player.chosen('Who acts')).toHaveText('Odile Marsh');
});

test('an action is repeated in two key presses, blind or from the hand', async ({ app }) => {
  const player = new Player(app);
  const { keyboard } = app.page;
  await player.openSample();
  const done = app.results.filter({ hasText: /tries to row.*Won by.*Fortune \d+ → /s });
  await keyboard.press('t');
  await app.page.getByRole('textbox', { name: 'Tries to' }).fill('row');
  await player.form.getByRole('spinbutton', { name: 'Difficulty' }).fill('3');
  await player.form.getByRole('textbox', { name: 'What resists' }).fill('The swell');
  await player.form.getByRole('combobox', { name: 'Skill' }).selectOption('Seamanship 4 (Earth)');
  await player.form.getByRole('combobox', { name: 'Skill' }).press('Enter');
  for (const count of [1, 2]) {
    if (count > 1) await keyboard.press('r');
    await expect(app.page.getByRole('region', { name: 'Choose a card' })).toBeVisible();
    await keyboard.press('1');
    await expect(done).toHaveCount(count);
  }
  await expect(done.last()).toContainText('against The swell');

  await keyboard.press('t');
  await player.form.getByRole('combobox', { name: 'Skill' }).selectOption('A blind draw');
  await keyboard.press('Enter');
  const blind = app.results.filter({ hasText: /tries to row/, hasNotText: 'from the hand' });
  await expect(blind).toHaveCount(1);
  await keyboard.press('r');
  await expect(blind).toHaveCount(2);
});

test('a character is named after the cards are read, and led to their skills', async ({ app }) => {
  const player = new Player(app);
  await app.newCampaign('Nameless', 'fortunes-wheel');
  await app.button('Create a character').click();
  await player.submit('Draw the Elements');
  await app.button('Name them').click();
  await player.submit('Save', { Name: 'Wren' });
  await app.button('Finish').click();
  await expect(app.results).toHaveText([/Wren enters the story.*Their luck/s]);
  await app.button('Choose skills').click();
  await expect(player.sheet('Wren')).toBeVisible();
});

test('a conflict takes in strangers, sets friend against foe, and outlasts a restart', async ({ app }) => {
  const player = new Player(app);
  await app.newCampaign('Ambush', 'fortunes-wheel');
  await player.typeIn('Ana', { Fire: 9 });
  await player.typeIn('Bo', { Fire: 8 });
  await player.pick('New edge', 'Add a ready-made edge');
  await player.submit('Add', { Name: 'Badge' });
  await app.page.keyboard.press('f');
  await player.submit('Begin', {
    'Ana’s Element': { choose: 'Fire 9' },
    'Ana’s edge': { choose: 'Badge' },
    'Stranger 1': 'Bandit',
  });
  await expect(app.journal).toContainText(/Bo: Fire 8.*Bandit: Fire/s);

  await app.restart();
  const passUntil = async (name: string) => {
    for (
      let turn = await player.turn.innerText();
      !turn.startsWith(name);
      turn = await player.turn.innerText()
    ) {
      await app.button('Pass').click();
      await expect(player.turn).not.toContainText(turn.split('.')[0]!);
    }
    await app.page.keyboard.press('t');
  };
  await passUntil('Ana');
  await expect(player.chosen('Opposition')).toHaveText('Bandit');
  await app.button('Cancel').click();
  await passUntil('Bandit');
  await expect(player.chosen('Opposition')).toHaveText('Ana');
  await app.page.keyboard.press('Enter');
  await expect(player.choosing.getByRole('checkbox', { name: 'Badge +2' })).toBeChecked();
  await app.page.keyboard.press('b');
  await player.accept();
  await expect(app.journal).toContainText(/against Ana: Fire 9.*Badge 2/s);
});

test('a near miss offers the cheapest enchantment that wins, and no form opens only to be refused', async ({
  app,
}) => {
  const player = new Player(app);
  const { keyboard } = app.page;
  await app.newCampaign('Luck', 'fortunes-wheel');
  await player.typeIn('Ana', { Fortune: 100 });
  await keyboard.press('t');
  await player.form.getByRole('combobox', { name: 'Opposition' }).selectOption('A drawn difficulty');
  await player.form.getByRole('checkbox', { name: 'It resists with a card' }).check();
  await player.tilt(-40);
  await keyboard.press('Enter');
  await expect(player.result).toBeVisible();
  await keyboard.press('x');
  await expect(app.refusal).toContainText('First take or shrug off the damage.');
  await expect(player.dialog).toBeHidden();

  // Whichever cards fell, this makes a tie that a step on one of the three breaks.
  await app.results.last().getByRole('button', { name: 'The working' }).click();
  const [, theirs] = /against.* = (\d+)/s.exec(await app.results.last().innerText())!;
  await player.result.getByRole('button', { name: 'Correct' }).click();
  await player.submit('Correct', { 'Should be': Number(theirs) });
  await expect(player.result.getByRole('button', { name: /^Turn it to a win/ })).toBeVisible();
  await keyboard.press('e');
  await expect(app.page.getByRole('form', { name: 'Enchant a card' })).toContainText('Won by 1');
  await keyboard.press('Enter');
  await expect(app.results.last()).toContainText(/Ana enchants.*Won by 1/s);
});

test('a crowd of strangers folds away', async ({ app }) => {
  const player = new Player(app);
  await app.newCampaign('Market', 'fortunes-wheel');
  await player.typeIn('Ana', {});
  for (let count = 0; count < 6; count++) {
    await player.pick('Add someone', 'Meet a stranger');
    await player.submit('Add to the cast', { Name: 'Hawker' });
  }
  await expect(player.tile('Hawker 6')).toBeVisible();
  await expect(player.tile('Hawker')).toBeHidden();
  await app.button('Show 1 more').click();
  await expect(player.tile('Hawker')).toBeVisible();
});

test('reading the rule leaves a half-filled form as it is', async ({ app }) => {
  const player = new Player(app);
  await player.openSample();
  await player.pick('New edge', /^Enchant/);
  await player.fill({ Name: 'A dry lantern' });
  await app.button('Read the rule').click();
  await expect(player.dialog.getByRole('region', { name: /^Rule: / })).toContainText('Fortune');
  await expect(player.dialog.getByRole('textbox', { name: 'Name' })).toHaveValue('A dry lantern');
  await app.expectAccessible();
});

test('an action reads as its outcome, with the working a click away and whole in an export', async ({
  app,
}) => {
  const player = new Player(app);
  await app.newCampaign('Salt', 'fortunes-wheel');
  await player.typeIn('Odile', { Fortune: 3 });
  await app.page.keyboard.press('t');
  await app.page.getByRole('textbox', { name: 'Tries to' }).fill('hold back the sea');
  await player.form.getByRole('spinbutton', { name: 'Difficulty' }).fill('40');
  await app.page.keyboard.press('Enter');
  await player.accept();

  const action = app.results.filter({ hasText: 'hold back the sea' });
  const shown = { useInnerText: true };
  await expect(action).toHaveText(/^Odile tries to hold back the sea\s+Lost by \d+\.\s+Fire \d+ → 0/, shown);
  await action.getByRole('button', { name: 'The working' }).click();
  await expect(action).toHaveText(/against difficulty 40\s+Lost by \d+\.\s+Odile: Fire \d+ → 0/, shown);
  await app.expectAccessible();
  await action.getByRole('button', { name: 'The working' }).click();
  await expect(action.getByText('against difficulty')).toBeHidden();
  expect(await app.exportMarkdown()).toContain('against difficulty **40**');
});

test('a conflict and the threads are in sight on a small screen, and Enter on a list begins it', async ({
  app,
}) => {
  const player = new Player(app);
  await app.resize(1280, 720);
  await player.openSample();
  const begin = app.cast.getByRole('group', { name: 'Conflict' }).getByRole('button', { name: 'Begin' });
  await expect(begin).toBeInViewport({ ratio: 1 });
  await expect(
    app.cast.getByRole('region', { name: 'Threads' }).getByRole('listitem').first(),
  ).toBeInViewport({ ratio: 1 });
  await begin.click();
  await player.dialog.getByRole('combobox', { name: 'Who starts it' }).press('Enter');
  await expect(player.turn).toBeVisible();
});

test('a first action uses the strongest Element', async ({ app }) => {
  const player = new Player(app);
  await app.newCampaign('Salt', 'fortunes-wheel');
  await player.typeIn('Odile', { Fire: 1, Earth: 4, Water: 9, Air: 3 });
  await app.page.keyboard.press('t');
  await expect(player.chosen('Element')).toHaveText('Water 9');
});

test('making something goes from the plan to the finished thing without leaving the table', async ({
  app,
}) => {
  const player = new Player(app);
  await app.newCampaign('Salt', 'fortunes-wheel');
  await player.typeIn('Odile', { Fire: 9, Earth: 9, Fortune: 20 });
  await player.pick('New edge', 'Craft an edge over time');
  await player.submit('Begin', { Name: 'Gaff', Power: 1, Durability: 1, Speed: 0, Range: 0 });
  await expect(player.form.getByRole('button', { name: 'Work' })).toBeFocused();
  await app.page.keyboard.press('Enter');
  for (const property of ['Power', 'Durability']) {
    await expect(player.result).toContainText(`${property} 0 → 1`);
    await app.page.keyboard.press('r');
  }
  await app.button('Pay 2 Fortune and finish').click();
  await expect(player.tile('Gaff')).toBeVisible();
});

test('a spell tells its cost, is cast from the turn, and its result leaves the next round out', async ({
  app,
}) => {
  const player = new Player(app);
  await app.newCampaign('Salt', 'fortunes-wheel');
  await player.typeIn('Brann', { Earth: 10 });
  await player.typeIn('Odile', { Fire: 5, Earth: 4, Air: 3, Fortune: 60 });
  await player.tile('Odile').getByRole('button', { name: 'Odile', exact: true }).click();
  await app.button('Table').click();
  await player.pick('Magic', 'Add a ready-made spell');
  await player.fill({ Name: 'Shatter' });
  await player.dialog.getByRole('radio', { name: 'By rote' }).check();
  await expect(player.dialog).toContainText('Casting it here costs 2 Fire and 14 Fortune.');
  await player.submit('Add');
  await app.page.keyboard.press('f');
  await player.submit('Begin', { 'Brann’s side': { choose: 'Alone' } });
  await expect(player.turn).toContainText('Brann’s turn');
  await expect(app.button('Cast a spell')).toBeHidden();
  await app.button('Pass').click();

  await player.pick('Cast a spell', 'Cast Shatter', player.turn);
  await player.form.getByRole('combobox', { name: 'Opposition' }).selectOption('A difficulty');
  await player.form.getByRole('spinbutton', { name: 'Difficulty' }).fill('40');
  await app.page.keyboard.press('Enter');
  await expect(app.results.last()).toContainText(/casts Shatter.*Lost by/s);
  await player.result.getByRole('combobox', { name: 'Damage' }).selectOption('Damage to Air');
  await expect(player.result).toContainText('Air 3 → 0');
  await player.result.getByRole('combobox', { name: 'Damage' }).selectOption('No damage');
  await expect(player.result).not.toContainText('Air 3 → 0');
  await expect(player.result).not.toContainText('Brann at 10');
});

test('a skill that is typed but not added is kept by Next and by Finish', async ({ app }) => {
  const player = new Player(app);
  await app.newCampaign('Fen', 'fortunes-wheel');
  await app.button('Create a character').click();
  await player.submit('Draw the Elements', { Name: 'Maud' });
  const skill = app.page.getByRole('textbox', { name: 'New skill' });
  await skill.fill('Song');
  await app.button('Next').click();
  await expect(app.page.getByRole('group', { name: 'Earth skills' })).toBeVisible();
  await skill.fill('Punting');
  await app.button('Finish').click();
  await expect(app.results.last()).toContainText(/Fire skills: Song.*Earth skills: Punting/s);
});

test('forms open with the best edge and Element, and none is left over a new scene or conflict', async ({
  app,
}) => {
  const player = new Player(app);
  await app.resize(1280, 720);
  await app.newCampaign('Fen', 'fortunes-wheel');
  await player.typeIn('Maud', { Fire: 1, Earth: 8, Water: 9, Fortune: 40 });
  for (const [Name, Power] of [
    ['Twine', 1],
    ['Spear', 3],
  ] as const) {
    await player.pick('New edge', 'Add a ready-made edge');
    await player.submit('Add', { Name, Power });
  }
  await player.pick('Magic', 'Add a ready-made spell');
  await player.submit('Add', { Name: 'Mist' });
  await expect(player.tile('Mist')).toContainText('Water against Earth');

  await app.button('Act').click();
  await expect(player.form).toBeVisible();
  await app.button('End scene').click();
  await expect(player.form).toBeHidden();

  await player.pick('Add someone', 'Type in a character');
  await player.submit('Add to the cast', {
    Name: 'Crake',
    Earth: 2,
    'A player’s character, with a hand of four': false,
  });
  await player.tile('Maud').getByRole('button', { name: 'Maud', exact: true }).click();
  await app.button('Table').click();

  await player.tile('Mist').getByRole('button', { name: 'Cast', exact: true }).click();
  await expect(player.form).toBeVisible();
  await app.button('Begin').click();
  await expect(player.dialog.getByRole('button', { name: 'Begin' })).toBeFocused();
  await app.page.keyboard.press('Enter');
  await expect(app.journal).toContainText('Maud: Earth 8 + Spear’s Speed 1');
  await expect(player.turn).toContainText('Maud’s turn');
  await expect(app.cast.getByRole('list', { name: 'Order of play' })).toBeInViewport({ ratio: 1 });
  const top = async (name: string) => (await app.button(name).boundingBox())!.y;
  expect(await top('Take the turn')).toBe(await top('Pass'));
});

test('a half-typed action is still there after quitting with its form open', async ({ app }) => {
  const player = new Player(app);
  const purpose = () => player.form.getByRole('textbox', { name: 'Tries to' });
  await player.openSample();
  await app.button('Act').click();
  await purpose().fill('bar the chapel door');
  await app.restart();
  await app.button('Act').click();
  await expect(purpose()).toHaveValue('bar the chapel door');
});
